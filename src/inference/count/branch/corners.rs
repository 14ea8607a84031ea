//! What `touch=corners` changes in the [`trio`](super::trio) formula.
//!
//! Two ships touch diagonally when their grown shapes share one cell, which is a corner of one and
//! the opposite corner of the other. Such pairs are taken back out of every sum of overlaps. If
//! three grown ships overlap pairwise and two of them touch like that, the third covers that same
//! cell. So all that changes for three ships can also be summed cell by cell.

use super::lanes::Lanes;

/// A value for each corner of a ship that a cell can be: north-west, north-east, south-west and
/// south-east. So the opposite of corner `n` is `3 - n`.
#[derive(Clone, Copy)]
pub struct Corners<L>(pub [L; 4]);

/// One ship's candidates on one cell.
#[derive(Clone, Copy)]
pub struct OnCell<'a, L> {
    pub all: L,
    pub by_corner: &'a Corners<L>,
}

impl<L: Lanes> Corners<L> {
    pub const ZERO: Self = Self([L::ZERO; 4]);

    /// For a ship with each corner here, takes away the `others` that it touches only here.
    #[inline(always)]
    pub fn minus_opposite(mut self, others: Self) -> Self {
        for corner in 0..4 {
            self.0[corner] = self.0[corner] - others.0[3 - corner];
        }
        self
    }

    /// The pairs of B and C on a cell that make no triangle of collisions with a third ship on it:
    /// those that touch each other only here, and for each corner the further ones of which either
    /// touches only that corner.
    #[inline(always)]
    pub fn false_triangles(b: OnCell<'_, L>, c: OnCell<'_, L>) -> (L, Self) {
        let (mut with_any_ship, mut further) = (L::ZERO, Self::ZERO);
        for corner in 0..4 {
            let (b_alike, b_opposite) = (b.by_corner.0[corner], b.by_corner.0[3 - corner]);
            let (c_alike, c_opposite) = (c.by_corner.0[corner], c.by_corner.0[3 - corner]);
            with_any_ship = with_any_ship + b_alike * c_opposite;
            further.0[corner] =
                b_opposite * (c.all - c_alike) + c_opposite * (b.all - b_alike - b_opposite);
        }
        (with_any_ship, further)
    }

    /// The corners at the first and last cell of a ship that runs this way, on each of its two lines.
    #[inline(always)]
    pub fn ends(self, way: usize) -> [[L; 2]; 2] {
        let Self(corners) = self;
        [[corners[0], corners[1 + way]], [corners[2 - way], corners[3]]]
    }
}
