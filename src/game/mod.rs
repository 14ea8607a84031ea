//! A game in progress, as every front end shares it: moves in, views out, undo and saves.

mod advisor;
mod board;
mod draft;
mod duel;
mod review;
mod save;
mod setup;

pub use advisor::{Advice, Advisor, Conflict, Mend, Verdict, answer_forms};
pub use board::{Board, BoardError};
pub use draft::Draft;
pub use duel::{Exchange, Game, Hint, Outcome, Par};
pub use review::{Review, ReviewError, ReviewStep, ReviewSummary};
pub use save::SaveError;
pub use setup::{Level, Setup};
