//! The chance of a ship on each cell, drawn as a grid.

use std::fmt;

use anstyle::{Ansi256Color, Style};
use evil_battleship::Cell;
use evil_battleship::inference::{Evidence, Odds};
use evil_battleship::players::{Mark, target_grid};
use evil_battleship::rules::Grid;

/// Backgrounds from the coldest cell to the hottest. They darken as they redden, so the order
/// survives colour blindness.
const RAMP: [u8; 6] = [230, 229, 222, 215, 209, 203];
/// Text on the ramp sets its own colour too, so that it reads on any terminal's background.
const BLACK: u8 = 16;

/// A grid of percentages. Colour only repeats what the figures say.
pub struct HeatMap<'a> {
    pub evidence: &'a Evidence,
    pub odds: &'a Odds,
    /// The cell to put in brackets.
    pub pointed: Option<Cell>,
    pub letters_on_top: bool,
}

impl HeatMap<'_> {
    /// What a cell shows, in at most two characters, and how.
    fn face(&self, cell: Cell, marks: &Grid<Mark>, hottest: f64) -> (String, Style) {
        let (chance, exact) = (self.odds.probability[cell], self.odds.is_exact());
        let text = match (marks[cell], chance * 100.0) {
            (Mark::Blank, 0.0) if exact => return (".".into(), Style::new()),
            (Mark::Blank, 100.0) if exact => "!!".into(),
            (Mark::Blank, ..1.0) => "<1".into(),
            (Mark::Blank, percent) => format!("{:.0}", percent.min(99.0)),
            (Mark::Miss, _) => return (Mark::Miss.symbol().into(), Style::new()),
            (struck, _) => return (struck.symbol().into(), Style::new().bold()),
        };
        let heat = (chance / hottest * RAMP.len() as f64) as usize;
        (text, Ansi256Color(BLACK).on(Ansi256Color(RAMP[heat.min(RAMP.len() - 1)])))
    }
}

impl fmt::Display for HeatMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.evidence.rules().size();
        let marks = target_grid(self.evidence);
        let hottest = self.odds.ranked(self.evidence).first().map_or(1.0, |&(_, chance)| chance);
        let mut cells: Vec<Cell> = size.cells().collect();
        let letter: fn(Cell) -> String = |cell| cell.row_letter().into();
        let number: fn(Cell) -> String = |cell| (cell.col() + 1).to_string();
        let (width, top_label, side_label) = if self.letters_on_top {
            cells.sort_by_key(|cell| cell.col());
            (size.rows(), letter, number)
        } else {
            (size.cols(), number, letter)
        };

        f.write_str("  ")?;
        cells[..width].iter().try_for_each(|&cell| write!(f, "{:>4}", top_label(cell)))?;
        for row in cells.chunks(width) {
            write!(f, "\n{:>2} ", side_label(row[0]))?;
            for &cell in row {
                let (text, style) = self.face(cell, &marks, hottest);
                let (open, close) =
                    if self.pointed == Some(cell) { ('[', ']') } else { (' ', ' ') };
                write!(f, "{style}{open}{text:>2}{close}{style:#}")?;
            }
        }
        if self.odds.is_exact() {
            write!(f, "\nChance of a ship in percent; !! is a certain ship and . certain water.")
        } else {
            write!(f, "\nEstimated chance of a ship in percent.")
        }
    }
}
