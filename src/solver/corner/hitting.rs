//! The fewest cells that meet every one of some sets.
//!
//! One cell of the smallest set must be taken, so the search tries each. Sets that share no cell
//! need a cell each, which bounds it.

use crate::solver::OutOfWork;
use crate::solver::table::{Mask, indices};

/// A search for hitting sets, with an allowance of work that its calls share.
pub struct Hitter {
    /// The sets that are still to be met at each depth, one depth after another.
    stack: Vec<Mask>,
    /// Counts down by one for each set that is looked at.
    work: u64,
}

impl Hitter {
    pub fn new(work: u64) -> Self {
        Self { stack: Vec::new(), work }
    }

    /// Charges the allowance for work that a caller does.
    pub fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.work = self.work.checked_sub(work as u64).ok_or(OutOfWork)?;
        Ok(())
    }

    /// At most `limit` cells that meet every set, if there are such. The bound is tightest when the
    /// small sets come first, and those of one size in the order of their cells.
    pub fn within(&mut self, sets: &[Mask], limit: usize) -> Result<Option<Mask>, OutOfWork> {
        self.stack.clear();
        self.stack.extend(sets);
        self.search(0, limit)
    }

    /// The same for the sets on the stack from `start` up.
    fn search(&mut self, start: usize, limit: usize) -> Result<Option<Mask>, OutOfWork> {
        let end = self.stack.len();
        self.spend(end - start)?;
        let sets = &self.stack[start..];
        if disjoint(sets) > limit {
            return Ok(None);
        }
        let Some(&smallest) = sets.iter().min_by_key(|set| set.count_ones()) else {
            return Ok(Some(0));
        };
        // Once a cell has been tried, or passed over, the later branches do without it.
        let mut barred = 0;
        for cell in indices(smallest).map(|index| 1 << index) {
            if !has_better(&self.stack[start..], cell, barred) {
                for index in start..end {
                    let set = self.stack[index];
                    if set & cell == 0 {
                        self.stack.push(set & !barred);
                    }
                }
                if let Some(rest) = self.search(end, limit - 1)? {
                    return Ok(Some(rest | cell));
                }
                self.stack.truncate(end);
            }
            barred |= cell;
        }
        Ok(None)
    }
}

/// How many of the sets, taken in turn, share no cell with one taken before.
fn disjoint(sets: &[Mask]) -> usize {
    let take = |(count, taken): (usize, Mask), &set: &Mask| {
        if set & taken == 0 { (count + 1, taken | set) } else { (count, taken) }
    };
    sets.iter().fold((0, 0), take).0
}

/// Whether another cell, not barred, meets every set that `cell` does.
fn has_better(sets: &[Mask], cell: Mask, barred: Mask) -> bool {
    let met = sets.iter().filter(|&set| set & cell != 0);
    met.fold(!barred, |common, set| common & set) != cell
}
