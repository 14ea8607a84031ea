//! Follows each promising shot to the end of its line, and takes the one whose line is shortest.
//!
//! This suits a crowded board, where the ships hem each other in and only a count sees how.

use super::super::lattice::Lattice;
use crate::inference::{Odds, exact_odds};
use crate::position::Position;
use crate::ranking::rank_by;
use crate::rules::{Answer, Cell, Shot};

/// The work for each count along a line. Rules that need more are not worth the wait.
const COUNT_WORK: u64 = 1_500_000;

pub fn choose(position: &Position, odds: &Odds, breadth: usize) -> Option<Cell> {
    let lattice = Lattice::sparsest(position, odds)?;
    let openings = doubtful(odds, lattice).take(breadth);
    let lines = openings.map(|cell| Some((misses(position, cell, lattice)?, cell)));
    let lines: Vec<(usize, Cell)> = lines.collect::<Option<_>>()?;
    lines.into_iter().min_by_key(|&(misses, _)| misses).map(|(_, cell)| cell)
}

/// The cells that may or may not hold a ship: those of the lattice first, and likeliest first.
fn doubtful(odds: &Odds, lattice: Lattice) -> impl Iterator<Item = Cell> + use<> {
    let mut cells = odds.ranked();
    cells.retain(|&(_, chance)| 0.0 < chance && chance < 1.0);
    rank_by(&mut cells, |&(cell, _)| lattice.contains(cell).into());
    cells.into_iter().map(|(cell, _)| cell)
}

/// The length of the line that begins at `first` and goes on with the best cell in doubt.
fn misses(position: &Position, first: Cell, lattice: Lattice) -> Option<usize> {
    let (mut line, mut next) = (position.clone(), Some(first));
    while let Some(cell) = next {
        line.record_unchecked(Shot { cell, answer: Answer::Miss }).ok()?;
        next = doubtful(&exact_odds(&line, COUNT_WORK)?, lattice).next();
    }
    Some(line.history().len())
}
