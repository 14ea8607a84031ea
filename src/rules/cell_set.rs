//! A set of cells.

use std::fmt;

use super::{Cell, Size};

/// Any set of cells, on a board of any size.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    rows: [u32; Size::MAX_SIDE],
}

impl CellSet {
    /// Whether the cell is in the set.
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.col() & 1 == 1
    }

    /// Adds the cell, and says whether it was new.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.rows[cell.row()] |= 1 << cell.col();
        is_new
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        self.rows.into_iter().enumerate().flat_map(|(row, mut cols)| {
            std::iter::from_fn(move || {
                let lowest = (cols != 0).then(|| cols.trailing_zeros() as usize)?;
                cols &= cols - 1;
                Some(Cell::at(row, lowest))
            })
        })
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
