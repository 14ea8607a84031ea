//! The dimensions of a board.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellError, Direction, Span};

/// The rows and columns of a board, each from 1 to 26.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

/// Why there is no board of some size.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not `ROWSxCOLS`.
    #[error("`{}` is not a board size; write ROWSxCOLS, such as 10x10", .0.escape_debug())]
    Malformed(String),
    /// A side is zero or too long.
    #[error("a board has from 1 to 26 rows and columns, not {0}")]
    Side(usize),
}

impl Size {
    /// The most rows or columns that a board can have.
    pub(crate) const MAX_SIDE: usize = 26;
    pub(crate) const LARGEST: Self = Self::square(Self::MAX_SIDE as u8);

    /// A board of so many rows and columns.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let side = |length| match length {
            1..=Self::MAX_SIDE => Ok(length as u8),
            _ => Err(SizeError::Side(length)),
        };
        Ok(Self { rows: side(rows)?, cols: side(cols)? })
    }

    pub(super) const fn square(side: u8) -> Self {
        Self { rows: side, cols: side }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether the cell is on this board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows() && cell.col() < self.cols()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows()).flat_map(move |row| (0..self.cols()).map(move |col| Cell::at(row, col)))
    }

    /// Reads a cell in any spelling, and refuses one that is off this board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, CellError> {
        Cell::parse_within(text, self)
    }

    /// The cells of this board that share an edge with `cell`.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| cell.offset(down, right))
            .filter(move |&neighbour| self.contains(neighbour))
    }

    /// Every place on this board for a ship of this length.
    pub(crate) fn spans(self, length: usize) -> impl Iterator<Item = Span> {
        let directions = &[Direction::East, Direction::South][..length.min(2)];
        let from = move |cell| directions.iter().filter_map(move |&to| Span::new(cell, to, length));
        self.cells().flat_map(from).filter(move |span| self.contains(span.end()))
    }

    /// How many cells lie between this one and the nearest edge.
    pub(crate) fn depth_of(self, cell: Cell) -> usize {
        let inset = |at: usize, side: usize| at.min(side - 1 - at);
        inset(cell.row(), self.rows()).min(inset(cell.col(), self.cols()))
    }

    /// The board with its rows as columns.
    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The cell's place in [`Size::cells`].
    pub(crate) fn index_of(self, cell: Cell) -> usize {
        cell.row() * self.cols() + cell.col()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let malformed = || SizeError::Malformed(text.to_owned());
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
        let side = |side: &str| side.trim().parse().map_err(|_| malformed());
        Self::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_rows_then_columns_up_to_26() {
        let size: Size = "7X12".parse().unwrap();
        assert_eq!((size.rows(), size.cols()), (7, 12));
        assert_eq!("27x3".parse::<Size>(), Err(SizeError::Side(27)));
        assert_eq!("3x0".parse::<Size>(), Err(SizeError::Side(0)));
        assert_eq!("ten".parse::<Size>(), Err(SizeError::Malformed("ten".into())));
    }
}
