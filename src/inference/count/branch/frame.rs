//! Where placements lie in a plane, which has an entry for each cell and each way to run from it.
//!
//! Cells go row by row, and a `way` is 0 for east and 1 for south. Where ships are
//! [grown](super::shape::Shape::GROWN), so is the board.

use crate::inference::placements::Geometry;
use crate::rules::{Cell, Touch};

#[derive(Clone, Copy)]
pub struct Frame {
    pub touch: Touch,
    pub rows: usize,
    pub cols: usize,
}

/// The entries at the two ends of a placement, each as twice its cell plus the way.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: usize,
    pub last: usize,
}

impl Frame {
    pub fn of<const W: usize>(geometry: &Geometry<W>) -> Self {
        let Geometry { size, touch, .. } = *geometry;
        let margin = usize::from(touch != Touch::Any);
        Self { touch, rows: size.rows() + margin, cols: size.cols() + margin }
    }

    pub fn plane<T: Clone>(self, entry: T) -> Vec<T> {
        vec![entry; self.rows * self.cols]
    }

    #[inline]
    pub fn run(self, start: Cell, way: usize, length: usize) -> Run {
        let first = 2 * (start.row() * self.cols + start.col()) + way;
        Run { first, last: first + 2 * self.reach(length)[way] }
    }

    /// How many cells after a ship's first its last comes, for each way.
    #[inline]
    pub fn reach(self, length: usize) -> [usize; 2] {
        let edges = length - 1 + usize::from(self.touch != Touch::Any);
        [edges, edges * self.cols]
    }
}
