//! The chance of a ship on each cell.

use super::count::{Tally, count};
use super::estimate::{Errors, Estimate, estimate};
use super::problem::{Problem, with_problem};
use super::{Budget, NoLayout};
use crate::position::Position;
use crate::ranking::rank_by;
use crate::rules::{Cell, CellSet, Grid, Span, Symmetry};

/// What the layouts that fit a [`Position`] say about each cell.
///
/// They are all counted on every preset. A large custom board may get an estimate instead, which
/// comes with its error.
///
/// ```
/// use evil_battleship::Position;
///
/// let odds = Position::from_log("rules size=1x5 fleet=P2\nA1 miss")?.odds()?;
/// assert!(odds.is_exact());
/// assert_eq!(odds.layouts(), Some(3));
/// assert_eq!(odds.covering("A2".parse()?), Some(1));
/// assert_eq!(odds.ranked()[0], ("A3".parse()?, 2.0 / 3.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    /// How many layouts there are, and how well that is known.
    pub(crate) layouts: Layouts,
    /// The chance of a ship on each cell, struck cells included.
    pub(crate) probability: Grid<f64>,
    /// The chance of a ship on exactly each span. A span may be listed more than once, and then
    /// its chances add up; one that is not listed has no chance, or none that an estimate saw.
    pub(crate) spans: Vec<(Span, f64)>,
    /// The cells that are not to be shot.
    pub(crate) fired: CellSet,
}

/// The number of layouts behind some [`Odds`].
#[derive(Debug, Clone, PartialEq)]
pub enum Layouts {
    /// Every layout was counted.
    Exact {
        /// The number of layouts.
        total: u128,
        /// The number with a ship on each cell.
        covering: Grid<u128>,
    },
    /// Counting would pass the budget or the range of `u128`.
    Estimate {
        /// About how many layouts there are.
        total: f64,
        /// The standard error of `total`, as a fraction of it.
        relative_error: f64,
        /// The largest standard error of any cell's probability.
        probability_error: f64,
    },
    /// The board is so tight that layouts could hardly be drawn at all. The probabilities describe
    /// only the few that were met: they can steer a shooter, but are no odds to show.
    AtLeast {
        /// The different layouts that were met.
        total: f64,
    },
}

impl Layouts {
    /// The number of layouts, as nearly as it is known.
    pub fn approximate(&self) -> f64 {
        match *self {
            Self::Exact { total, .. } => total as f64,
            Self::Estimate { total, .. } | Self::AtLeast { total } => total,
        }
    }
}

impl Odds {
    /// For a position that is known to have a layout, when the budget did not even find one.
    pub(crate) fn unknown(position: &Position) -> Self {
        let struck = position.struck();
        let probability =
            Grid::from_fn(position.rules().size(), |cell| f64::from(struck.contains(cell)));
        let (layouts, fired) = (Layouts::AtLeast { total: 1.0 }, *position.fired());
        Self { layouts, probability, spans: Vec::new(), fired }
    }

    /// Whether every layout was counted.
    pub fn is_exact(&self) -> bool {
        matches!(self.layouts, Layouts::Exact { .. })
    }

    /// The number of layouts that fit, if they were counted.
    pub fn layouts(&self) -> Option<u128> {
        match self.layouts {
            Layouts::Exact { total, .. } => Some(total),
            _ => None,
        }
    }

    /// The number of layouts that fit, counted or estimated.
    pub fn estimated_layouts(&self) -> f64 {
        self.layouts.approximate()
    }

    /// The number of layouts with a ship on the cell, if they were counted.
    pub fn covering(&self, cell: Cell) -> Option<u128> {
        match &self.layouts {
            Layouts::Exact { covering, .. } => Some(covering.get(cell).copied().unwrap_or(0)),
            _ => None,
        }
    }

    /// The chance of a ship on the cell. It is 1 for a cell that was hit, and 0 off the board.
    pub fn probability(&self, cell: Cell) -> f64 {
        self.probability.get(cell).copied().unwrap_or(0.0)
    }

    /// The largest standard error of any cell's probability: 0 if the odds are exact.
    pub fn probability_error(&self) -> f64 {
        self.estimate_error().unwrap_or(0.0)
    }

    /// How many layouts there are, and how well that is known.
    pub fn count(&self) -> &Layouts {
        &self.layouts
    }

    /// The chance of a ship on every cell.
    pub fn probabilities(&self) -> &Grid<f64> {
        &self.probability
    }

    /// Whether the probabilities were counted or estimated, and so may be shown.
    pub fn is_known(&self) -> bool {
        !matches!(self.layouts, Layouts::AtLeast { .. })
    }

    /// Whether every layout was counted, and has a ship on the cell.
    pub(crate) fn is_certain(&self, cell: Cell) -> bool {
        matches!(&self.layouts, Layouts::Exact { total, covering } if covering[cell] == *total)
    }

