//! Sets of placements for a ship of one length, and the geometry that builds them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::bits::{Bits, set_operators};
use crate::random::Random;
use crate::rules::{Cell, Direction, Size, Span, Touch};

/// A band of rows or columns may end one past the largest board, where a ship's surroundings do.
const BANDS: usize = Size::MAX_SIDE + 2;

/// A set of placements for a ship of one length, by the cell that each starts on.
/// A one-cell ship only runs east.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placements<const W: usize> {
    pub east: Bits<W>,
    pub south: Bits<W>,
}

/// One member of a [`Placements`]: twice the index of its first cell, plus one if it runs south.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub usize);

impl Slot {
    #[inline]
    pub fn new(start: usize, direction: Direction) -> Self {
        Self(2 * start + usize::from(direction == Direction::South))
    }

    #[inline]
    pub fn start(self) -> usize {
        self.0 / 2
    }

    #[inline]
    pub fn direction(self) -> Direction {
        if self.0.is_multiple_of(2) { Direction::East } else { Direction::South }
    }
}

impl<const W: usize> Placements<W> {
    pub const EMPTY: Self = Self { east: Bits::EMPTY, south: Bits::EMPTY };

    #[inline]
    pub fn single(slot: Slot) -> Self {
        let start = Bits::single(slot.start());
        match slot.direction() {
            Direction::East => Self { east: start, ..Self::EMPTY },
            Direction::South => Self { south: start, ..Self::EMPTY },
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.east | self.south).is_empty()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.east.len() + self.south.len()
    }

    /// The first placement: row by row, east before south.
    #[inline]
    pub fn first(&self) -> Option<Slot> {
        let start = (self.east | self.south).first()?;
        let direction = if self.east.contains(start) { Direction::East } else { Direction::South };
        Some(Slot::new(start, direction))
    }

    /// One of the placements, each as likely.
    #[inline]
    pub fn pick(&self, random: &mut Random) -> Option<Slot> {
        let rank = random.below(self.len());
        Some(match rank.checked_sub(self.east.len()) {
            None => Slot::new(self.east.nth(rank)?, Direction::East),
            Some(rank) => Slot::new(self.south.nth(rank)?, Direction::South),
        })
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<Slot> {
        let slot = self.first()?;
        *self -= Self::single(slot);
        Some(slot)
    }

    /// The placements, row by row and east before south.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Slot> + Clone {
        std::iter::from_fn(move || self.pop_first())
    }

    #[inline]
    fn wordwise(self, other: Self, combine: impl Fn(u64, u64) -> u64 + Copy) -> Self {
        Self {
            east: self.east.wordwise(other.east, combine),
            south: self.south.wordwise(other.south, combine),
        }
    }
}

set_operators!(Placements);

/// Answers questions about placements on one board in a few word operations each.
///
/// The starts of the ships that reach into a rectangle form a rectangle too, and any rectangle is
/// a band of rows cut by a band of columns. The sets that [`Geometry::covering`] and
/// [`Geometry::colliding`] return may hold starts too near the edge: they are masks for candidates.
#[derive(Debug, Clone)]
pub struct Geometry<const W: usize> {
    pub size: Size,
    pub touch: Touch,
    cells: Vec<Cell>,
    rows_before: [Bits<W>; BANDS],
    cols_before: [Bits<W>; BANDS],
}

impl<const W: usize> Geometry<W> {
    pub fn new(size: Size, touch: Touch) -> Self {
        debug_assert!(size.area() <= 64 * W);
        let cells: Vec<Cell> = size.cells().collect();
        let mut rows_before = [Bits::EMPTY; BANDS];
        let mut cols_before = rows_before;
        for (index, cell) in cells.iter().enumerate() {
            rows_before[cell.row() + 1] |= Bits::single(index);
            cols_before[cell.col() + 1] |= Bits::single(index);
        }
        for band in 1..BANDS {
            rows_before[band] |= rows_before[band - 1];
            cols_before[band] |= cols_before[band - 1];
        }
        Self { size, touch, cells, rows_before, cols_before }
    }

