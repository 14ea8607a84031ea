//! The shots that no rules allow.

use super::{Cell, Size};

/// Why a shot cannot be taken. It changes nothing and costs no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FireError {
    /// The cell is not on the board.
    #[error("{0} is not on a {1} board")]
    OffBoard(Cell, Size),
    /// The cell has been shot before.
    #[error("{0} has already been shot")]
    Repeated(Cell),
    /// A whole fleet has sunk.
    #[error("the game is over")]
    GameOver,
    /// The cell is an island.
    #[error("{0} is an island")]
    Island(Cell),
}
