//! The strongest shooter.
//!
//! 1. After a long run of opening misses it suspects a fleet that dodges: see [`cornering`].
//! 2. Otherwise a cell that is certain to hold a ship comes first. It is free, and may tell something.
//! 3. [`appraisal`] ranks the other shots, weighing the chance of a hit against what the shot does
//!    for the rest of the game.
//! 4. On a crowded board, or with few layouts left, [`look_ahead`] plays the best of them out.
//!
//! The seed turns or flips the board, so that all seeds share one memo of openings. After the
//! opening it also decides between shots that are as good as each other.

mod appraisal;
mod cornering;
mod lattice;
mod look_ahead;
mod memo;
#[cfg(test)]
mod tests;
pub(super) mod volley;

use crate::inference::{Budget, Evidence, odds};
use crate::random::Random;
use crate::rules::{Cell, Symmetry};
use appraisal::Appraisal;

/// `None` if no layout is known to fit the evidence.
pub(super) fn choose(evidence: &Evidence, seed: u64) -> Option<Cell> {
    let symmetries: Vec<Symmetry> = Symmetry::all(evidence.rules().size()).collect();
    let symmetry = Random::new(seed, "symmetry", 0).pick(&symmetries)?;
    let evidence = &evidence.mapped(symmetry);
    let cell = if is_opening(evidence) {
        memo::recall(evidence, || decide(evidence, 0))
    } else {
        decide(evidence, seed)
    };
    cell.map(|cell| symmetry.inverse().cell(cell))
}

/// Later positions seldom come up twice, and are quick to count.
fn is_opening(evidence: &Evidence) -> bool {
    let fleet = evidence.rules().fleet();
    let sunk = evidence.shots().iter().filter(|shot| shot.answer.sank()).count();
    sunk <= usize::from(fleet.ships().len() > 5) && 3 * evidence.struck().len() <= fleet.area()
}

fn decide(evidence: &Evidence, seed: u64) -> Option<Cell> {
    let odds = &odds(evidence, Budget::MOVE, seed).ok()?;
    let certain = || evidence.open_cells().find(|&cell| odds.probability[cell] >= 1.0);
    let cornering = cornering::is_called_for(evidence).then(|| cornering::choose(evidence, odds));
    cornering.flatten().or_else(certain).or_else(|| {
        let random = &mut Random::new(seed, "near ties", evidence.shots().len() as u64);
        let appraisal = Appraisal::new(evidence, odds, random);
        look_ahead::choose(evidence, odds, &appraisal, random).or(appraisal.shots.first().copied())
    })
}
