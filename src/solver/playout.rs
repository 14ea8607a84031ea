//! What a simple shooter would score against every layout at once.
//!
//! The shooter's whole decision tree is walked, each layout going down the branch of its own
//! answers. So the total is exact for the layouts in the table.

use super::coverage::Coverage;
use super::table::{Entry, Mask, Table, indices};

/// Takes the likeliest cell, but favours those of a lattice while it is hunting.
pub struct Playout<'a> {
    pub table: &'a Table,
    pub lattice: Mask,
    /// It is hunting while its likeliest cell hits less than once in so many times.
    pub hunting: f64,
    /// It then keeps to the lattice, unless another cell is more than so many times as likely.
    pub loyalty: f64,
}

impl Playout<'_> {
    /// The misses, summed over the table's layouts, if the first shot is `opening`, or else the
    /// shooter's own choice; and that first shot.
    pub fn run(&self, opening: Option<usize>) -> (u32, usize) {
        let entries = &mut self.table.entries().to_vec();
        let first = opening.or_else(|| self.choose(entries, 0)).unwrap_or_default();
        (self.misses_after(entries, 0, first), first)
    }

    fn misses_after(&self, entries: &mut [Entry], fired: Mask, shot: usize) -> u32 {
        let (missed, struck) = self.table.split(entries, fired, shot);
        let (misses, fired) = (missed.len() as u32, fired | 1 << shot);
        let groups = struck.chain([missed]).filter(|group| group.len() > 1);
        misses + groups.map(|group| self.misses(group, fired)).sum::<u32>()
    }

    /// Most groups are small, and most of their shots are sure hits, so those need no coverage.
    fn misses(&self, entries: &mut [Entry], mut fired: Mask) -> u32 {
        let common = |all: Mask, entry: &Entry| Some(all & entry.cells).filter(|&all| all != 0);
        let sure = entries.iter().try_fold(!fired, common).unwrap_or(0);
        for shot in indices(sure & self.lattice).chain(indices(sure & !self.lattice)) {
            if self.table.hit_tells_apart(entries, fired, shot) {
                return self.misses_after(entries, fired, shot);
            }
            fired |= 1 << shot;
        }
        if let [one, other] = entries {
            return u32::from(one.cells != other.cells);
        }
        self.choose(entries, fired).map_or(0, |shot| self.misses_after(entries, fired, shot))
    }

    fn choose(&self, entries: &[Entry], fired: Mask) -> Option<usize> {
        let coverage = Coverage::of(entries, fired);
        let (count, likeliest) = coverage.likeliest(coverage.live);
        let mut best = likeliest & self.lattice;
        if best == 0 {
            let (lattice_count, on_lattice) = coverage.likeliest(coverage.live & self.lattice);
            let hunting = self.hunting * f64::from(count) < entries.len() as f64;
            let is_near = self.loyalty * f64::from(lattice_count) >= f64::from(count);
            best = if hunting && is_near { on_lattice } else { likeliest };
        }
        (best != 0).then(|| best.trailing_zeros() as usize)
    }
}