    /// The largest standard error of any cell's probability, if they are estimated.
    pub fn estimate_error(&self) -> Option<f64> {
        match self.layouts {
            Layouts::Estimate { probability_error, .. } => Some(probability_error),
            Layouts::Exact { .. } | Layouts::AtLeast { .. } => None,
        }
    }

    /// The cells still to be shot with their chances, likeliest first and then row by row.
    pub fn ranked(&self) -> Vec<(Cell, f64)> {
        let open = self.probability.size().cells().filter(|&cell| !self.fired.contains(cell));
        let mut cells: Vec<_> = open.map(|cell| (cell, self.probability[cell])).collect();
        rank_by(&mut cells, |&(_, chance)| chance);
        cells
    }

    /// The odds for the position once it has been flipped or turned.
    pub(crate) fn mapped(mut self, symmetry: Symmetry) -> Self {
        let (size, back) = (self.probability.size(), symmetry.inverse());
        self.probability = Grid::from_fn(size, |cell| self.probability[back.cell(cell)]);
        if let Layouts::Exact { covering, .. } = &mut self.layouts {
            *covering = Grid::from_fn(size, |cell| covering[back.cell(cell)]);
        }
        self.spans.iter_mut().for_each(|(span, _)| *span = symmetry.span(*span));
        self.fired = self.fired.iter().map(|cell| symmetry.cell(cell)).collect();
        self
    }

    fn counted<const W: usize>(position: &Position, problem: &Problem<W>, tally: &Tally) -> Self {
        let mut covering = Grid::filled(problem.geometry.size, 0);
        let mut spans = Vec::new();
        for (span, solutions) in tally.spans(problem) {
            span.cells().for_each(|cell| covering[cell] += solutions);
            spans.push((span, solutions as f64 / tally.solutions as f64));
        }
        let probability = covering.map(|&solutions| solutions as f64 / tally.solutions as f64);
        let letterings = problem.letterings();
        let layouts = match tally.solutions.checked_mul(letterings) {
            Some(total) => {
                Layouts::Exact { total, covering: covering.map(|&count| count * letterings) }
            }
            None => Layouts::Estimate {
                total: tally.solutions as f64 * letterings as f64,
                relative_error: f64::EPSILON,
                probability_error: f64::EPSILON,
            },
        };
        Self { layouts, probability, spans, fired: *position.fired() }
    }

    fn estimated<const W: usize>(
        position: &Position,
        problem: &Problem<W>,
        estimate: Estimate,
    ) -> Self {
        let Estimate { solutions, errors, probability, spans } = estimate;
        let total = solutions.max(1.0) * problem.letterings() as f64;
        let layouts = match errors {
            Some(Errors { relative_error, probability_error }) => {
                Layouts::Estimate { total, relative_error, probability_error }
            }
            None => Layouts::AtLeast { total },
        };
        Self { layouts, probability, spans, fired: *position.fired() }
    }
}

/// The odds for the position: exact within the budget, and otherwise estimated from `seed`.
pub fn odds(position: &Position, budget: Budget, seed: u64) -> Result<Odds, NoLayout> {
    with_problem!(position, |problem| match count(problem, budget) {
        Some(Tally { solutions: 0, .. }) => Err(NoLayout::Impossible),
        Some(tally) => Ok(Odds::counted(position, problem, &tally)),
        None => Ok(Odds::estimated(
            position,
            problem,
            estimate(problem, None, budget.estimate_work, seed)?
        )),
    })
}

/// The odds, if there is a layout and counting them all takes no more than `work` steps.
pub fn exact_odds(position: &Position, work: u64) -> Option<Odds> {
    with_problem!(position, |problem| {
        let tally = count(problem, Budget { count_work: work, ..Budget::MOVE })?;
        (tally.solutions > 0).then(|| Odds::counted(position, problem, &tally))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{brute_force, position, positions, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn agree_with_brute_force(position in positions()) {
            let layouts = brute_force(&position);
            let covering = Grid::from_fn(position.rules().size(), |cell| {
                layouts.iter().filter(|layout| layout.ship_at(cell).is_some()).count() as u128
            });
            let expected = match layouts.len() as u128 {
                0 => Err(NoLayout::Impossible),
                total => Ok(Layouts::Exact { total, covering }),
            };
            prop_assert_eq!(odds(&position, Budget::DESKTOP, 0).map(|odds| odds.layouts), expected);
        }
    }

    #[test]
    fn letters_that_take_the_total_past_u128_make_it_an_estimate() {
        let fleet = "ABCDEFGIJKLNOPQRSTUVWXYZ".chars().map(|letter| format!("{letter}1,"));
        let empty = position(&format!("size=10x10 fleet={}", fleet.collect::<String>()), "");
        let odds = odds(&empty, Budget::DESKTOP, 0).unwrap();
        let expected: f64 = (77..=100).map(f64::from).product();
        assert!(!odds.is_exact());
        assert!((odds.layouts.approximate() / expected - 1.0).abs() < 1e-12);
    }
}
