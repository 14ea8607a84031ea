//! A game in progress, as every front end shares it: moves in, views out, undo and saves.

mod draft;
mod duel;
mod save;
mod setup;

pub use draft::Draft;
pub use duel::{Exchange, Game, Hint, Outcome, Par};
pub use save::SaveError;
pub use setup::{Level, Setup};
