//! A straight run of cells: where a ship lies.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellError, Touch};

/// The way a ship runs from its top or left end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row, to the right.
    East,
    /// Down a column.
    South,
}

impl Direction {
    /// The other direction.
    pub fn turned(self) -> Self {
        match self {
            Self::East => Self::South,
            Self::South => Self::East,
        }
    }
}

/// A straight run of one or more cells, written `B2-B5`.
///
/// Spans order by their first cell, then east before south. A one-cell span always runs east.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    start: Cell,
    end: Cell,
}

/// Why two ends, or some text, do not make a span.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpanError {
    /// The text is not two cells joined by a dash.
    #[error("`{}` is not a span; write its two ends, such as B2-B5", .0.escape_debug())]
    Malformed(String),
    /// One end is not a cell.
    #[error(transparent)]
    End(#[from] CellError),
    /// The ends share neither a row nor a column.
    #[error("{0} and {1} are not in one row or column")]
    Diagonal(Cell, Cell),
}

impl Span {
    /// The span of `length` cells from `start`, unless it is empty or leaves the largest board.
    pub fn new(start: Cell, direction: Direction, length: usize) -> Option<Self> {
        let reach = isize::try_from(length.checked_sub(1)?).ok()?;
        let end = match direction {
            Direction::East => start.offset(0, reach),
            Direction::South => start.offset(reach, 0),
        }?;
        Some(Self { start, end })
    }

    /// Like [`Span::new`], for a span that is known to be on a board.
    pub(crate) fn at(start: Cell, direction: Direction, length: usize) -> Self {
        let end = match direction {
            Direction::East => Cell::at(start.row(), start.col() + length - 1),
            Direction::South => Cell::at(start.row() + length - 1, start.col()),
        };
        Self { start, end }
    }

    /// The different spans of `length` cells from `start`.
    pub(crate) fn both_ways(start: Cell, length: usize) -> impl Iterator<Item = Self> {
        let ways = [Direction::East, Direction::South].into_iter().take(length);
        ways.filter_map(move |way| Self::new(start, way, length))
    }

    /// The span with these two ends, given in either order.
    pub fn between(one: Cell, other: Cell) -> Result<Self, SpanError> {
        if one.row() != other.row() && one.col() != other.col() {
            return Err(SpanError::Diagonal(one, other));
        }
        Ok(Self { start: one.min(other), end: one.max(other) })
    }

    /// The top or left end.
    pub fn start(self) -> Cell {
        self.start
    }

    /// The bottom or right end.
    pub fn end(self) -> Cell {
        self.end
    }

    /// The way the span runs.
    pub fn direction(self) -> Direction {
        if self.start.row() == self.end.row() { Direction::East } else { Direction::South }
    }

    /// The number of cells.
    pub fn length(self) -> usize {
        (self.end.row() - self.start.row()) + (self.end.col() - self.start.col()) + 1
    }

    /// The cells, from the start.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let down = usize::from(self.direction() == Direction::South);
        let (row, col) = (self.start.row(), self.start.col());
        (0..self.length()).map(move |step| Cell::at(row + step * down, col + step * (1 - down)))
    }

    /// Whether the span covers the cell.
    pub fn contains(self, cell: Cell) -> bool {
        (self.start.row()..=self.end.row()).contains(&cell.row())
            && (self.start.col()..=self.end.col()).contains(&cell.col())
    }

    /// The span with its rows as columns.
    pub(crate) fn transposed(self) -> Self {
        let transpose = |cell: Cell| Cell::at(cell.col(), cell.row());
        Self { start: transpose(self.start), end: transpose(self.end) }
    }

    /// Whether two ships on these spans would overlap, or lie closer than `touch` allows.
    pub(crate) fn collides(self, other: Self, touch: Touch) -> bool {
        let gap = |axis: fn(Cell) -> usize| {
            let first_end = axis(self.end).min(axis(other.end));
            axis(self.start).max(axis(other.start)).saturating_sub(first_end)
        };
        let (rows, cols) = (gap(Cell::row), gap(Cell::col));
        match touch {
            Touch::Any => rows + cols == 0,
            Touch::Corners => rows + cols <= 1,
            Touch::None => rows.max(cols) <= 1,
        }
    }
}

impl From<Cell> for Span {
    fn from(cell: Cell) -> Self {
        Self { start: cell, end: cell }
    }
}

impl FromStr for Span {
    type Err = SpanError;

    fn from_str(text: &str) -> Result<Self, SpanError> {
        // A cell may itself hold a dash (`B-2-B-5`), so the ends meet at the first or the second.
        let mut error = SpanError::Malformed(text.to_owned());
        for (at, dash) in text.match_indices(['-', '–', '—']).take(2) {
            match (text[..at].parse(), text[at + dash.len()..].parse()) {
                (Ok(one), Ok(other)) => return Self::between(one, other),
                (Ok(_), Err(cause)) | (Err(cause), Ok(_)) => error = SpanError::End(cause),
                (Err(_), Err(_)) => {}
            }
        }
        Err(error)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.start, self.end)
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(text: &str) -> Span {
        text.parse().unwrap()
    }

    #[test]
    fn either_end_may_come_first() {
        assert_eq!(span("e2-b2").to_string(), "B2-E2");
        assert_eq!(span("B-2-B-5").length(), 4);
        assert_eq!(span("C7-C7").direction(), Direction::East);
        assert!(matches!("A1-B2".parse::<Span>(), Err(SpanError::Diagonal(..))));
    }

    #[test]
    fn each_touch_rule_keeps_ships_further_apart() {
        let collisions = |other| -> Vec<bool> {
            Touch::ALL.iter().map(|&touch| span("B2-B4").collides(span(other), touch)).collect()
        };
        assert_eq!(collisions("A3-C3"), [true, true, true]);
        assert_eq!(collisions("C4-D4"), [false, true, true]);
        assert_eq!(collisions("C5-C6"), [false, false, true]);
        assert_eq!(collisions("B6-B7"), [false, false, false]);
    }
}
