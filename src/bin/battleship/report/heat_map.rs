//! The chance of a ship on each cell, drawn as a grid.

use std::fmt;

use anstyle::{Ansi256Color, Style};
use evil_battleship::frontend::{CellHeat, HeatView, Lettering, Mark, target_grid};
use evil_battleship::{Cell, Odds, Position};

/// Backgrounds from the coldest cell to the hottest. They darken as they redden, so the order
/// survives colour blindness.
const RAMP: [u8; 6] = [230, 229, 222, 215, 209, 203];
/// Text on the ramp sets its own colour too, so that it reads on any terminal's background.
const BLACK: u8 = 16;

/// A grid of percentages. Colour only repeats what the figures say.
pub struct HeatMap<'a> {
    pub position: &'a Position,
    pub odds: &'a Odds,
    /// The cells to put in brackets.
    pub pointed: &'a [Cell],
    pub lettering: Lettering,
}

/// What a cell shows, in at most two characters, and how.
fn face(mark: Mark, heat: Option<&CellHeat>) -> (String, Style) {
    match (mark, heat) {
        (Mark::Blank, None) => ("?".into(), Style::new()),
        (Mark::Blank, Some(heat)) if heat.figure == "." => (".".into(), Style::new()),
        (Mark::Blank, Some(heat)) => {
            let shade = ((heat.warmth * RAMP.len() as f64) as usize).min(RAMP.len() - 1);
            (heat.figure.clone(), Ansi256Color(BLACK).on(Ansi256Color(RAMP[shade])))
        }
        (Mark::Miss | Mark::Island, _) => (mark.symbol().into(), Style::new()),
        _ => (mark.symbol().into(), Style::new().bold()),
    }
}

impl fmt::Display for HeatMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, odds, pointed, lettering } = *self;
        let (marks, heat) = (target_grid(position), HeatView::new(odds));
        let lines = lettering.lines(position.rules().size());
        f.write_str("  ")?;
        lines[0].iter().try_for_each(|&cell| write!(f, "{:>4}", lettering.labels(cell).0))?;
        for line in &lines {
            write!(f, "\n{:>2} ", lettering.labels(line[0]).1)?;
            for &cell in line {
                let (text, style) = face(marks[cell], heat.at(cell));
                let (open, close) = if pointed.contains(&cell) { ('[', ']') } else { (' ', ' ') };
                write!(f, "{style}{open}{text:>2}{close}{style:#}")?;
            }
        }
        write!(f, "\n{}", heat.legend)
    }
}
