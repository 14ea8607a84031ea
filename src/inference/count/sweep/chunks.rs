//! Lanes in groups of four, which fill a vector register or two.

use super::usage::{LANES, LaneSet};

/// A set of chunks, one bit each.
pub type ChunkSet = u32;

/// The neighbouring lanes that are stored and added together.
pub const CHUNK: usize = 4;
pub const CHUNKS: usize = LANES / CHUNK;

/// The chunks that these lanes are in.
pub fn chunks_of(lanes: LaneSet) -> ChunkSet {
    // One bit is left of each chunk, and then the gaps between those are closed by halves.
    let of_half = |lanes: u64| {
        let pairs = lanes | lanes >> 1;
        let mut bits = (pairs | pairs >> 2) & 0x1111_1111_1111_1111;
        bits = (bits | bits >> 3) & 0x0303_0303_0303_0303;
        bits = (bits | bits >> 6) & 0x000f_000f_000f_000f;
        bits = (bits | bits >> 12) & 0x0000_00ff_0000_00ff;
        ChunkSet::from((bits | bits >> 24) as u16)
    };
    of_half(lanes as u64) | of_half((lanes >> 64) as u64) << (CHUNKS / 2)
}

/// The chunks of a set, lowest first.
pub struct Members(pub ChunkSet);

impl Iterator for Members {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}

impl DoubleEndedIterator for Members {
    #[inline(always)]
    fn next_back(&mut self) -> Option<usize> {
        let highest = self.0.checked_ilog2()?;
        self.0 ^= 1 << highest;
        Some(highest as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lane_is_in_its_own_chunk_only() {
        for lane in 0..LANES {
            assert_eq!(Vec::from_iter(Members(chunks_of(1 << lane))), [lane / CHUNK]);
        }
        assert!(Members(chunks_of(LaneSet::MAX)).rev().eq((0..CHUNKS).rev()));
    }
}