    /// Every cell of the board.
    pub fn board(&self) -> Bits<W> {
        self.rows_before[self.size.rows()]
    }

    pub fn bits_of(&self, cells: impl IntoIterator<Item = Cell>) -> Bits<W> {
        cells.into_iter().map(|cell| self.size.index_of(cell)).collect()
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    #[inline]
    pub fn span(&self, slot: Slot, length: usize) -> Span {
        Span::at(self.cell(slot.start()), slot.direction(), length)
    }

    #[inline]
    pub fn slot(&self, span: Span) -> Slot {
        Slot::new(self.size.index_of(span.start()), span.direction())
    }

    /// The cells of a span.
    #[inline]
    pub fn cells_of(&self, span: Span) -> Bits<W> {
        self.around(span, (0, 0), (0, 0))
    }

    /// The cells that a ship on `span` closes to every other ship, its own included.
    #[inline]
    pub fn closed_by(&self, span: Span) -> Bits<W> {
        match self.touch {
            Touch::Any => self.cells_of(span),
            Touch::Corners => self.around(span, (1, 1), (0, 0)) | self.around(span, (0, 0), (1, 1)),
            Touch::None => self.around(span, (1, 1), (1, 1)),
        }
    }

    /// The span's cells, widened by `(before, after)` rows and columns and cut to the board.
    #[inline(always)]
    pub fn around(&self, span: Span, rows: (usize, usize), cols: (usize, usize)) -> Bits<W> {
        let band = |before: &[Bits<W>; BANDS], first: usize, last: usize, (back, on)| {
            before[last + on + 1] - before[first.saturating_sub(back)]
        };
        let (start, end) = (span.start(), span.end());
        band(&self.rows_before, start.row(), end.row(), rows)
            & band(&self.cols_before, start.col(), end.col(), cols)
    }

    /// The placements of a ship of this length that lie wholly on `cells`.
    pub fn within(&self, length: usize, cells: Bits<W>) -> Placements<W> {
        let runs = |step| (1..length).fold(cells, |starts, _| cells & starts.lowered(step));
        let no_wrap = self.cols_before[(self.size.cols() + 1).saturating_sub(length)];
        let south = if length > 1 { runs(self.size.cols()) } else { Bits::EMPTY };
        Placements { east: runs(1) & no_wrap, south }
    }

    /// The cells that at least one of the placements covers.
    #[inline]
    pub fn covered(&self, length: usize, placements: Placements<W>) -> Bits<W> {
        let runs = |starts, step| {
            (1..length).fold(starts, |cells: Bits<W>, _| starts | cells.raised(step))
        };
        runs(placements.east, 1) | runs(placements.south, self.size.cols())
    }

    /// The placements of a ship of this length that cover the cell.
    #[inline]
    pub fn covering(&self, length: usize, cell: Cell) -> Placements<W> {
        self.reaching(length, cell.into(), 0, 0)
    }

    /// The placements of a ship of this length that a ship on `span` rules out.
    #[inline]
    pub fn colliding(&self, length: usize, span: Span) -> Placements<W> {
        match self.touch {
            Touch::Any => self.reaching(length, span, 0, 0),
            Touch::Corners => self.reaching(length, span, 1, 0) | self.reaching(length, span, 0, 1),
            Touch::None => self.reaching(length, span, 1, 1),
        }
    }

    /// The placements that come within so many rows and columns of the span.
    #[inline]
    fn reaching(&self, length: usize, span: Span, rows: usize, cols: usize) -> Placements<W> {
        Placements {
            east: self.around(span, (rows, rows), (cols + length - 1, cols)),
            south: self.around(span, (rows + length - 1, rows), (cols, cols)),
        }
    }
}
