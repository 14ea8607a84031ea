//! The strongest shooter.
//!
//! 1. After a long run of opening misses it suspects a fleet that dodges: see [`cornering`].
//! 2. Otherwise a cell that is certain to hold a ship comes first. It is free, and may tell something.
//! 3. [`appraisal`] ranks the other shots, weighing the chance of a hit against what the shot does
//!    for the rest of the game.
//! 4. On a crowded board, or with few layouts left, [`look_ahead`] plays the best of them out.
//!
//! The seed turns or flips the board, so that all seeds share one memo of openings. After the
//! opening it also decides between shots that are as good as each other. Its tuned numbers
//! are all in [`Tuning`].

mod appraisal;
mod cornering;
mod lattice;
mod look_ahead;
mod memo;
#[cfg(test)]
mod tests;
mod tuning;
mod volley;

use std::sync::LazyLock;

pub use tuning::Tuning;
pub(crate) use volley::worth_beside;

use crate::inference::{Budget, Odds, Prior, odds_given};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, CellSet, Symmetry};
use appraisal::Appraisal;
use memo::Memo;

/// The shooter that `--shooter master` names.
pub(super) static MASTER: LazyLock<Master> = LazyLock::new(|| Master::new(Tuning::BEST));

/// The `master` shooter under any tuning, with what it has worked out so far.
#[derive(Debug)]
pub struct Master {
    tuning: Tuning,
    openings: Memo<Option<Cell>>,
    /// The misses with which to corner a fleet that dodges.
    plans: Memo<Option<CellSet>>,
}

impl Master {
    /// A shooter that plays by these numbers.
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, openings: Memo::new(), plans: Memo::new() }
    }

    /// The cell to shoot next. `None` if no layout is known to fit the position.
    pub fn choose(&self, position: &Position, seed: u64) -> Option<Cell> {
        self.choose_given(position, &Prior::UNIFORM, seed, &mut |_, _| {})
    }

    /// The same under a prior. Any odds that it works out go to `keep`, with the symmetry that maps
    /// them back onto the position.
    pub(super) fn choose_given(
        &self,
        position: &Position,
        prior: &Prior,
        seed: u64,
        keep: &mut dyn FnMut(Odds, Symmetry),
    ) -> Option<Cell> {
        // A prior has a right way up, and so leaves no openings to share.
        let turns = if prior.is_uniform() { usize::MAX } else { 1 };
        let symmetries: Vec<Symmetry> =
            Symmetry::all(position.rules().size()).take(turns).collect();
        let symmetry = Random::new(seed, "symmetry", 0).pick(&symmetries)?;
        let position = &position.mapped(symmetry);
        let mut choose = |seed| {
            let odds = odds_given(position, prior, Budget::MOVE, seed).ok()?;
            let cell = self.decide(position, prior, &odds, seed);
            keep(odds, symmetry.inverse());
            cell
        };
        let cell = if prior.is_uniform() && is_opening(position) {
            self.openings.recall(position, || choose(0))
        } else {
            choose(seed)
        };
        cell.map(|cell| symmetry.inverse().cell(cell))
    }

    /// Up to so many cells that may hold a ship, chosen without hearing an answer. `None` if no
    /// layout is known to fit the position.
    pub fn choose_volley(
        &self,
        position: &Position,
        prior: &Prior,
        shots: usize,
        seed: u64,
    ) -> Option<Vec<Cell>> {
        volley::choose(position, prior, shots, &self.tuning, seed)
    }

    fn decide(&self, position: &Position, prior: &Prior, odds: &Odds, seed: u64) -> Option<Cell> {
        let certain = || position.open_cells().find(|&cell| odds.probability[cell] >= 1.0);
        cornering::choose(self, position, odds).or_else(certain).or_else(|| {
            let random = &mut Random::new(seed, "near ties", position.history().len() as u64);
            let appraisal = Appraisal::new(position, prior, odds, &self.tuning, random);
            look_ahead::choose(position, prior, odds, &appraisal, &self.tuning, random)
                .or(appraisal.shots.first().copied())
        })
    }
}

/// Later positions seldom come up twice, and are quick to count.
fn is_opening(position: &Position) -> bool {
    let fleet = position.rules().fleet();
    let sunk = position.history().iter().filter(|shot| shot.answer.sank()).count();
    sunk <= usize::from(fleet.ships().len() > 5) && 3 * position.struck().len() <= fleet.area()
}
