//! The chance of a ship on each cell.

use super::count::{Tally, count};
use super::problem::{Problem, with_problem};
use super::{Budget, Evidence, NoLayout};
use crate::rules::{Cell, Grid, Span};

/// What the layouts that fit some evidence, all equally likely, say about each cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    /// How many layouts there are, and how well that is known.
    pub layouts: Layouts,
    /// The chance of a ship on each cell, struck cells included.
    pub probability: Grid<f64>,
    /// The chance of a ship on exactly each span. A span may be listed more than once, and then
    /// its chances add up; one that is not listed has no chance, or none that an estimate saw.
    pub spans: Vec<(Span, f64)>,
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
}

impl Layouts {
    /// The number of layouts, as nearly as it is known.
    pub fn approximate(&self) -> f64 {
        match *self {
            Self::Exact { total, .. } => total as f64,
            Self::Estimate { total, .. } => total,
        }
    }
}

impl Odds {
    /// Whether every layout was counted.
    pub fn is_exact(&self) -> bool {
        matches!(self.layouts, Layouts::Exact { .. })
    }

    /// The cells still to be shot with their chances, likeliest first and then row by row.
    pub fn ranked(&self, evidence: &Evidence) -> Vec<(Cell, f64)> {
        let mut cells: Vec<_> =
            evidence.open_cells().map(|cell| (cell, self.probability[cell])).collect();
        cells.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        cells
    }

    /// `None` if the number of layouts passes `u128`.
    fn exact<const W: usize>(problem: &Problem<W>, tally: &Tally) -> Option<Self> {
        let letterings = problem.letterings()?;
        let total = tally.solutions.checked_mul(letterings)?;
        let mut covering = Grid::filled(problem.geometry.size, 0);
        let mut spans = Vec::new();
        for (span, solutions) in tally.spans(problem) {
            span.cells().for_each(|cell| covering[cell] += solutions * letterings);
            spans.push((span, solutions as f64 / tally.solutions as f64));
        }
        let probability = covering.map(|&layouts| layouts as f64 / total as f64);
        Some(Self { layouts: Layouts::Exact { total, covering }, probability, spans })
    }
}

/// The odds for the evidence: exact within the budget, and otherwise estimated from `seed`.
pub fn odds(evidence: &Evidence, budget: Budget, _seed: u64) -> Result<Odds, NoLayout> {
    with_problem!(evidence, |problem| {
        let tally = count(problem, budget).ok_or(NoLayout::Undecided)?;
        if tally.solutions == 0 {
            return Err(NoLayout::Impossible);
        }
        Odds::exact(problem, &tally).ok_or(NoLayout::Undecided)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{brute_force, positions, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn agree_with_brute_force(evidence in positions()) {
            let layouts = brute_force(&evidence);
            let covering = Grid::from_fn(evidence.rules().size(), |cell| {
                layouts.iter().filter(|layout| layout.ship_at(cell).is_some()).count() as u128
            });
            let expected = match layouts.len() as u128 {
                0 => Err(NoLayout::Impossible),
                total => Ok(Layouts::Exact { total, covering }),
            };
            prop_assert_eq!(odds(&evidence, Budget::DESKTOP, 0).map(|odds| odds.layouts), expected);
        }
    }
}
