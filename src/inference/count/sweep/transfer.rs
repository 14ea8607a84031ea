//! The work of a pass, as lists of short vector operations.
//!
//! A pass waits mostly on memory. Listing the operations first leaves a loop with no branch to
//! mispredict, in which the processor can wait for many of them at once.

use std::ops::{Add, Mul};

use super::layer::{CHUNK, Layer};
use super::moves::Choice;
use super::usage::LaneSet;

/// The nodes whose operations are listed at a time, few enough to stay in the nearest cache.
const BATCH: usize = 32;

/// A number of ways: `f64` because it is quick in vectors, or an integer where that is not exact.
pub trait Ways:
    Copy + Default + From<u8> + From<u16> + Add<Output = Self> + Mul<Output = Self>
{
    /// The same whole number.
    fn widen(self) -> u128;
}

impl Ways for f64 {
    fn widen(self) -> u128 {
        self as u128
    }
}

impl Ways for u64 {
    fn widen(self) -> u128 {
        self.into()
    }
}

impl Ways for u128 {
    fn widen(self) -> u128 {
        self
    }
}

/// Up to [`CHUNK`] neighbouring lanes of one edge.
#[derive(Debug, Clone, Copy)]
pub struct Transfer {
    /// Where the lanes are among the counts of the edge's own layer.
    pub here: u32,
    /// Where they lead among the counts of the later one.
    pub there: u32,
    pub skips: u16,
    pub choice: u16,
    /// The lanes that take part, one bit each.
    members: u8,
    weight: u16,
}

impl Transfer {
    /// The choice's weight for each lane that takes part, and zero for the others. Multiplying by this
    /// is quicker than a masked load, which is slow to miss the cache.
    #[inline(always)]
    pub fn mask<T: Ways>(&self) -> [T; CHUNK] {
        let mut mask = [T::default(); CHUNK];
        for (factor, bit) in mask.iter_mut().zip(BITS[usize::from(self.members)]) {
            *factor = T::from(bit) * T::from(self.weight);
        }
        mask
    }
}

/// The bits of each byte, lowest first.
static BITS: [[u8; CHUNK]; 256] = {
    let (mut bits, mut index) = ([[0; CHUNK]; 256], 0);
    while index < 256 * CHUNK {
        bits[index / CHUNK][index % CHUNK] = ((index / CHUNK) >> (index % CHUNK) & 1) as u8;
        index += 1;
    }
    bits
};

/// The counts from `start`, each times its factor.
#[inline(always)]
pub fn times<T: Ways>(counts: &[T], start: u32, mut factors: [T; CHUNK]) -> [T; CHUNK] {
    for (factor, &count) in factors.iter_mut().zip(&counts[start as usize..][..CHUNK]) {
        *factor = *factor * count;
    }
    factors
}

/// Adds to the counts from `start`.
#[inline(always)]
pub fn add<T: Ways>(counts: &mut [T], start: u32, more: [T; CHUNK]) {
    for (count, more) in counts[start as usize..][..CHUNK].iter_mut().zip(more) {
        *count = *count + more;
    }
}

/// Hands `run` every transfer between a layer and the `later` ones, a batch at a time.
#[inline(always)]
pub fn for_each_batch(layer: &Layer, later: &[Layer], mut run: impl FnMut(&[Transfer])) {
    let mut batch = Vec::new();
    for nodes in layer.nodes.chunks(BATCH) {
        batch.clear();
        for node in nodes {
            for edge in node.edges_in(&layer.edges) {
                let (Choice { spend, weight, .. }, next) =
                    (&layer.choices[usize::from(edge.choice)], edge.end(later));
                let mut lanes = node.lanes & spend.before(next.lanes);
                while lanes != 0 {
                    let first = lanes.trailing_zeros() & !(CHUNK as u32 - 1);
                    let members = (lanes >> first) as u8;
                    lanes ^= LaneSet::from(members) << first;
                    batch.push(Transfer {
                        here: node.origin + first,
                        there: next.origin + first + spend.stride as u32,
                        skips: edge.skips,
                        choice: edge.choice,
                        members,
                        weight: *weight,
                    });
                }
            }
        }
        run(&batch);
    }
}
