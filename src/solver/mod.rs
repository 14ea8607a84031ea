//! Best play once the layouts are few enough to list: for whole small games, and for endgames.

mod corner;
mod coverage;
mod exact;
mod fingerprint;
mod playout;
mod table;
#[cfg(test)]
mod tests;

pub use corner::{CornerError, Cornering, corner};
pub(crate) use corner::{Hitter, Line, Prover, table_to_corner};
pub(crate) use coverage::Coverage;
pub(crate) use exact::{Aim, OutOfWork, Solver};
pub(crate) use playout::Playout;
pub(crate) use table::{Entry, Mask, Table, indices};

use crate::inference::{Budget, NoLayout, odds};
use crate::position::Position;
use crate::rules::{Cell, Rules};

/// The most layouts that are taken on, for boards of up to so many cells. The positions to prove
/// grow with both, and within these limits a proof takes seconds.
const LIMITS: [(usize, usize); 4] = [(12, 2_000), (16, 400), (25, 170), (49, 42)];
/// The steps that a proof may take, in case a game within the limits is unusually hard.
const WORK: u64 = 100_000_000;

/// Proven best play for a whole game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Solution {
    /// The number of layouts.
    pub layouts: usize,
    /// The fewest shots that always suffice.
    pub worst_case: usize,
    /// A first shot that keeps to `worst_case`.
    pub worst_case_opening: Cell,
    /// The least mean number of shots, when every layout is equally likely.
    pub expected: f64,
    /// A first shot that keeps to `expected`.
    pub expected_opening: Cell,
}

/// Why a game was not solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The game is past the limits.
    #[error("this game is too large to solve: the limit is {}", spell_limits())]
    TooLarge,
    /// The game is within the limits, but its proof is not.
    #[error("this game is too large to solve: its proof passed the limit of {WORK} steps")]
    OutOfWork,
    /// The fleet does not fit.
    #[error(transparent)]
    NoLayout(#[from] NoLayout),
}

fn spell_limits() -> String {
    LIMITS.map(|(cells, layouts)| format!("{layouts} layouts on up to {cells} cells")).join(", or ")
}

/// Proves the best worst case and the best expected number of shots for a small game.
pub fn solve(rules: Rules) -> Result<Solution, SolveError> {
    let limit = LIMITS.into_iter().find(|&(cells, _)| rules.size().area() <= cells);
    let (_, max_layouts) = limit.ok_or(SolveError::TooLarge)?;
    let position = Position::empty(rules);
    let odds = odds(&position, Budget::MOVE, 0)?;
    let table = Table::new(&position, &odds, max_layouts).ok_or(SolveError::TooLarge)?;
    let best = |aim| match Solver::new(&table, aim, WORK).solve() {
        Ok((misses, Some(shot))) => Ok((misses as usize, table.cells()[shot])),
        _ => Err(SolveError::OutOfWork),
    };
    let (total, expected_opening) = best(Aim::Total)?;
    let (worst, worst_case_opening) = best(Aim::WorstCase)?;
    let (layouts, hits) = (table.entries().len(), rules.fleet().area());
    let expected = (hits * layouts + total) as f64 / layouts as f64;
    Ok(Solution {
        layouts,
        worst_case: hits + worst,
        worst_case_opening,
        expected,
        expected_opening,
    })
}
