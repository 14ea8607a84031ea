//! The shortest game against a fleet that misses unless forced, when no sinking is announced.
//!
//! A shot then hits only if every layout left covers its cell, so a hit rules nothing out. The game
//! can end only once the misses have left the fleet one set of cells, and each of those takes a
//! shot. Conversely, any cells outside a set that meet every other set are all misses, in any order,
//! since that set survives them. So the shortest game is the fleet's cells plus the smallest such
//! *hitting set*, over every set that might be the last.

mod hitting;
mod prover;
#[cfg(test)]
mod tests;

pub(crate) use hitting::Hitter;
pub(crate) use prover::{Line, Prover};

use super::Table;
use crate::inference::{Budget, NoLayout, odds};
use crate::position::Position;
use crate::rules::{Cell, Reveal};

const MAX_LAYOUTS: usize = 130_000;
/// The steps that a proof may take: a few seconds.
const WORK: u64 = 300_000_000;

/// The proven shortest way to finish a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cornering {
    /// The fewest shots that sink the fleet from here, hits included.
    pub par: usize,
    /// So many cells that do it: the misses, and then the hits.
    pub solution: Vec<Cell>,
}

/// Why no shortest game was proven.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CornerError {
    /// The answers say more than hit or miss.
    #[error(
        "cornering needs reveal=silent: under reveal={0} the defender can choose what to say of a hit"
    )]
    NotSilent(Reveal),
    /// The position is past the limits.
    #[error(
        "this position is too large to corner: the limit is {MAX_LAYOUTS} layouts on up to 128 open cells"
    )]
    TooLarge,
    /// The position is within the limits, but its proof is not.
    #[error("this position is too large to corner: its proof passed the limit of {WORK} steps")]
    OutOfWork,
    /// The answers cannot all be true.
    #[error(transparent)]
    NoLayout(#[from] NoLayout),
}

/// Proves the fewest shots still needed against a defender that misses unless forced.
pub fn corner(position: &Position) -> Result<Cornering, CornerError> {
    let table = table_to_corner(position)?;
    let line = Prover::new(&table, 0, WORK).shortest().map_err(|_| CornerError::OutOfWork)?;
    let solution = line.ok_or(NoLayout::Impossible)?.shots(&table);
    Ok(Cornering { par: solution.len(), solution })
}

/// Every layout of a position that a [`Prover`] can take on.
pub(crate) fn table_to_corner(position: &Position) -> Result<Table, CornerError> {
    match position.rules().reveal() {
        Reveal::Silent => Table::new(position, &odds(position, Budget::MOVE, 0)?, MAX_LAYOUTS)
            .ok_or(CornerError::TooLarge),
        reveal => Err(CornerError::NotSilent(reveal)),
    }
}
