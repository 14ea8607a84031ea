//! Which entries cannot all be true.
//!
//! Everything here asks one question: is there a layout if only some entries are believed? The
//! others are doubted, not dropped, so believing fewer can only help. That makes it sound to
//! bisect for the first impossible entry, and to shrink the set one entry at a time.

use super::mend::{self, Mend};
use crate::inference::{Evidence, NoLayout, search};
use crate::notation::{Entry, Sequence};
use crate::rules::{Rules, Shot};

/// The searches that may run out of budget before the explanation settles for what it has.
const PATIENCE: usize = 8;

/// Entries that cannot all be true, and what would put them right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflict {
    /// They cannot all be true, but could without any one of them. They are in the order entered,
    /// and the last is the first entry that cannot be. Empty if the fleet does not fit at all.
    pub entries: Vec<Shot>,
    /// The single changes that would resolve it, likeliest first.
    pub mends: Vec<Mend>,
    /// Whether later entries have a conflict of their own, so that a mend is not the end of it.
    pub more_to_come: bool,
}

impl Conflict {
    /// Explains entries that are known not to fit.
    pub(super) fn among(rules: Rules, entries: &[Entry]) -> Self {
        let mut judge = Judge { rules, patience: PATIENCE };
        let lengths: Vec<usize> = (0..entries.len()).collect();
        let end = lengths.partition_point(|&length| !judge.refutes(entries, |at| at < length));

        let mut believed: Vec<usize> = (0..end).collect();
        for suspect in 0..end.saturating_sub(1) {
            if judge.refutes(entries, |at| at != suspect && believed.binary_search(&at).is_ok()) {
                believed.retain(|&at| at != suspect);
            }
        }
        let core: Vec<Entry> = believed.iter().map(|&at| entries[at]).collect();

        let mut mends_trusting = |later_entries: bool| {
            mend::likeliest(&rules, entries, &core, |mend| {
                let mended = mend.applied_to(entries);
                let first_later = mended.len() - (entries.len() - end);
                judge.accepts(&mended, |at| later_entries || at < first_later)
            })
        };
        let complete = mends_trusting(true);
        let more_to_come = complete.is_empty() && end < entries.len();
        let mends = if more_to_come { mends_trusting(false) } else { complete };
        Self { entries: core.iter().map(|entry| entry.shot).collect(), mends, more_to_come }
    }
}

struct Judge {
    rules: Rules,
    patience: usize,
}

impl Judge {
    fn refutes(&mut self, entries: &[Entry], believes: impl Fn(usize) -> bool) -> bool {
        self.try_to_fit(entries, believes) == Err(NoLayout::Impossible)
    }

    fn accepts(&mut self, entries: &[Entry], believes: impl Fn(usize) -> bool) -> bool {
        self.try_to_fit(entries, believes).is_ok()
    }

    fn try_to_fit(
        &mut self,
        entries: &[Entry],
        believes: impl Fn(usize) -> bool,
    ) -> Result<(), NoLayout> {
        if self.patience == 0 {
            return Err(NoLayout::Undecided);
        }
        let outcome = search(&evidence_of(self.rules, entries, believes)?).map(drop);
        self.patience -= usize::from(outcome == Err(NoLayout::Undecided));
        outcome
    }
}

/// The evidence of the entries at the indices that are believed. Two answers for a cell make none.
pub(super) fn evidence_of(
    rules: Rules,
    entries: &[Entry],
    believes: impl Fn(usize) -> bool,
) -> Result<Evidence, NoLayout> {
    let mut evidence = Evidence::new(rules);
    for (at, entry) in entries.iter().enumerate() {
        if believes(at) {
            entry.add_to(&mut evidence).map_err(|_| NoLayout::Impossible)?;
        } else {
            evidence.doubt(entry.shot.cell, entry.sequence != Sequence::Unordered);
        }
    }
    Ok(evidence)
}
