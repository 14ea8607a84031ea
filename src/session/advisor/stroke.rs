//! Copying a board by painting it.

use serde::Deserialize;

use super::sheet::{self, Sheet};
use crate::analysis::Mend;
use crate::message::Message;
use crate::rules::{Answer, Cell, CellSet, Shot, Span, Touch};
use crate::session::board::AnswerKind;

/// One tap or drag.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stroke {
    /// With no mark, it erases.
    pub mark: Option<AnswerKind>,
    /// The cells at which the pointer was seen, in turn.
    pub path: Vec<Cell>,
}

impl Stroke {
    /// The cells that it covers, with those that a quick pointer skipped along a line. A sunk ship
    /// is straight, however the hand wavered.
    pub fn cells(&self) -> CellSet {
        if let Some(ship) = self.ship() {
            return ship.cells().collect();
        }
        let lines = self.path.windows(2).filter_map(|step| Span::between(step[0], step[1]).ok());
        self.path.iter().copied().chain(lines.flat_map(Span::cells)).collect()
    }

    /// The ship that a stroke of Sunk runs along.
    fn ship(&self) -> Option<Span> {
        let (&first, &last) = (self.path.first()?, self.path.last()?);
        let is_across = first.col().abs_diff(last.col()) >= first.row().abs_diff(last.row());
        let (row, col) =
            if is_across { (first.row(), last.col()) } else { (last.row(), first.col()) };
        let line = Span::between(first, Cell::new(row, col)?).ok();
        line.filter(|_| self.mark == Some(AnswerKind::Sunk))
    }
}

impl Sheet {
    /// Makes the stroke's marks, which have no order, and gives the cells that it has changed.
    pub fn paint(&mut self, stroke: &Stroke) -> Result<Vec<Cell>, Message> {
        let (rules, covered) = (self.log.rules, stroke.cells());
        // A sweep of misses round a wreck may well brush against it.
        let spares_ships = stroke.mark == Some(AnswerKind::Miss) && covered.len() > 1;
        let is_spared = |cell| spares_ships && self.answer_at(cell).is_some_and(Answer::struck);
        let cells: Vec<Cell> =
            covered.iter().filter(|&it| !rules.islands().contains(it) && !is_spared(it)).collect();
        let probe = |&cell: &Cell| sheet::check(rules, Shot { cell, answer: Answer::Miss });
        cells.iter().try_for_each(probe)?;

        // Only where ships may lie side by side do a wreck's cells leave its outline in doubt.
        let is_whole = |ship: &Span| {
            let has_its_length =
                rules.fleet().ships().iter().any(|kind| kind.length() == ship.length());
            rules.touch() == Touch::Any && cells.len() > 1 && has_its_length
        };
        let outline = stroke.ship().filter(is_whole);

        let before = self.clone();
        self.copying = true;
        if outline.is_some() || stroke.mark != Some(AnswerKind::Sunk) {
            self.forget_outlines_on(&cells);
        }
        for &cell in &cells {
            match (stroke.mark, self.answer_at(cell)) {
                (None, None) => {}
                (None, Some(_)) => self.remove(cell)?,
                (Some(mark), old) => {
                    let answer = match mark.replacing(old) {
                        Answer::Sunk(ship, None) => {
                            Answer::Sunk(ship, outline.filter(|it| it.end() == cell))
                        }
                        answer => answer,
                    };
                    self.enter(Shot { cell, answer })?;
                }
            }
        }
        let is_changed = |&cell: &Cell| self.answer_at(cell) != before.answer_at(cell);
        let changed: Vec<Cell> = cells.into_iter().filter(is_changed).collect();
        if stroke.mark.is_some() && !changed.is_empty() {
            self.mend(Mend::ForgetOrder);
        }
        Ok(changed)
    }

    /// An outline says that all its cells are struck, which would outweigh a new mark on one.
    fn forget_outlines_on(&mut self, cells: &[Cell]) {
        for entry in &mut self.log.entries {
            if let Answer::Sunk(_, outline) = &mut entry.shot.answer {
                outline.take_if(|span| cells.iter().any(|&cell| span.contains(cell)));
            }
        }
    }
}
