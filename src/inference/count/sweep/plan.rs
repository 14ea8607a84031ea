//! The choices that a sweep is free to make.

use super::usage::LANES;
use crate::inference::problem::Problem;
use crate::rules::Direction;

/// About 3 MB of counts.
pub const ROOMY: u32 = 100_000;

/// How a sweep is laid out, which changes its cost and never its result.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    /// East goes row by row, and south column by column.
    pub along: Direction,
    pub most_lanes: usize,
    /// The chunks of counts up to which it is not worth counting any twice to save room.
    pub roomy: u32,
}

impl Plan {
    /// Outlines multiply with the length of the line that is swept, so it takes the shorter side.
    pub fn usual<const W: usize>(problem: &Problem<W>) -> Self {
        let size = problem.geometry.size;
        let along = if size.cols() > size.rows() { Direction::South } else { Direction::East };
        Self { along, most_lanes: LANES, roomy: ROOMY }
    }
}
