//! Entries on trial: is there a layout if only some of them are believed?
//!
//! The others are doubted, not dropped, so believing fewer can only help.

use crate::inference::{Allowance, NoLayout};
use crate::position::{Entry, Position, Sequence};
use crate::rules::Rules;

/// The steps to read one entry.
const ENTRY_WORK: u64 = 200;

/// Asks about entries, within one budget for all its questions.
pub(super) struct Trial {
    rules: Rules,
    allowance: Allowance,
}

impl Trial {
    pub fn new(rules: Rules, work: u64) -> Self {
        Self { rules, allowance: Allowance::new(work) }
    }

    pub fn is_over(&self) -> bool {
        self.allowance.is_spent()
    }

    /// Whether it is proven that the entries at the indices that are believed cannot all be true.
    pub fn refutes(&mut self, entries: &[Entry], believes: impl Fn(usize) -> bool) -> bool {
        let position = self.position(entries, believes);
        position.and_then(|position| self.allowance.search(&position)) == Err(NoLayout::Impossible)
    }

    /// Whether a layout is found that gives every entry.
    pub fn accepts(&mut self, entries: &[Entry]) -> bool {
        self.position(entries, |_| true).and_then(|all| self.allowance.search(&all)).is_ok()
    }

    /// About how many layouts give every entry.
    pub fn layouts(&mut self, entries: &[Entry]) -> Option<f64> {
        let position = self.position(entries, |_| true).ok()?;
        self.allowance.count_roughly(&position)
    }

    fn position(
        &mut self,
        entries: &[Entry],
        believes: impl Fn(usize) -> bool,
    ) -> Result<Position, NoLayout> {
        self.allowance.spend(ENTRY_WORK * entries.len() as u64);
        if self.is_over() {
            return Err(NoLayout::Undecided);
        }
        let mut position = Position::empty(self.rules);
        for (at, entry) in entries.iter().enumerate() {
            if believes(at) {
                position.enter(*entry).map_err(|_| NoLayout::Impossible)?;
            } else {
                position.doubt(entry.shot.cell, entry.sequence != Sequence::Unordered);
            }
        }
        Ok(position)
    }
}
