//! One part of every leaf in a batch: its candidates in each lane, and their shares so far.

use super::frame::{Frame, Run};
use super::lanes::Lanes;
use crate::inference::node::Part;
use crate::inference::placements::{Geometry, Placements, Slot};
use crate::rules::Direction;

#[derive(Clone)]
pub struct Member<L> {
    pub group: usize,
    pub count: usize,
    pub length: usize,
    /// Every candidate that some lane may have.
    pub starts: Vec<Start>,
    /// The solutions so far with one particular ship of this member on each of `starts`.
    pub shares: Vec<u64>,
    /// Each lane's candidates, east then south, cut into lane-sized words.
    words: Vec<L>,
}

/// Where to find a placement in the planes, and in a member's words.
#[derive(Clone, Copy)]
pub struct Start {
    pub run: Run,
    bit: usize,
    pub slot: Slot,
}

impl<L: Lanes> Member<L> {
    /// Each lane may take any of the part's candidates, and begins with none.
    pub fn new<const W: usize>(geometry: &Geometry<W>, part: Part<W>) -> Self {
        let (frame, Part { group, count, length, candidates }) = (Frame::of(geometry), part);
        let mut starts = Vec::with_capacity(candidates.len());
        let ways = [(Direction::East, candidates.east), (Direction::South, candidates.south)];
        for (way, (direction, cells)) in ways.into_iter().enumerate() {
            starts.extend(cells.iter().map(|cell| Start {
                run: frame.run(geometry.cell(cell), way, length),
                bit: way * 64 * W + cell,
                slot: Slot::new(cell, direction),
            }));
        }
        let (shares, words) = (vec![0; starts.len()], vec![L::ZERO; 2 * W * 64 / L::BITS]);
        Self { group, count, length, starts, shares, words }
    }

    #[inline]
    pub fn set_lane<const W: usize>(&mut self, lane: usize, candidates: Placements<W>) {
        let (source, pieces) = ([candidates.east.0, candidates.south.0], 64 / L::BITS);
        for (index, word) in self.words[..2 * W * pieces].iter_mut().enumerate() {
            word.set(lane, source.as_flattened()[index / pieces] >> (index % pieces * L::BITS));
        }
    }

    /// An unused lane must have no candidates.
    pub fn clear_lanes(&mut self) {
        self.words.fill(L::ZERO);
    }

    /// 1 in each lane that has this candidate, else 0.
    #[inline(always)]
    pub fn alive(&self, start: &Start) -> L {
        self.words[start.bit / L::BITS].bits(start.bit % L::BITS, 1)
    }

    /// Each slot, with the solutions so far that have any ship of this member on it.
    pub fn solutions(&self) -> impl Iterator<Item = (Slot, u128)> {
        let shares = self.starts.iter().zip(&self.shares);
        shares.map(|(start, share)| (start.slot, u128::from(*share) * self.count as u128))
    }
}
