//! The ways in which a game can end early.

use std::fmt;

use crate::failure::Failure;

/// Why a game was not played out.
#[derive(Debug)]
pub enum Stop {
    /// A bot lost this game. The run goes on.
    Forfeit(Forfeit),
    /// The run is winding down.
    Interrupted,
    /// The run cannot go on.
    Fatal(Failure),
}

impl<E: std::error::Error + Send + Sync + 'static> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Fatal(error.into())
    }
}

#[derive(Debug, Clone)]
pub struct Forfeit {
    pub side: Side,
    pub reason: Reason,
    /// What happened, for the bot's author.
    pub detail: String,
    /// The last lines that the bot wrote to standard error.
    pub last_words: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Shooter,
    Defender,
    /// Both at once, in a match.
    Player,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It exited, or closed its input or output.
    Crash,
    /// No whole line came in time.
    Timeout,
    /// It sent several lines for one request, or a line without end.
    Flood,
    /// The line is not what the request calls for.
    BadReply,
    /// It said `error` to a sound request.
    Refusal,
    /// It named a cell twice, or an island.
    RepeatedShot,
    /// No layout explains its answers, or the one that it revealed does not.
    Lie,
    /// It conceded a hit or a sinking that it could have dodged. Only `--check --evil` minds.
    Unforced,
}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shooter => "shooter",
            Self::Defender => "defender",
            Self::Player => "player",
        }
    }
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flood => "flood",
            Self::BadReply => "bad-reply",
            Self::Refusal => "refusal",
            Self::RepeatedShot => "repeated-shot",
            Self::Lie => "lie",
            Self::Unforced => "unforced",
        }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} forfeits ({}): {}", self.side.name(), self.reason.name(), self.detail)
    }
}
