//! A move between two outlines, in four bytes.

/// One of the choices at a node's cell, and the node that it leads to.
#[derive(Debug, Clone, Copy)]
pub struct Edge(u32);

impl Edge {
    /// Enough for water, and for each of 32 ships in both directions.
    const CHOICE_BITS: u32 = 7;
    /// More than any budget has memory for.
    pub const MOST_NODES: u32 = u32::MAX >> Self::CHOICE_BITS;

    #[inline]
    pub fn new(choice: usize, end: u32) -> Self {
        Self(end << Self::CHOICE_BITS | choice as u32)
    }

    #[inline]
    pub fn choice(self) -> usize {
        (self.0 % (1 << Self::CHOICE_BITS)) as usize
    }

    #[inline]
    pub fn end(self) -> usize {
        (self.0 >> Self::CHOICE_BITS) as usize
    }
}
