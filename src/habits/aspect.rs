//! The ways in which one place for a ship is like another, so that a habit can show in few games.

use crate::message::messages;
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

messages! {
    /// Where the spans of one class are. It holds however the board is drawn, so it names cells and
    /// not sides.
    pub enum Whereabouts in whereabouts {
        AlongLetter,
        AlongNumber,
        AlongEdge,
        EndAtEdge,
        Inset { cells: usize },
        AwayFromEdge,
        InCorner,
        NearCorner,
        AwayFromCorners,
        OffDiagonals,
        OnDiagonal,
        Line { first: Cell, last: Cell },
        On { span: Span },
        Between { first: Cell, last: Cell },
    }
}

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

    /// Where the spans of this one's class are.
    pub fn whereabouts(self, size: Size, span: Span) -> Whereabouts {
        let (class, start) = (self.class_of(size, span), span.start());
        match (self, class) {
            (Self::Direction, 0) => Whereabouts::AlongLetter,
            (Self::Direction, _) => Whereabouts::AlongNumber,
            (Self::Edge, 0) => Whereabouts::AlongEdge,
            (Self::Edge, 1) => Whereabouts::EndAtEdge,
            (Self::Edge, 2) => Whereabouts::Inset { cells: 1 },
            (Self::Edge, _) => Whereabouts::AwayFromEdge,
            (Self::Ring, cells) => Whereabouts::Inset { cells },
            (Self::Corner, 0) => Whereabouts::InCorner,
            (Self::Corner, 1 | 2) => Whereabouts::NearCorner,
            (Self::Corner, _) => Whereabouts::AwayFromCorners,
            (Self::Diagonal, 0) => Whereabouts::OffDiagonals,
            (Self::Diagonal, _) => Whereabouts::OnDiagonal,
            (Self::Line, row) if row < size.rows() => {
                Whereabouts::Line { first: Cell::at(row, 0), last: Cell::at(row, size.cols() - 1) }
            }
            (Self::Line, _) => Whereabouts::Line {
                first: Cell::at(0, start.col()),
                last: Cell::at(size.rows() - 1, start.col()),
            },
            (Self::Place, _) => Whereabouts::On { span },
            (Self::Zone(..), _) => {
                let in_zone = |cell: &Cell| self.class_of(size, (*cell).into()) == class;
                let mut cells = size.cells().filter(in_zone);
                let first = cells.next().unwrap_or(start);
                Whereabouts::Between { first, last: cells.last().unwrap_or(first) }
            }
        }
    }
}
