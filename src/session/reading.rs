//! A position from whatever text a person brings.

use super::Document;
use crate::error::Error;
use crate::game::Side;
use crate::notation::Transcript;
use crate::position::{Log, Position};
use crate::rules::{Layout, RulesSpec};

/// A layout that would have given every answer of a log, or else the [`Lie`](crate::Lie) in it. The log may be
/// anything that [`Position::from_log`] reads.
///
/// ```
/// let layout = evil_battleship::verify("rules size=1x5 fleet=P2\nA4 miss\nA1 miss")?;
/// assert_eq!(layout.to_string(), "P:A2-A3");
/// # Ok::<(), evil_battleship::Error>(())
/// ```
pub fn verify(log: &str) -> Result<Layout, Error> {
    Position::from_log(log)?.witness()
}

impl Position {
    /// Reads whatever `battleship advise` does: a shot log, a pasted grid or a saved game. Without
    /// a `rules` line the rules are `classic`.
    pub fn from_log(text: &str) -> Result<Self, Error> {
        let log = match Document::read(text).map_err(Error::unreadable)? {
            Document::Log(log) => log,
            Document::Game(save) => return Ok(save.game.position(Side::First)),
            Document::Challenge(_) => {
                return Err(Error::unreadable("that is a friend's fleet, not the shots at one"));
            }
        };
        let read = Transcript::read(&log, RulesSpec::default()).map_err(Error::unreadable)?;
        Self::new(read.rules)?;
        Ok(Self::try_from(&Log::of_transcript(&read))?.with_notes(read.notes))
    }
}
