//! Why a position or a game refuses something.

use std::fmt;

use crate::rules::{Answer, Cell, FireError, LayoutError, Rules, Shot};

/// The earlier answers that a lie's message names.
const NAMED_ANSWERS: usize = 8;

/// Why a [`Position`](crate::Position) or a [`Game`](crate::Game) refused something. Nothing has
/// changed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input cannot be read, or names a cell or a ship that the rules do not have. The text
    /// gives the cause, for people.
    #[error("{0}")]
    Unreadable(String),
    /// The answers cannot all be true.
    #[error(transparent)]
    Lie(#[from] Lie),
    /// No layout of the fleet is legal under these rules.
    #[error(
        "the fleet cannot fit: no arrangement of {} is legal on {} with touch={}",
        .0.fleet(), .0.size(), .0.touch()
    )]
    NoRoom(Box<Rules>),
    /// The board is too large and crowded to tell. No preset comes to this.
    #[error("the board is so large and crowded that the search ran out of budget")]
    Undecided,
    /// A [`Prior`](crate::Prior) does not suit the position.
    #[error("the prior was made for another board, fleet or touch rule")]
    OtherRules,
    /// A cell cannot be shot.
    #[error(transparent)]
    Fire(#[from] FireError),
    /// A volley has too many or too few cells.
    #[error("this turn has {due} {}, not {given}", if *due == 1 { "shot" } else { "shots" })]
    #[non_exhaustive]
    VolleySize {
        /// The shots that the turn has.
        due: usize,
        /// The cells that were named.
        given: usize,
    },
    /// The layout is not legal under the game's rules.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// A fleet was placed after the first shot, or for the side of a solo game that has none.
    #[error("only a side that has a fleet can place it, and only before the first shot")]
    CannotPlace,
}

impl Error {
    pub(crate) fn unreadable(cause: impl fmt::Display) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

/// The first answer that cannot be true, and the earlier ones that rule it out.
///
/// ```
/// use evil_battleship::{Answer, Error, verify};
///
/// let Err(Error::Lie(lie)) = verify("rules fleet=P2\nA1 hit\nA2 miss\nE5 miss\nB1 miss") else {
///     panic!("the Patrol Boat has nowhere to lie");
/// };
/// assert_eq!(lie.shot(), ("B1".parse()?, Answer::Miss));
/// assert_eq!(lie.to_string(), "`B1 miss` cannot be true after `A1 hit` and `A2 miss`");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Lie {
    pub(crate) shot: Shot,
    pub(crate) earlier: Vec<Shot>,
}

impl Lie {
    /// The first shot whose answer cannot be true.
    pub fn shot(&self) -> (Cell, Answer) {
        self.shot.into()
    }

    /// The earlier shots that rule it out, oldest first. Any of their answers may be the false one.
    pub fn conflicts_with(&self) -> impl ExactSizeIterator<Item = (Cell, Answer)> {
        self.earlier.iter().map(|&shot| shot.into())
    }
}

impl fmt::Display for Lie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shot, earlier } = self;
        if earlier.is_empty() {
            return write!(f, "`{shot}` cannot be true: no layout of the fleet gives it");
        }
        let named = earlier.iter().take(NAMED_ANSWERS).map(|shot| format!("`{shot}`"));
        let unnamed = earlier.len() - named.len();
        let rest = (unnamed > 0).then(|| format!("{unnamed} more"));
        let mut items: Vec<String> = named.chain(rest).collect();
        let last = items.pop().unwrap_or_default();
        let and = if items.is_empty() { "" } else { " and " };
        write!(f, "`{shot}` cannot be true after {}{and}{last}", items.join(", "))
    }
}
