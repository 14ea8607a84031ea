//! A kind of ship, and a ship that has been given a place.

use std::borrow::Cow;
use std::fmt;

use super::{Cell, CellSet, Direction, FleetError, Size, Span};

/// A ship of the fleet before it is placed: its letter and its length.
///
/// Ships of one kind are interchangeable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShipKind {
    letter: u8,
    length: u8,
}

impl ShipKind {
    /// A kind with any letter but `H` and `M`, which mark hits and misses.
    pub fn new(letter: char, length: usize) -> Result<Self, FleetError> {
        let letter = letter.to_ascii_uppercase();
        if !letter.is_ascii_uppercase() || matches!(letter, 'H' | 'M') {
            return Err(FleetError::Letter(letter));
        }
        if !(1..=Size::MAX_SIDE).contains(&length) {
            return Err(FleetError::Length(length));
        }
        Ok(Self::known(letter as u8, length as u8))
    }

    pub(super) const fn known(letter: u8, length: u8) -> Self {
        Self { letter, length }
    }

    /// The capital letter that stands for the ship on a grid.
    pub fn letter(self) -> char {
        self.letter.into()
    }

    /// The number of cells that the ship covers.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The traditional name for this letter and length, or else `Ship X`.
    pub fn name(self) -> Cow<'static, str> {
        self.traditional_name().map_or_else(|| format!("Ship {}", self.letter()).into(), Cow::from)
    }

    /// The name as it stands after "the": `Carrier`, or else `3-cell ship A`.
    pub(crate) fn noun(self) -> Cow<'static, str> {
        let described = || format!("{}-cell ship {}", self.length, self.letter()).into();
        self.traditional_name().map_or_else(described, Cow::from)
    }

    pub(crate) fn traditional_name(self) -> Option<&'static str> {
        Some(match (self.letter(), self.length) {
            ('C', 5) => "Carrier",
            ('B', 4 | 5) => "Battleship",
            ('C', 3 | 4) | ('R', 3) => "Cruiser",
            ('S', 1..=3) => "Submarine",
            ('D', 2 | 3) => "Destroyer",
            ('P', 2) => "Patrol Boat",
            _ => return None,
        })
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.length)
    }
}

/// A ship and where it lies, written `C:A1-A5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ship {
    kind: ShipKind,
    span: Span,
}

impl Ship {
    /// A ship with its top or left end at `start`, unless it would leave the largest board.
    pub fn new(kind: ShipKind, start: Cell, direction: Direction) -> Option<Self> {
        Span::new(start, direction, kind.length()).map(|span| Self { kind, span })
    }

    /// A ship on a span that is known to have its length.
    pub(crate) fn on(kind: ShipKind, span: Span) -> Self {
        debug_assert_eq!(kind.length(), span.length());
        Self { kind, span }
    }

    /// The ship's letter and length.
    pub fn kind(self) -> ShipKind {
        self.kind
    }

    /// Where the ship lies.
    pub fn span(self) -> Span {
        self.span
    }

    /// Whether each of the ship's cells is in the set.
    pub(crate) fn lies_within(self, cells: &CellSet) -> bool {
        self.span.cells().all(|cell| cells.contains(cell))
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.kind.letter(), self.span)
    }
}
