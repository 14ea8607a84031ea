//! Ways to choose the next shot.

mod chase;
mod density;
mod exact;
mod hunt;
mod learner;
mod master;
mod random;
mod survey;
#[cfg(test)]
mod tests;
mod volley;

pub use density::density_counts;
pub(crate) use master::worth_beside;
pub use master::{Master, Tuning};

use crate::habits::Habits;
use crate::inference::{Odds, Prior};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, Rules, Symmetry, named_enum};

named_enum! {
    /// A built-in way to choose the next shot.
    #[non_exhaustive]
    pub enum Strategy as "shooter" {
        /// Any cell not yet shot.
        Random = "random",
        /// Any cell not yet shot, then the neighbours of a hit.
        Chase = "chase",
        /// A checkerboard, then the neighbours of a hit.
        Hunt = "hunt",
        /// The cell with the most placements of the ships afloat.
        Density = "density",
        /// The cell that holds a ship in the most layouts.
        Exact = "exact",
        /// The strongest: exact odds, and a plan for the shots to come.
        Master = "master",
        /// `master`, with what it knows of people or has learnt of this opponent.
        Learner = "learner",
    }
}

impl Strategy {
    /// The cell to shoot next, which depends on nothing but the arguments. `None` once the game is
    /// over. Position that cannot be true still gets a cell that has not been shot.
    pub fn choose(self, position: &Position, seed: u64) -> Option<Cell> {
        self.choose_given(position, &self.usual_prior(position.rules()), seed)
    }

    /// What it assumes of an opponent about whom it has been told nothing.
    pub fn usual_habits(self) -> Habits {
        if self == Self::Learner { Habits::People } else { Habits::Uniform }
    }

    /// The prior of those habits.
    pub fn usual_prior(self, rules: &Rules) -> Prior {
        self.usual_habits().prior(rules)
    }

    /// Like [`Strategy::choose`], under a prior. Those that count no layouts have no use for one.
    pub fn choose_given(self, position: &Position, prior: &Prior, seed: u64) -> Option<Cell> {
        self.choose_keeping(position, prior, seed, &mut |_, _| {})
    }

    /// The same cell, and the odds under the prior if the shooter counted them to choose it. That
    /// takes no more than [`Budget::MOVE`](crate::inference::Budget::MOVE).
    pub(crate) fn choose_with_odds(
        self,
        position: &Position,
        prior: &Prior,
        seed: u64,
    ) -> (Option<Cell>, Option<Odds>) {
        let mut counted = None;
        let keep = &mut |odds: Odds, back| counted = odds.is_exact().then(|| odds.mapped(back));
        (self.choose_keeping(position, prior, seed, keep), counted)
    }

    fn choose_keeping(
        self,
        position: &Position,
        prior: &Prior,
        seed: u64,
        keep: &mut dyn FnMut(Odds, Symmetry),
    ) -> Option<Cell> {
        if position.is_over() {
            return None;
        }
        let random = &mut Random::new(seed, "shot", position.fired().len() as u64);
        let choice = match self {
            Self::Random => None,
            Self::Chase => chase::choose(position, random),
            Self::Hunt => hunt::choose(position, random),
            Self::Density => density::choose(position, random),
            Self::Exact => exact::choose(position, prior, random),
            Self::Master => (master::MASTER.choose_given(position, prior, seed, keep))
                .or_else(|| density::choose(position, random)),
            Self::Learner => {
                let prior = &learner::with_hunch(prior, position.rules(), seed);
                Self::Master.choose_given(position, prior, seed)
            }
        };
        choice.or_else(|| random::choose(position, random))
    }

    /// So many different cells, or all that are left, chosen without hearing an answer. A volley of
    /// one is the cell that [`Strategy::choose`] gives.
    pub fn choose_volley(self, position: &Position, shots: usize, seed: u64) -> Vec<Cell> {
        self.choose_volley_given(position, &self.usual_prior(position.rules()), shots, seed)
    }

    /// Like [`Strategy::choose_volley`], under a prior.
    pub fn choose_volley_given(
        self,
        position: &Position,
        prior: &Prior,
        shots: usize,
        seed: u64,
    ) -> Vec<Cell> {
        if shots <= 1 || position.is_over() {
            return self.choose_given(position, prior, seed).into_iter().take(shots).collect();
        }
        let random = &mut Random::new(seed, "volley", position.fired().len() as u64);
        let aimed = match self {
            Self::Random => Some(Vec::new()),
            Self::Chase => Some(volley::supposing_misses(position, shots, random, chase::choose)),
            Self::Hunt => Some(volley::supposing_misses(position, shots, random, hunt::choose)),
            Self::Density => None,
            Self::Exact => exact::choose_volley(position, prior, shots, random),
            Self::Master => master::MASTER.choose_volley(position, prior, shots, seed),
            Self::Learner => {
                let prior = &learner::with_hunch(prior, position.rules(), seed);
                master::MASTER.choose_volley(position, prior, shots, seed)
            }
        };
        let mut cells = aimed
            .unwrap_or_else(|| volley::supposing_misses(position, shots, random, density::choose));
        let mut spare: Vec<Cell> =
            position.open_cells().filter(|cell| !cells.contains(cell)).collect();
        random.shuffle(&mut spare);
        cells.extend(spare);
        cells.truncate(shots);
        cells
    }
}

/// The cells that share the highest score.
fn best_by<Score: PartialOrd>(
    cells: impl IntoIterator<Item = Cell>,
    score: impl Fn(Cell) -> Score,
) -> Vec<Cell> {
    let (mut best, mut highest) = (Vec::new(), None);
    for cell in cells {
        let score = Some(score(cell));
        if score > highest {
            best.clear();
            best.push(cell);
            highest = score;
        } else if score == highest {
            best.push(cell);
        }
    }
    best
}

/// Whether the cell has the colour of `A1`. Every ship of two cells or more covers such a cell.
fn on_checkerboard(cell: Cell) -> bool {
    (cell.row() + cell.col()).is_multiple_of(2)
}
