//! Counts, and the runs of lanes that the passes work on as one vector.

use std::ops::{Add, Mul};

use super::usage::LaneSet;

/// The lanes in a chunk.
pub const CHUNK: usize = 8;

/// A number of ways: `f64` because it is quick in vectors, or `u128` where that is not exact.
pub trait Ways: Copy + Default + From<u8> + Add<Output = Self> + Mul<Output = Self> {
    /// The same whole number.
    fn widen(self) -> u128;
}

impl Ways for f64 {
    fn widen(self) -> u128 {
        self as u128
    }
}

impl Ways for u128 {
    fn widen(self) -> u128 {
        self
    }
}

/// Some of the [`CHUNK`] lanes from `start`.
#[derive(Debug, Clone, Copy)]
pub struct Chunk {
    pub start: usize,
    members: u8,
}

impl Chunk {
    /// The chunks that make up a set of lanes.
    #[inline(always)]
    pub fn split(mut lanes: LaneSet) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let start = (lanes != 0).then(|| lanes.trailing_zeros() as usize / CHUNK * CHUNK)?;
            let members = (lanes >> start) as u8;
            lanes ^= LaneSet::from(members) << start;
            Some(Self { start, members })
        })
    }

    /// The chunk's lanes of the vector whose lane zero is at `origin`, with zeros for the others.
    #[inline(always)]
    pub fn read<T: Ways>(self, counts: &[T], origin: usize) -> [T; CHUNK] {
        let counts = &counts[origin + self.start..][..CHUNK];
        let mut members = [T::default(); CHUNK];
        for (lane, (member, &count)) in members.iter_mut().zip(counts).enumerate() {
            *member = if u64::from(self.members) & (1 << lane) != 0 { count } else { T::default() };
        }
        members
    }

    /// Adds to the chunk's place in the vector whose lane zero is at `origin`.
    #[inline(always)]
    pub fn add<T: Ways>(self, counts: &mut [T], origin: usize, more: [T; CHUNK]) {
        for (count, more) in counts[origin + self.start..][..CHUNK].iter_mut().zip(more) {
            *count = *count + more;
        }
    }
}
