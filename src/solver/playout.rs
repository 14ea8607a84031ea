//! What a simple shooter would score against every layout at once.
//!
//! The shooter's whole decision tree is walked, each layout going down the branch of its own
//! answers. So the total is exact for the layouts in the table. Different openings often come to
//! the same group of layouts, by the same shots in another order, so groups are remembered.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::coverage::Coverage;
use super::table::{Entry, Hit, Mask, Table};

/// The digits that count a small group.
const FEW_DIGITS: usize = 3;
/// A smaller group is as quickly played out again as looked up.
const REMEMBERED: usize = 16;

/// Takes the likeliest cell, but favours those of a lattice while it is hunting.
pub struct Playout<'a> {
    table: &'a Table,
    lattice: Mask,
    hunting: f64,
    loyalty: f64,
    /// The names and misses of some groups that were played out with no sure hit left.
    known: Vec<Cell<(u64, u32)>>,
}

impl<'a> Playout<'a> {
    /// It is hunting while its likeliest cell hits less than once in `hunting` times. It then keeps
    /// to the lattice, unless another cell is more than `loyalty` times as likely.
    pub fn new(table: &'a Table, lattice: Mask, hunting: f64, loyalty: f64) -> Self {
        let slots = table.entries().len().next_power_of_two();
        Self { table, lattice, hunting, loyalty, known: vec![Cell::default(); slots] }
    }

    /// The misses, summed over the table's layouts, if the first shot is `opening`, or else the
    /// shooter's own choice; and that first shot.
    pub fn run(&self, opening: Option<usize>) -> (u32, usize) {
        let [mut entries, mut spare] = [(); 2].map(|()| self.table.entries().to_vec());
        let first = opening.or_else(|| self.choose(&entries, 0)).unwrap_or_default();
        let group = Group { entries: &mut entries, spare: &mut spare };
        (self.misses_after(group, 0, first), first)
    }

    #[inline(always)]
    fn misses(&self, group: Group<'_>, fired: Mask) -> u32 {
        if group.entries.len() > 1 { self.misses_of_several(group, fired) } else { 0 }
    }

    /// Most groups are small, and most of their shots are sure hits, so those need no coverage.
    fn misses_of_several(&self, group: Group<'_>, mut fired: Mask) -> u32 {
        let common = |all: Mask, entry: &Entry| Some(all & entry.cells).filter(|&all| all != 0);
        let mut sure = group.entries.iter().try_fold(!fired, common).unwrap_or(0);
        while sure != 0 {
            let preferred = if sure & self.lattice == 0 { sure } else { sure & self.lattice };
            let shot = preferred.trailing_zeros() as usize;
            let hit = Hit::telling_apart(self.table, group.entries, fired, shot, sure);
            fired |= 1 << shot;
            sure &= !fired;
            if let Some(hit) = hit {
                return self.misses_after_hit(group, &hit, fired);
            }
        }
        if let [one, other] = group.entries {
            return u32::from(one.cells != other.cells);
        }
        let name = (group.entries.len() >= REMEMBERED).then(|| group.name());
        let slot = name.map(|name| (name, &self.known[name as usize & (self.known.len() - 1)]));
        if let Some((name, known)) = slot
            && known.get().0 == name
        {
            return known.get().1;
        }
        let shot = self.choose(group.entries, fired);
        let misses = shot.map_or(0, |shot| self.misses_after(group, fired, shot));
        if let Some((name, known)) = slot {
            known.set((name, misses));
        }
        misses
    }

    #[inline]
    fn misses_after(&self, group: Group<'_>, fired: Mask, shot: usize) -> u32 {
        let target = 1 << shot;
        let (struck, missed) = group.split(|entry| entry.cells & target != 0);
        let mut misses = missed.entries.len() as u32 + self.misses(missed, fired | target);
        if struck.entries.len() > 1 {
            misses += match Hit::telling_apart(self.table, struck.entries, fired, shot, 0) {
                Some(hit) => self.misses_after_hit(struck, &hit, fired | target),
                None => self.misses(struck, fired | target),
            };
        }
        misses
    }

    /// For a hit that tells the group apart. There are few answers, so each is split off in turn.
    fn misses_after_hit(&self, group: Group<'_>, hit: &Hit<'_>, fired: Mask) -> u32 {
        let answer = hit.answer(&group.entries[0]);
        let (alike, rest) = group.split(|entry| hit.answer(entry) == answer);
        self.misses(alike, fired)
            + if hit.tells_apart(rest.entries) {
                self.misses_after_hit(rest, hit, fired)
            } else {
                self.misses(rest, fired)
            }
    }

    fn choose(&self, entries: &[Entry], fired: Mask) -> Option<usize> {
        if entries.len() <= Coverage::<FEW_DIGITS>::CAPACITY {
            self.choose_by(&Coverage::<FEW_DIGITS>::of_few(entries, fired), entries.len())
        } else {
            self.choose_by(&Coverage::of(entries, fired), entries.len())
        }
    }

    #[inline]
    fn choose_by<const DIGITS: usize>(
        &self,
        coverage: &Coverage<DIGITS>,
        entries: usize,
    ) -> Option<usize> {
        let (count, likeliest) = coverage.likeliest(coverage.live);
        let mut best = likeliest & self.lattice;
        if best == 0 {
            let (lattice_count, on_lattice) = coverage.likeliest(coverage.live & self.lattice);
            let hunting = self.hunting * f64::from(count) < entries as f64;
            let is_near = self.loyalty * f64::from(lattice_count) >= f64::from(count);
            best = if hunting && is_near { on_lattice } else { likeliest };
        }
        (best != 0).then(|| best.trailing_zeros() as usize)
    }
}

/// Entries that have answered alike so far, and as much room to split them into.
struct Group<'a> {
    entries: &'a mut [Entry],
    spare: &'a mut [Entry],
}

impl Group<'_> {
    /// The same for the same entries in any order. Other entries match it once in 2^64 times.
    fn name(&self) -> u64 {
        let tag = |entry: &Entry| {
            let spread = (entry.id as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let spread = (spread ^ spread >> 32).wrapping_mul(spread | 1);
            spread ^ spread >> 32
        };
        self.entries.iter().map(tag).fold(0, u64::wrapping_add)
    }

    /// Those that pass the test, and the rest.
    #[inline]
    fn split(self, test: impl Fn(&Entry) -> bool) -> (Self, Self) {
        let Self { entries, spare } = self;
        let (mut front, mut back) = (0, spare.len());
        for entry in &*entries {
            // Choosing a place costs less than a branch that is taken at random.
            let passes = test(entry);
            back -= usize::from(!passes);
            spare[select_unpredictable(passes, front, back)] = *entry;
            front += usize::from(passes);
        }
        let ((passed, rest), room) = (spare.split_at_mut(front), entries.split_at_mut(front));
        (Self { entries: passed, spare: room.0 }, Self { entries: rest, spare: room.1 })
    }
}
