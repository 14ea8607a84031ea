//! Tells entries apart by what they say to a shot that strikes them all.
//!
//! Finding each entry's ship on the cell is slow, and ships that keep apart need none of it. The
//! struck cells joined to the shot are then one ship, the same in every entry, and it sinks unless
//! the entry has a further cell beside them.

use super::{Entry, Mask, Table, indices};

/// A shot at entries that have answered alike so far, all of which it strikes.
pub struct Hit<'a> {
    table: &'a Table,
    fired: Mask,
    shot: usize,
    /// The cells by which the ship could go on, if those decide the answer.
    onward: Option<Mask>,
}

impl<'a> Hit<'a> {
    /// `None` if the entries all say the same. Any `sure` cells must be in each of them.
    #[inline(always)]
    pub fn telling_apart(
        table: &'a Table,
        entries: &[Entry],
        fired: Mask,
        shot: usize,
        sure: Mask,
    ) -> Option<Self> {
        let mut hit = Self { table, fired, shot, onward: None };
        if let Some(neighbours) = &table.neighbours {
            let (mut near, mut unjoined) = (neighbours[shot], entries.first()?.cells & fired);
            while let Some(cell) = indices(near & unjoined).next() {
                near |= neighbours[cell];
                unjoined ^= 1 << cell;
            }
            // The shot is not near itself if it is the first on a ship that needs more.
            let onward = near & !(fired | 1 << shot);
            if near & 1 << shot == 0 || onward & sure != 0 {
                return None;
            }
            hit.onward = Some(onward);
        }
        hit.tells_apart(entries).then_some(hit)
    }

    /// Equal answers have equal numbers.
    #[inline(always)]
    pub fn answer(&self, entry: &Entry) -> usize {
        match self.onward {
            Some(onward) => usize::from(entry.cells & onward != 0),
            None => self.table.call(entry, self.fired, self.shot),
        }
    }

    #[inline(always)]
    pub fn tells_apart(&self, entries: &[Entry]) -> bool {
        let [first, rest @ ..] = entries else { return false };
        let answer = self.answer(first);
        rest.iter().any(|entry| self.answer(entry) != answer)
    }
}
