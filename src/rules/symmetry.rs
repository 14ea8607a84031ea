//! The flips and turns that map a board onto itself.

use super::{Answer, Cell, Shot, Size, Span};

/// One of a board's symmetries: eight if it is square, otherwise four.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    size: Size,
    transposes: bool,
    flips_rows: bool,
    flips_cols: bool,
}

impl Symmetry {
    /// Each of them, beginning with the one that changes nothing.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..if size.rows() == size.cols() { 8 } else { 4 }).map(move |bits| Self {
            size,
            transposes: bits & 4 != 0,
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
        })
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        if self.transposes {
            Self { flips_rows: self.flips_cols, flips_cols: self.flips_rows, ..self }
        } else {
            self
        }
    }

    /// Where a cell of the board goes.
    pub fn cell(self, cell: Cell) -> Cell {
        let flip = |at, side: usize, flips| if flips { side - 1 - at } else { at };
        let row = flip(cell.row(), self.size.rows(), self.flips_rows);
        let col = flip(cell.col(), self.size.cols(), self.flips_cols);
        if self.transposes { Cell::at(col, row) } else { Cell::at(row, col) }
    }

    /// Where a span of the board goes.
    pub fn span(self, span: Span) -> Span {
        Span::between(self.cell(span.start()), self.cell(span.end())).unwrap_or(span)
    }

    /// Where a shot goes, with the span in its answer.
    pub fn shot(self, Shot { cell, answer }: Shot) -> Shot {
        let answer = match answer {
            Answer::Sunk(ship, Some(span)) => Answer::Sunk(ship, Some(self.span(span))),
            other => other,
        };
        Shot { cell: self.cell(cell), answer }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_symmetry_is_distinct_and_undone_by_its_inverse() {
        for (size, distinct) in [("5x5", 8), ("4x6", 4)] {
            let size: Size = size.parse().unwrap();
            let all = || Symmetry::all(size);
            let images: BTreeSet<Cell> =
                all().map(|symmetry| symmetry.cell(Cell::at(0, 1))).collect();
            assert_eq!(images.len(), distinct);
            for symmetry in all() {
                assert!(
                    size.cells().all(|cell| symmetry.inverse().cell(symmetry.cell(cell)) == cell)
                );
            }
        }
    }
}
