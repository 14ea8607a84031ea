//! The ways in which one place for a ship is like another, so that a habit can show in few games.

use crate::rules::{Cell, Direction, Size, Span};

/// A way to sort spans into classes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    Direction,
    /// Along the edge, against it, one cell in, or further in.
    Edge,
    /// Near a corner, or not.
    Corner,
    /// How far from the centre the furthest cell lies.
    Ring,
    /// Whether it crosses a diagonal.
    Diagonal,
    /// The zone of its middle, on a board cut into so many bands of rows and of columns.
    Zone(usize, usize),
    /// The row or column that it lies along.
    Line,
    /// The span itself.
    Place,
}

/// Whether a habit is the whole fleet's, or each length has its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Fleet,
    Length,
}

/// The habits that are looked for.
pub const HABITS: [(Aspect, Scope); 17] = [
    (Aspect::Direction, Scope::Fleet),
    (Aspect::Edge, Scope::Fleet),
    (Aspect::Corner, Scope::Fleet),
    (Aspect::Ring, Scope::Fleet),
    (Aspect::Diagonal, Scope::Fleet),
    (Aspect::Zone(2, 1), Scope::Fleet),
    (Aspect::Zone(1, 2), Scope::Fleet),
    (Aspect::Zone(5, 1), Scope::Fleet),
    (Aspect::Zone(1, 5), Scope::Fleet),
    (Aspect::Zone(2, 2), Scope::Fleet),
    (Aspect::Zone(5, 5), Scope::Fleet),
    (Aspect::Line, Scope::Fleet),
    (Aspect::Direction, Scope::Length),
    (Aspect::Edge, Scope::Length),
    (Aspect::Zone(2, 2), Scope::Length),
    (Aspect::Zone(5, 5), Scope::Length),
    (Aspect::Place, Scope::Length),
];

impl Aspect {
    pub fn class_of(self, size: Size, span: Span) -> usize {
        let (start, end, rows, cols) = (span.start(), span.end(), size.rows(), size.cols());
        let runs_down = span.direction() == Direction::South;
        let depths = || span.cells().map(|cell| size.depth_of(cell));
        let inset = |at: usize, side: usize| at.min(side - 1 - at);
        let insets = |cell: Cell| (inset(cell.row(), rows), inset(cell.col(), cols));
        match self {
            Self::Direction => runs_down.into(),
            Self::Edge if depths().all(|depth| depth == 0) => 0,
            Self::Edge => 1 + depths().fold(2, usize::min),
            Self::Corner => span.cells().map(insets).map(|(a, b)| a.max(b)).fold(3, usize::min),
            Self::Ring => depths().fold(usize::MAX, usize::min),
            Self::Diagonal => span.cells().map(insets).any(|(a, b)| a == b).into(),
            Self::Zone(down, across) => {
                let band = |first, last, side, bands| (first + last + 1) * bands / (2 * side);
                band(start.row(), end.row(), rows, down) * across
                    + band(start.col(), end.col(), cols, across)
            }
            Self::Line if runs_down => rows + start.col(),
            Self::Line => start.row(),
            Self::Place => 2 * size.index_of(start) + usize::from(runs_down),
        }
    }

    /// Where the spans of this one's class are, to follow "puts ships". It holds however the board
    /// is drawn, so it names cells and not sides.
    pub fn describe(self, size: Size, span: Span) -> String {
        let (class, start) = (self.class_of(size, span), span.start());
        match (self, class) {
            (Self::Direction, 0) => "along one letter, as from A1 to A3".into(),
            (Self::Direction, _) => "along one number, as from A1 to C1".into(),
            (Self::Edge, 0) => "along the edge".into(),
            (Self::Edge, 1) => "with one end at the edge".into(),
            (Self::Ring, 0) => "touching the edge".into(),
            (Self::Edge, 2) | (Self::Ring, 1) => "one cell in from the edge".into(),
            (Self::Edge, _) => "well away from the edge".into(),
            (Self::Ring, _) => format!("{class} cells in from the edge"),
            (Self::Corner, 0) => "in a corner".into(),
            (Self::Corner, 1 | 2) => "near a corner".into(),
            (Self::Corner, _) => "away from the corners".into(),
            (Self::Diagonal, 0) => "clear of the diagonals".into(),
            (Self::Diagonal, _) => "on a diagonal".into(),
            (Self::Line, _) if class < size.rows() => format!("along line {}", start.row_letter()),
            (Self::Line, _) => format!("along line {}", start.col() + 1),
            (Self::Place, _) => format!("on {span}"),
            (Self::Zone(..), _) => {
                let in_zone = |cell: &Cell| self.class_of(size, (*cell).into()) == class;
                let mut cells = size.cells().filter(in_zone);
                let first = cells.next().unwrap_or(start);
                format!("between {first} and {}", cells.last().unwrap_or(first))
            }
        }
    }
}
