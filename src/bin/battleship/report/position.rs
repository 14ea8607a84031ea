//! The advice for one position.

use std::fmt;

use evil_battleship::Cell;
use evil_battleship::frontend::numbers::{chance, grouped, layout_count};
use evil_battleship::frontend::{Advice, Lettering};

use super::HeatMap;

/// The shots that are listed after the best.
const RUNNERS_UP: usize = 4;
/// The cells that a line of a list holds, so that it fits 80 columns.
const CELLS_PER_LINE: usize = 16;

pub struct PositionReport<'a> {
    pub advice: &'a Advice,
    pub lettering: Lettering,
}

impl fmt::Display for PositionReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { advice, lettering } = *self;
        let Advice { position, shooter, odds, .. } = advice;
        let volley = advice.volley.as_deref().unwrap_or_default();
        let pointed = if volley.is_empty() { advice.best.as_slice() } else { volley };
        writeln!(f, "{}\n", HeatMap { position, odds, pointed, lettering })?;
        match odds.layouts() {
            Some(total) => write!(f, "Layouts:       {} (exact)", grouped(total)),
            None => write!(f, "Layouts:       {}", layout_count(odds.count())),
        }?;
        let Some((best, others)) = advice.shots.split_first() else {
            return write!(f, "\nThe game is over: the whole fleet is sunk.");
        };
        let cell_list = |cells: &[Cell]| cell_list(cells, lettering);
        if !volley.is_empty() {
            return write!(f, "\nVolley:        {}", cell_list(volley));
        }
        if !odds.is_known() {
            return write!(f, "\nBest shot:     {}", lettering.name(best.0));
        }

        let shot = |&(cell, value): &(Cell, f64)| {
            format!("{} {}", lettering.name(cell), chance(value, odds.is_exact()))
        };
        write!(f, "\nBest shot:     {}", shot(best))?;
        let looks_likelier =
            |other: &(Cell, f64)| other.1 > best.1 && chance(other.1, true) != chance(best.1, true);
        if odds.is_exact() && others.first().is_some_and(looks_likelier) {
            write!(f, " (chosen by {shooter}, though not the likeliest)")?;
        }
        let runners_up: Vec<String> = others.iter().take(RUNNERS_UP).map(shot).collect();
        if !runners_up.is_empty() {
            write!(f, "\nOther shots:   {}", runners_up.join(", "))?;
        }
        if odds.is_exact() {
            write!(f, "\nCertain ships: {}", cell_list(&advice.certain_ships))?;
            write!(f, "\nCertain water: {}", cell_list(&advice.certain_water))?;
        }
        Ok(())
    }
}

fn cell_list(cells: &[Cell], lettering: Lettering) -> String {
    let names: Vec<String> = cells.iter().map(|&cell| lettering.name(cell)).collect();
    let lines: Vec<String> = names.chunks(CELLS_PER_LINE).map(|line| line.join(" ")).collect();
    if lines.is_empty() { "none".into() } else { lines.join("\n               ") }
}
