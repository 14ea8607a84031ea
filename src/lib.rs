//! Battleship against a computer that moves its ships but never lies.

mod game;
mod inference;
mod notation;
mod players;
mod random;
mod rules;
mod solver;
#[cfg(test)]
mod testing;

pub use game::{Board, BoardError};
pub use players::FireError;
pub use rules::{
    Answer, Cell, CellError, Direction, Fleet, FleetError, ParseAnswerError, PlacementError,
    Preset, Reveal, Rules, RulesError, Ship, ShipKind, ShipRef, Size, SizeError, Span, SpanError,
    Touch, Turns, UnknownName,
};

/// What this project's own front ends and benchmarks need. It carries no promise: anything here
/// may change or go in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::game::*;
    pub use crate::inference::*;
    pub use crate::notation::*;
    pub use crate::players::*;
    pub use crate::random::Random;
    pub use crate::rules::*;
    pub use crate::solver::{Solution, SolveError, solve};
}
