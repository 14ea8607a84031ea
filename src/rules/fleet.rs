//! The ships that each side has.

use std::fmt;
use std::str::FromStr;

use super::ShipKind;

/// From 1 to 32 ships, in order, written `C5,B4,S3,D3,P2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fleet {
    /// Inline, so that rules are `Copy`. Slots past `len` repeat the first ship.
    ships: [ShipKind; Self::MAX_SHIPS],
    len: u8,
}

/// Why some ships, or some text, do not make a fleet.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// There are no ships, or too many.
    #[error("a fleet has from 1 to 32 ships, not {0}")]
    Count(usize),
    /// A letter cannot stand for a ship.
    #[error("`{0}` cannot be a ship's letter; use A to Z, except H (hit) and M (miss)")]
    Letter(char),
    /// A length is zero or fits no board.
    #[error("a ship is from 1 to 26 cells long, not {0}")]
    Length(usize),
    /// One letter was given two lengths.
    #[error("a letter has one length, but the fleet has both {0} and {1}")]
    TwoLengths(ShipKind, ShipKind),
    /// There are more different bare lengths than ship letters.
    #[error("a fleet has at most 24 different lengths, one for each ship letter")]
    OutOfLetters,
    /// Some ships have letters and some do not.
    #[error("give every ship a letter (C5,B4) or none (5,4)")]
    Mixed,
    /// An entry is neither a length nor a letter and a length.
    #[error("`{}` is not a ship; write a letter and a length (C5), or a length", .0.escape_debug())]
    Malformed(String),
}

impl Fleet {
    pub(crate) const MAX_SHIPS: usize = 32;

    /// A fleet of these ships, in this order.
    pub fn new(ships: &[ShipKind]) -> Result<Self, FleetError> {
        if !(1..=Self::MAX_SHIPS).contains(&ships.len()) {
            return Err(FleetError::Count(ships.len()));
        }
        for &ship in ships {
            let clashes = |other: &&ShipKind| other.letter() == ship.letter() && **other != ship;
            if let Some(&other) = ships.iter().find(clashes) {
                return Err(FleetError::TwoLengths(ship, other));
            }
        }
        Ok(Self::known(ships))
    }

    pub(super) fn known(given: &[ShipKind]) -> Self {
        let mut ships = [given[0]; Self::MAX_SHIPS];
        ships[..given.len()].copy_from_slice(given);
        Self { ships, len: given.len() as u8 }
    }

    /// Longest first, with one letter for each length.
    fn from_lengths(mut lengths: Vec<usize>) -> Result<Self, FleetError> {
        lengths.sort_unstable();
        lengths.reverse();
        let mut letters = ('A'..='Z').filter(|&letter| ShipKind::new(letter, 1).is_ok());
        let mut ships = Vec::new();
        for twins in lengths.chunk_by(|a, b| a == b) {
            let letter = letters.next().ok_or(FleetError::OutOfLetters)?;
            ships.extend(std::iter::repeat_n(ShipKind::new(letter, twins[0])?, twins.len()));
        }
        Self::new(&ships)
    }

    /// The ships, in order.
    pub fn ships(&self) -> &[ShipKind] {
        &self.ships[..self.len.into()]
    }

    /// The kind of ship that has this letter, in either case.
    pub fn kind(&self, letter: char) -> Option<ShipKind> {
        self.ships().iter().copied().find(|ship| ship.letter().eq_ignore_ascii_case(&letter))
    }

    /// The number of cells that the fleet covers.
    pub fn area(&self) -> usize {
        self.ships().iter().map(|ship| ship.length()).sum()
    }

    /// Each length that a ship has once, shortest first.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..=super::Size::MAX_SIDE)
            .filter(|&length| self.ships().iter().any(|it| it.length() == length))
    }

    /// The length of the shortest ship.
    pub(crate) fn shortest(&self) -> usize {
        self.ships().iter().map(|ship| ship.length()).fold(usize::MAX, usize::min)
    }

    /// Each kind of ship once, in order, with how many of it there are.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = (ShipKind, usize)> {
        let ships = self.ships();
        (ships.iter().enumerate())
            .filter(|&(index, ship)| !ships[..index].contains(ship))
            .map(|(_, ship)| (*ship, ships.iter().filter(|&other| other == ship).count()))
    }
}

/// Splits `C5` or `5` into its letter, if it has one, and its length.
fn parse_entry(entry: &str) -> Result<(Option<char>, usize), FleetError> {
    let letter = entry.chars().next().filter(|first| first.is_alphabetic());
    let length = entry[letter.map_or(0, char::len_utf8)..].trim().parse();
    Ok((letter, length.map_err(|_| FleetError::Malformed(entry.to_owned()))?))
}

impl FromStr for Fleet {
    type Err = FleetError;

    /// Reads `C5,B4,S3`, or bare lengths, which are lettered from `A` by length, longest first.
    fn from_str(text: &str) -> Result<Self, FleetError> {
        let entries = text.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        let entries = entries.map(parse_entry).collect::<Result<Vec<_>, _>>()?;
        if entries.iter().all(|(letter, _)| letter.is_none()) {
            return Self::from_lengths(entries.into_iter().map(|(_, length)| length).collect());
        }
        let lettered = |(letter, length): (Option<char>, _)| {
            ShipKind::new(letter.ok_or(FleetError::Mixed)?, length)
        };
        Self::new(&entries.into_iter().map(lettered).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships: Vec<String> = self.ships().iter().map(ShipKind::to_string).collect();
        f.pad(&ships.join(","))
    }
}

impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, FleetError> {
        text.parse::<Fleet>().map(|fleet| fleet.to_string())
    }

    #[test]
    fn bare_lengths_are_lettered_longest_first_without_h() {
        assert_eq!(read("3, 4,2,3").unwrap(), "A4,B3,B3,C2");
        assert_eq!(read("8,7,6,5,4,3,2,1").unwrap(), "A8,B7,C6,D5,E4,F3,G2,I1");
    }

    #[test]
    fn lettered_ships_keep_their_order() {
        assert_eq!(read("p2,c5").unwrap(), "P2,C5");
    }

    #[test]
    fn bad_fleets_name_the_cause() {
        assert_eq!(read(""), Err(FleetError::Count(0)));
        assert_eq!(read(&"1,".repeat(33)), Err(FleetError::Count(33)));
        assert_eq!(read("H3"), Err(FleetError::Letter('H')));
        assert_eq!(read("0"), Err(FleetError::Length(0)));
        assert_eq!(read("C5,4"), Err(FleetError::Mixed));
        assert_eq!(read("five"), Err(FleetError::Malformed("five".into())));
        assert!(matches!(read("A3,A2"), Err(FleetError::TwoLengths(..))));
    }
}
