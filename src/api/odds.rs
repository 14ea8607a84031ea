//! The chance of a ship on each cell.

use super::Error;
use crate::inference::{self, Evidence, Layouts};
use crate::rules::Cell;

/// What the layouts that fit a [`Position`](crate::Position) say about each cell.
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
    odds: inference::Odds,
    evidence: Evidence,
}

impl Odds {
    /// Refuses chances that rest on too few layouts to be shown.
    pub(super) fn new(odds: inference::Odds, evidence: &Evidence) -> Result<Self, Error> {
        odds.is_known().then(|| Self { odds, evidence: evidence.clone() }).ok_or(Error::Undecided)
    }

    /// Whether every layout was counted.
    pub fn is_exact(&self) -> bool {
        self.odds.is_exact()
    }

    /// The number of layouts that fit, if they were counted.
    pub fn layouts(&self) -> Option<u128> {
        match self.odds.layouts {
            Layouts::Exact { total, .. } => Some(total),
            _ => None,
        }
    }

    /// The number of layouts that fit, counted or estimated.
    pub fn estimated_layouts(&self) -> f64 {
        self.odds.layouts.approximate()
    }

    /// The number of layouts with a ship on the cell, if they were counted.
    pub fn covering(&self, cell: Cell) -> Option<u128> {
        match &self.odds.layouts {
            Layouts::Exact { covering, .. } => Some(covering.get(cell).copied().unwrap_or(0)),
            _ => None,
        }
    }

    /// The chance of a ship on the cell. It is 1 for a cell that was hit, and 0 off the board.
    pub fn probability(&self, cell: Cell) -> f64 {
        self.odds.probability.get(cell).copied().unwrap_or(0.0)
    }

    /// The largest standard error of any cell's probability: 0 if the odds are exact.
    pub fn probability_error(&self) -> f64 {
        self.odds.probability_error().unwrap_or(0.0)
    }

    /// The cells still to be shot with their chances, likeliest first and then row by row.
    pub fn ranked(&self) -> Vec<(Cell, f64)> {
        self.odds.ranked(&self.evidence)
    }
}
