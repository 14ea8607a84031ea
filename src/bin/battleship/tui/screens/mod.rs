//! What each screen holds, and how input changes it. Nothing here draws.

mod advising;
mod battle;
mod menu;
mod placing;
mod reviewing;

use std::path::PathBuf;

use evil_battleship::Rules;
use evil_battleship::analysis::Review;
use evil_battleship::game::Setup;
use evil_battleship::rules::Layout;

pub use advising::{Advising, Counsel};
pub use battle::Battle;
pub use menu::{Item, Menu};
pub use placing::Placing;
pub use reviewing::Reviewing;

use super::command::{Command, Keymap};
use super::input::{Input, Key};
use crate::store;

pub trait Screen {
    /// The commands on offer now.
    fn keymap(&self) -> Keymap;

    /// Carries out one of them.
    fn obey(&mut self, command: Command) -> Option<Route>;

    /// Takes input that is not a command.
    fn handle(&mut self, input: Input) -> Option<Route>;

    /// Whether the key is plain input for now, even if it is bound to a command.
    fn claims(&self, _key: Key) -> bool {
        false
    }

    /// Asks to go. A screen with moves in hand gives the route later, from [`Screen::poll`].
    fn leave(&mut self, route: Route) -> Option<Route> {
        Some(route)
    }

    /// Takes in the results of slow work.
    fn poll(&mut self) -> Option<Route> {
        None
    }

    /// Whether a result is still to come.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether this command, or else plain input, must wait, because what it means depends on a
    /// result to come.
    fn defers(&self, _command: Option<Command>) -> bool {
        false
    }
}

/// Where a screen leads.
pub enum Route {
    Back,
    Quit,
    /// A game like this, with a fresh seed.
    NewGame(Setup),
    /// The battle, with the player's fleet unless the game is solo.
    Battle(Setup, Option<Layout>),
    Resume(PathBuf),
    Advisor(Rules),
    Review(Box<Review>),
}

/// Something to tell the player, until the next action.
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

impl Notice {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_problem: false }
    }

    pub fn problem(text: impl ToString) -> Self {
        Self { text: text.to_string(), is_problem: true }
    }

    fn of_warnings(warnings: &[String]) -> Option<Self> {
        (!warnings.is_empty()).then(|| Self::problem(warnings.join("; ")))
    }
}

/// Writes a shot log, and says what came of it.
fn export(log: &str) -> Notice {
    match store::export(log) {
        Ok(name) => {
            Notice::plain(format!("Wrote {name} in this folder; `battleship verify` checks it."))
        }
        Err(cause) => Notice::problem(format!("cannot write in this folder: {cause}")),
    }
}
