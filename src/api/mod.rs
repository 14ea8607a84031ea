//! The stable API. It holds no logic of its own: each type keeps the layers' types private, so that
//! they stay free to change.

mod error;
mod game;
mod odds;
mod position;
mod prior;
mod shooter;

pub use error::{Error, Lie};
pub use game::Game;
pub use odds::Odds;
pub use position::{Position, verify};
pub use prior::Prior;
pub use shooter::Shooter;
