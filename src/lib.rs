//! Battleship against a computer that moves its ships but never lies.
//!
//! A [`Position`] holds the answers so far. It knows every layout that fits them, and so gives exact
//! [`Odds`], the best shot and random layouts, and catches a [`Lie`]:
//!
//! ```
//! use evil_battleship::Position;
//!
//! let position = Position::from_log("E5 miss\nC3 hit")?;
//! let odds = position.odds()?;
//! println!("{:?} layouts; C4 has a ship in {:.3}", odds.layouts(), odds.probability("C4".parse()?));
//! println!("shoot {:?}", position.best_shot(0)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With a [`Prior`], the odds allow for an opponent's habits.
//!
//! A [`Game`] has two sides. Each has a [`Defender`], and shoots by a built-in [`Strategy`] or by a
//! [`Shooter`] of your own.
//!
//! A [`Board`] holds one fleet and answers shots. It says miss whenever some legal layout of the
//! fleet would have given that answer and every earlier one, so it must be cornered:
//!
//! ```
//! use evil_battleship::Board;
//!
//! // One row of five cells, which hides a Patrol Boat of two.
//! let mut board = Board::new("size=1x5 fleet=P2".parse()?, 0)?;
//! for (cell, answer) in [
//!     ("A2", "miss"),
//!     ("A4", "hit"), // Every place that is left covers A4.
//!     ("A3", "miss"),
//!     ("A5", "sunk P A4-A5"),
//! ] {
//!     assert_eq!(board.fire(cell.parse()?)?.to_string(), answer);
//! }
//! assert_eq!(board.ships_left(), 0);
//! println!("{}", board.target_grid());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Rules`] give the board's [`Size`], the [`Fleet`], how close ships may [`Touch`] and how much
//!   answers [`Reveal`]. A [`Preset`] names a well-known set.
//! - A [`Ship`] is a [`ShipKind`] on a [`Span`]. [`Board::place_ship`] puts one down, and
//!   [`Board::set_evil`] can keep it there.
//! - A shot at a [`Cell`] gets an [`Answer`].
//!
//! Rules, cells, spans and answers print as, and parse from, the text that the `battleship` program
//! uses. The library needs no terminal, file, clock or thread, and the same seed and shots always
//! give the same game within one version.
//!
//! # Features
//!
//! `cli`, on by default, builds the `battleship` program. Turn it off to leave out the program's
//! dependencies.

#![cfg_attr(doc, warn(missing_docs))]

mod analysis;
mod error;
// Left out of the reference, so that the check for missing docs is about the root alone.
#[cfg(not(doc))]
pub mod frontend;
mod game;
mod habits;
mod import;
mod inference;
mod message;
mod players;
mod position;
mod puzzle;
mod random;
mod ranking;
mod rules;
mod session;
mod solver;
mod stored;
#[cfg(test)]
mod testing;

/// Runs the manual's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/reference/library.md")]
struct Manual;

pub use error::{Error, Lie};
pub use game::{Board, BoardError, Game, Side};
pub use import::verify;
pub use inference::{Odds, Prior};
pub use players::{Defender, Shooter, Strategy};
pub use position::{Entry, Log, ParseLogError, Position, Sequence};
pub use rules::{
    Answer, Cell, CellError, Direction, FireError, Fleet, FleetError, Layout, LayoutError,
    ParseAnswerError, PlacementError, Preset, Reveal, Rules, RulesError, Ship, ShipKind, ShipRef,
    Shot, Size, SizeError, Span, SpanError, Touch, Turns, UnknownName,
};
