//! The outlines that have been reached and whose first free cell is the same one.
//!
//! This is the sweep's only hashing. The table is its own because the outlines must stay in the
//! order in which they were found, which is the same on every platform.

use super::usage::LaneSet;
use crate::inference::bits::Bits;

/// An odd number near 2^64 divided by the golden ratio, which spreads a word over the high bits.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
/// The table keeps at least so many slots for each outline, so that few look-ups need a second.
const SLACK: usize = 4;
const VACANT: u32 = u32::MAX;

/// All that the cells behind the sweep mean to those ahead, apart from the lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outline<const W: usize> {
    pub free: Bits<W>,
    pub reserve: u32,
}

/// An outline, its number, and the lanes in which it can be reached.
pub struct Reached<const W: usize> {
    pub outline: Outline<W>,
    pub number: u32,
    pub lanes: LaneSet,
}

#[derive(Default)]
pub struct Outlines<const W: usize> {
    pub list: Vec<Reached<W>>,
    /// Places in the list. An outline's is in the first slot from its hash that was vacant.
    slots: Vec<u32>,
}

impl<const W: usize> Outlines<W> {
    /// Notes that the outline can be reached in these lanes, and returns its number. A new
    /// outline adds one to those `found` so far.
    #[inline(always)]
    pub fn reach(&mut self, outline: Outline<W>, lanes: LaneSet, found: &mut u32) -> u32 {
        if self.slots.len() <= SLACK * self.list.len() {
            self.grow();
        }
        let slot = self.slot_of(&outline);
        if let Some(known) = self.list.get_mut(self.slots[slot] as usize) {
            known.lanes |= lanes;
            return known.number;
        }
        self.slots[slot] = self.list.len() as u32;
        self.list.push(Reached { outline, number: *found, lanes });
        std::mem::replace(found, *found + 1)
    }

    /// The slot that the outline has, or would get.
    #[inline(always)]
    fn slot_of(&self, outline: &Outline<W>) -> usize {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(32) ^ word).wrapping_mul(SCRAMBLE);
        let hash = outline.free.0.iter().fold(outline.reserve.into(), mix);
        let mut slot = (((hash >> 32) * self.slots.len() as u64) >> 32) as usize;
        while self.list.get(self.slots[slot] as usize).is_some_and(|it| it.outline != *outline) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![VACANT; (4 * self.slots.len()).max(64)];
        for (place, reached) in self.list.iter().enumerate() {
            let slot = self.slot_of(&reached.outline);
            self.slots[slot] = place as u32;
        }
    }
}
