//! Two sides, whose turn it is, and saves. Who controls a side is for [`crate::session`] to say.

mod board;
mod challenge;
mod draft;
mod ladder;
mod level;
mod memory;
mod name;
mod play;
mod save;
mod setup;
#[cfg(test)]
mod tests;

pub use board::{Board, BoardError};
pub use challenge::Challenge;
pub use draft::Draft;
pub use ladder::{LadderStage, MOST_STARS};
pub use level::Level;
pub use memory::Memory;
pub use name::Name;
pub use play::{Game, Side, Turn, VolleyError};
pub use save::{Finish, Outline, Save};
pub use setup::{Bots, Computer, Mode, Score, Setup};
