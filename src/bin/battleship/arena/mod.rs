//! Many games between built-in players and outside programs.
//!
//! A [`Contest`]'s games are shared out among threads. A `Referee` for each pairing plays them,
//! talking to an outside program through a `Bot`, which owns its `Process`. The records of the games
//! go to the [`Standings`] and the [`Archive`]. In [`matches`], each of two players both places and shoots.

mod archive;
mod bot;
pub mod check;
pub mod child;
mod contest;
mod forfeit;
mod guests;
pub mod interrupt;
pub mod json;
mod logs;
pub mod matches;
mod orphans;
mod player;
mod process;
mod referee;
pub mod report;
mod running;
mod schedule;
mod standings;
mod statistics;

pub use archive::Archive;
pub use bot::TimeLimits;
pub use contest::{Contest, Series};
pub use forfeit::{Forfeit, Side};
pub use guests::Guests;
pub use logs::Wanted;
pub use player::{Player, Program};
pub use referee::{Record, Round};
pub use standings::Standings;
