//! What the sweep is charged against its budget.
//!
//! The prices decide which positions are exact, and so how seeded games go. They therefore stay as
//! they are when the sweep gets quicker or smaller.

use super::usage::{LANES, LaneSet};

/// The steps to number and store a new outline.
pub const NODE_WORK: u64 = 60;
pub const NODE_BYTES: u64 = 32;
pub const EDGE_BYTES: u64 = 8;
/// The counts that a cell is charged for beyond its outlines'.
const CELL_COUNTS: u64 = LANES as u64 + 8;

/// The steps for an edge out of these lanes, from finding it to the end of the passes.
#[inline]
pub fn edge_work(words: usize, lanes: LaneSet) -> u64 {
    50 + 8 * words as u64 + 2 * u64::from(lanes.count_ones())
}

/// What an outline takes until the sweep has passed it.
pub const fn outline_bytes(words: usize) -> u64 {
    3 * (8 * words as u64 + 16)
}

/// What a node's counts are expected to take, until it is known which of its lanes are live.
#[inline]
pub fn lane_bytes(lanes: LaneSet) -> u64 {
    u64::from(lanes.count_ones()) * size_of::<f64>() as u64
}

/// The passes are charged for each outline's counts from its first live lane to its last.
pub struct Extents {
    by_cell: Vec<u64>,
    /// For each cell, the furthest first free cell that a move at it leaves.
    furthest: Vec<usize>,
}

impl Extents {
    pub fn new(furthest: Vec<usize>) -> Self {
        Self { by_cell: vec![0; furthest.len()], furthest }
    }

    /// Takes in an outline, by its first free cell.
    #[inline]
    pub fn add(&mut self, cell: usize, live: LaneSet) {
        if let Some(last) = live.checked_ilog2() {
            let counts = &mut self.by_cell[cell];
            *counts = CELL_COUNTS.max(*counts) + u64::from(last + 1 - live.trailing_zeros());
        }
    }

    /// The most that the outlines from some cell on take, with those that are within reach of the
    /// moves so far counted twice.
    pub fn bytes(&self) -> u64 {
        let (mut to_come, mut horizon, mut most) = (self.by_cell.iter().sum::<u64>(), 0, 0);
        for (cell, &furthest) in self.furthest.iter().enumerate() {
            horizon = furthest.max(horizon);
            most = most.max(to_come + self.by_cell[cell..=horizon].iter().sum::<u64>());
            to_come -= self.by_cell[cell];
        }
        most * size_of::<f64>() as u64
    }
}
