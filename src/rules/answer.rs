//! What a defender says about a shot.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Reveal, Ship, ShipKind, Span};

/// How an answer names a ship.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShipRef {
    /// By its capital letter.
    Letter(char),
    /// By its length, which several kinds may share. Only people answer so.
    Length(usize),
}

impl ShipRef {
    /// Whether a ship of this kind could be the one meant.
    pub fn matches(self, kind: ShipKind) -> bool {
        match self {
            Self::Letter(letter) => kind.letter() == letter,
            Self::Length(length) => kind.length() == length,
        }
    }
}

impl fmt::Display for ShipRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Length(length) => length.fmt(f),
        }
    }
}

/// The answer to a shot, with as much detail as was given: `miss`, `hit C`, `sunk P B2-B3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The shot found water.
    Miss,
    /// The shot struck a ship, perhaps named. Except under [`Reveal::Silent`], it is still afloat.
    Hit(Option<ShipRef>),
    /// The shot sank a ship, perhaps named, and perhaps with where it lay.
    Sunk(Option<ShipRef>, Option<Span>),
}

/// Text that is not an answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not an answer; write miss, hit, hit C, sunk, sunk P or sunk P B2-B3", .0.escape_debug())]
pub struct ParseAnswerError(String);

impl Answer {
    /// All that `reveal` gives away about a shot that strikes `ship`.
    pub(crate) fn for_strike(ship: Ship, sinks: bool, reveal: Reveal) -> Self {
        let name = Some(ShipRef::Letter(ship.kind().letter()));
        match (reveal, sinks) {
            (Reveal::Hits, false) => Self::Hit(name),
            (Reveal::Silent, _) | (_, false) => Self::Hit(None),
            (Reveal::Sunk, true) => Self::Sunk(None, None),
            (Reveal::Name | Reveal::Hits, true) => Self::Sunk(name, None),
            (Reveal::Cells, true) => Self::Sunk(name, Some(ship.span())),
        }
    }

    /// Whether the shot struck a ship, sinking it or not.
    pub fn struck(self) -> bool {
        self != Self::Miss
    }

    /// Whether the answer says that a ship sank.
    pub fn sank(self) -> bool {
        matches!(self, Self::Sunk(..))
    }

    /// What the answer concedes, whatever it names: a miss is least, and a sinking most.
    pub(crate) fn damage(self) -> (bool, bool) {
        (self.struck(), self.sank())
    }

    /// The ship that the answer names.
    pub fn ship(self) -> Option<ShipRef> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) | Self::Sunk(ship, _) => ship,
        }
    }

    /// Where the answer says that the sunk ship lay.
    pub fn span(self) -> Option<Span> {
        match self {
            Self::Miss | Self::Hit(_) => None,
            Self::Sunk(_, span) => span,
        }
    }
}

impl FromStr for Answer {
    type Err = ParseAnswerError;

    /// Reads the forms that `Display` writes, in either case.
    fn from_str(text: &str) -> Result<Self, ParseAnswerError> {
        let upper = text.to_ascii_uppercase();
        let mut words = upper.split_whitespace().peekable();
        let verb = words.next();
        let ship = words.next_if_map(|word| parse_ship(word).ok_or(word));
        let span = words.next_if_map(|word| word.parse().map_err(|_| word));
        match (verb, ship, span, words.next()) {
            (Some("MISS"), None, None, None) => Ok(Self::Miss),
            (Some("HIT"), ship, None, None) => Ok(Self::Hit(ship)),
            (Some("SUNK"), ship, span, None) => Ok(Self::Sunk(ship, span)),
            _ => Err(ParseAnswerError(text.trim().to_owned())),
        }
    }
}

fn parse_ship(word: &str) -> Option<ShipRef> {
    match word.parse::<char>() {
        Ok(letter) if letter.is_ascii_uppercase() => Some(ShipRef::Letter(letter)),
        _ => word.parse().ok().map(ShipRef::Length),
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Miss => "miss",
            Self::Hit(_) => "hit",
            Self::Sunk(..) => "sunk",
        })?;
        self.ship().map_or(Ok(()), |ship| write!(f, " {ship}"))?;
        self.span().map_or(Ok(()), |span| write!(f, " {span}"))
    }
}

/// A shot and its answer, written as a line of a shot log: `B3 sunk P B2-B3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shot {
    /// Where the shot fell.
    pub cell: Cell,
    /// What the defender said.
    pub answer: Answer,
}

impl From<Shot> for (Cell, Answer) {
    fn from(shot: Shot) -> Self {
        (shot.cell, shot.answer)
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_reads_back_as_written() {
        for text in
            ["miss", "hit", "hit C", "sunk", "sunk P", "sunk 3", "sunk P B2-B3", "sunk B2-B3"]
        {
            assert_eq!(text.parse::<Answer>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "miss C", "hit C A1-A5", "sunk P B2", "sunk P B2-B3 now", "splash"] {
            assert_eq!(text.parse::<Answer>(), Err(ParseAnswerError(text.to_owned())));
        }
    }
}
