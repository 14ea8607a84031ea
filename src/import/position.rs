//! A checked position from whatever text a person brings.

use super::document::Document;
use super::settings::Options;
use crate::error::Error;
use crate::game::Side;
use crate::position::Position;
use crate::rules::Layout;

/// A layout that would have given every answer of a log, or else the [`Lie`](crate::Lie) in it. The
/// log may be anything that [`Position::from_log`] reads.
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
        let options = Options::default();
        let reading = match Document::read(text, &options).map_err(Error::unreadable)? {
            Document::Game(save) => return Ok(save.game.position(Side::First)),
            document => document.into_shots(&options).map_err(Error::unreadable)?,
        };
        Self::new(reading.log.rules)?;
        let notes = reading.notes.iter().map(ToString::to_string).collect();
        Ok(Self::try_from(&reading.log)?.with_notes(notes))
    }
}
