//! What the touch rule makes of a ship, so that two ships collide exactly when their shapes overlap.
//!
//! The sums are compiled once for each shape.

pub trait Shape {
    /// Whether the ship is grown by a cell to the right and down, on a board grown likewise.
    const GROWN: bool;
    /// Whether two grown ships that share only a corner do not count as overlapping.
    const ROUNDED: bool;
}

/// For `touch=any`.
pub struct Bare;
/// For `touch=none`.
pub struct Grown;
/// For `touch=corners`.
pub struct Rounded;

impl Shape for Bare {
    const GROWN: bool = false;
    const ROUNDED: bool = false;
}

impl Shape for Grown {
    const GROWN: bool = true;
    const ROUNDED: bool = false;
}

impl Shape for Rounded {
    const GROWN: bool = true;
    const ROUNDED: bool = true;
}
