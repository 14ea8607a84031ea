//! A game in progress, as every front end shares it: moves in, views out, undo and saves.

mod advisor;
mod board;
mod draft;
mod duel;
mod forms;
mod save;
mod setup;

pub use advisor::Advisor;
pub use board::{Board, BoardError};
pub use draft::Draft;
pub use duel::{Exchange, Game, Hint, Outcome, Par};
pub use forms::answer_forms;
pub use save::SaveError;
pub use setup::{Level, Setup};
