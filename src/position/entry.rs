//! One reported answer, and its place among the others.

use std::fmt;

use crate::rules::Shot;

/// Starts a line of a log that has no place in the order of shots.
pub(crate) const MARK_KEYWORD: &str = "mark";

/// Whether an entry has a place in the order of shots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sequence {
    /// A shot of a log: it came after the entries before it.
    InOrder,
    /// A later shot of a volley: it was named before the entry before it was answered.
    SameVolley,
    /// A mark on a grid: it came at some time before every shot in order.
    Unordered,
}

/// One answer that a person reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The cell and what was said about it.
    pub shot: Shot,
    /// Whether its place among the entries means anything.
    pub sequence: Sequence,
}

impl Entry {
    /// The entries of shots that were fired together.
    pub fn volley(shots: &[Shot]) -> impl Iterator<Item = Self> {
        let sequence = |index| if index == 0 { Sequence::InOrder } else { Sequence::SameVolley };
        shots.iter().enumerate().map(move |(index, &shot)| Self { shot, sequence: sequence(index) })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sequence {
            Sequence::InOrder | Sequence::SameVolley => self.shot.fmt(f),
            Sequence::Unordered => write!(f, "{MARK_KEYWORD} {}", self.shot),
        }
    }
}
