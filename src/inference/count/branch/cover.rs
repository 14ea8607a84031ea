//! Sums over the cells and edges that ships cover.
//!
//! Two rectangles overlap exactly when `cells - edges + blocks` is 1 for what they share, and
//! otherwise it is 0; an edge joins two neighbouring cells, and a block is 2x2. Under `touch=any`
//! a ship is one cell thick and has no blocks. Under `touch=none` it is `GROWN` by a cell to the
//! right and down, on a board grown likewise, and then touching is overlapping.
//!
//! Planes are indexed by cell, row by row. A run from a legal start never wraps to the next row,
//! so nothing here needs to know where rows end.

use super::lanes::{Lane, Lanes};

/// A value for each way to run from a cell: east, then south.
pub type ByDirection<L> = [Lanes<L>; 2];

/// A value for a cell, for its edges to the east and south, and for the block that it starts.
#[derive(Clone, Copy)]
pub struct Elements<L> {
    pub cell: Lanes<L>,
    pub edge: ByDirection<L>,
    pub block: Lanes<L>,
}

impl<L: Lane> Elements<L> {
    pub const ZERO: Self = Self { cell: Lanes::ZERO, edge: [Lanes::ZERO; 2], block: Lanes::ZERO };

    #[inline(always)]
    pub fn combine(&self, other: &Self, with: impl Fn(Lanes<L>, Lanes<L>) -> Lanes<L>) -> Self {
        Self {
            cell: with(self.cell, other.cell),
            edge: [with(self.edge[0], other.edge[0]), with(self.edge[1], other.edge[1])],
            block: with(self.block, other.block),
        }
    }

    /// Leaves the block alone where there are none, which saves a quarter of the writes.
    #[inline(always)]
    pub fn set<const GROWN: bool>(&mut self, value: Self) {
        (self.cell, self.edge) = (value.cell, value.edge);
        if GROWN {
            self.block = value.block;
        }
    }
}

/// Two running totals in each direction. For [`spread`] they are the ships that reach a cell and
/// those that go on past it; for [`accumulate`], the signed sums up to a cell and past it.
#[derive(Clone, Copy)]
pub struct Running<L> {
    to: ByDirection<L>,
    past: ByDirection<L>,
}

impl<L: Lane> Running<L> {
    pub const ZERO: Self = Self { to: [Lanes::ZERO; 2], past: [Lanes::ZERO; 2] };
}

/// The shape of the planes, and of one ship on them.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The index step of one cell east, and of one cell south.
    pub steps: [usize; 2],
    /// The edges along the ship, grown or not.
    pub reach: usize,
}

/// `read` of the entry `back` places before `at`, or zero off the top of the board.
#[inline(always)]
fn before<T, L: Lane>(
    plane: &[T],
    at: usize,
    back: usize,
    read: impl Fn(&T) -> Lanes<L>,
) -> Lanes<L> {
    match plane.get(at.wrapping_sub(back)) {
        Some(entry) => read(entry),
        None => Lanes::ZERO,
    }
}

/// Gives `emit`, for each cell, the total weight of the placements that cover each of its elements.
#[inline(always)]
pub fn spread<L: Lane, const GROWN: bool>(
    weights: &[ByDirection<L>],
    Shape { steps, reach }: Shape,
    scratch: &mut [Running<L>],
    mut emit: impl FnMut(usize, Elements<L>),
) {
    for at in 0..weights.len() {
        let mut here = Running::ZERO;
        for way in 0..2 {
            here.to[way] = before(scratch, at, steps[way], |run| run.past[way]) + weights[at][way];
            here.past[way] = here.to[way] - before(weights, at, reach * steps[way], |w| w[way]);
        }
        let mut covered =
            Elements { cell: here.to[0] + here.to[1], edge: here.past, block: Lanes::ZERO };
        scratch[at].past = here.past;
        if GROWN {
            scratch[at].to = here.to;
            // A grown ship also covers the line beside its own, and the rungs between the two.
            for (way, across) in [(0, 1), (1, 0)] {
                let beside = steps[across];
                covered.cell = covered.cell + before(scratch, at, beside, |run| run.to[way]);
                covered.edge[way] = covered.edge[way]
                    + before(scratch, at, beside, |run| run.past[way])
                    + here.to[across];
            }
            covered.block = here.past[0] + here.past[1];
        }
        emit(at, covered);
    }
}

/// Prepares [`gather`]: running signed sums of the field, along each line that a ship can lie on.
#[inline(always)]
pub fn accumulate<L: Lane, const GROWN: bool>(
    field: &[Elements<L>],
    steps: [usize; 2],
    sums: &mut [Running<L>],
) {
    for (at, here) in field.iter().enumerate() {
        for (way, across) in [(0, 1), (1, 0)] {
            let (mut cell, mut edge) = (here.cell, here.edge[way]);
            if GROWN && let Some(beside) = field.get(at + steps[across]) {
                cell = cell + beside.cell - here.edge[across];
                edge = edge + beside.edge[way] - here.block;
            }
            let to = before(sums, at, steps[way], |sum| sum.past[way]) + cell;
            (sums[at].to[way], sums[at].past[way]) = (to, to - edge);
        }
    }
}

/// The signed sum of a field over the elements of the placement that starts at `at`.
#[inline(always)]
pub fn gather<L: Lane>(sums: &[Running<L>], shape: Shape, at: usize, way: usize) -> Lanes<L> {
    let step = shape.steps[way];
    sums[at + shape.reach * step].to[way] - before(sums, at, step, |sum| sum.past[way])
}
