//! The strongest shooter.
//!
//! 1. A cell that is certain to hold a ship is shot at once: it costs nothing and may tell something.
//! 2. With few layouts left, it looks ahead to the end of the game: see [`endgame`].
//! 3. Otherwise it takes the best cell by [`appraisal`], which weighs the chance of a hit against
//!    what the shot does for the rest of the hunt.
//!
//! A long run of misses suggests a fleet that dodges, and [`cornering`] then takes over.
//!
//! The seed only turns or flips the board. So every seed plays equally well, and all of them share
//! one memo of openings.

mod appraisal;
mod cornering;
mod endgame;
mod lattice;
mod memo;
#[cfg(test)]
mod tests;

use crate::inference::{Budget, Evidence, odds};
use crate::random::Random;
use crate::rules::{Cell, Symmetry};
use appraisal::Appraisal;

/// `None` if no layout is known to fit the evidence.
pub(super) fn choose(evidence: &Evidence, seed: u64) -> Option<Cell> {
    let symmetries: Vec<Symmetry> = Symmetry::all(evidence.rules().size()).collect();
    let symmetry = Random::new(seed, "symmetry", 0).pick(&symmetries)?;
    let evidence = &evidence.mapped(symmetry);
    memo::recall(evidence, || decide(evidence)).map(|cell| symmetry.inverse().cell(cell))
}

fn decide(evidence: &Evidence) -> Option<Cell> {
    let odds = &odds(evidence, Budget::MOVE, 0).ok()?;
    let certain = || evidence.open_cells().find(|&cell| odds.probability[cell] >= 1.0);
    let cornering = cornering::is_called_for(evidence).then(|| cornering::choose(evidence, odds));
    cornering.flatten().or_else(certain).or_else(|| {
        let appraisal = Appraisal::new(evidence, odds);
        endgame::choose(evidence, odds, &appraisal).or(appraisal.shots.first().copied())
    })
}
