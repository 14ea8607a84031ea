//! Which entries cannot all be true, and what would put them right.
//!
//! Believing fewer entries can only help (see [`Trial`]). That makes it sound to bisect for the
//! first impossible entry, and then to set aside every earlier one that is not needed.

mod mend;
mod slips;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use mend::Mend;

use super::other_rules;
use super::trial::Trial;
use crate::position::Entry;
use crate::ranking::rank_by;
use crate::rules::{Rules, Shot};

/// The steps for each stage. Each has its own, so that a hard one leaves the next something to say.
const BLAMING_WORK: u64 = 1_300_000_000;
const MENDING_WORK: u64 = 700_000_000;
const WEIGHING_WORK: u64 = 600_000_000;

/// Entries that cannot all be true, and what would put them right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflict {
    /// They cannot all be true, but could without any one of them. They are in the order entered,
    /// and the last is the first entry that cannot be. Empty if the fleet does not fit at all.
    /// On a large board the budget may run out before every needless one is found.
    pub entries: Vec<Shot>,
    /// The single changes that would resolve it, likeliest first.
    pub mends: Vec<Mend>,
    /// Whether later entries have a conflict of their own, so that a mend is not the end of it.
    pub more_to_come: bool,
    /// Similar rules under which every entry fits, nearest first. [`rules_change`] words each.
    ///
    /// [`rules_change`]: super::rules_change
    pub other_rules: Vec<Rules>,
}

impl Conflict {
    /// The mends that a front end offers at first. The rest should be one step away.
    pub const SHOWN: usize = 6;

    /// Explains entries that are known not to fit.
    pub(super) fn among(rules: Rules, entries: &[Entry]) -> Self {
        let (blamed, end) = blame(rules, entries);
        let mut mends = likeliest_mends(rules, entries, &blamed, MENDING_WORK);
        let more_to_come = mends.is_empty() && end < entries.len();
        if more_to_come {
            mends = likeliest_mends(rules, &entries[..end], &blamed, MENDING_WORK / 2);
        }
        Self {
            entries: blamed,
            mends,
            more_to_come,
            other_rules: other_rules::fitting(rules, entries),
        }
    }
}

/// The shots of [`Conflict::entries`], and how many entries there are up to the last of them.
pub(super) fn blame(rules: Rules, entries: &[Entry]) -> (Vec<Shot>, usize) {
    let mut trial = Trial::new(rules, BLAMING_WORK);
    let end = first_impossible(&mut trial, entries);
    let mut believed = vec![true; end];
    set_aside(&mut trial, &entries[..end], &mut believed, 0..end.saturating_sub(1));
    ((0..end).filter(|&at| believed[at]).map(|at| entries[at].shot).collect(), end)
}

/// The length of the shortest beginning of the entries that is proven impossible.
pub(super) fn first_impossible(trial: &mut Trial, entries: &[Entry]) -> usize {
    let lengths: Vec<usize> = (0..entries.len()).collect();
    lengths.partition_point(|&length| !trial.refutes(&entries[..length], |_| true))
}

/// Stops believing those of the suspects that the conflict does not need: all at once if it can,
/// and otherwise half by half.
fn set_aside(trial: &mut Trial, entries: &[Entry], believed: &mut [bool], suspects: Range<usize>) {
    if suspects.is_empty() || trial.is_over() {
        return;
    }
    if trial.refutes(entries, |at| believed[at] && !suspects.contains(&at)) {
        believed[suspects].fill(false);
    } else if suspects.len() > 1 {
        let middle = suspects.start.midpoint(suspects.end);
        set_aside(trial, entries, believed, suspects.start..middle);
        set_aside(trial, entries, believed, middle..suspects.end);
    }
}

/// The mends after which the entries fit. By Bayes' rule, each is as likely as its slip is common,
/// times the layouts that would then have given the entries.
fn likeliest_mends(rules: Rules, entries: &[Entry], blamed: &[Shot], work: u64) -> Vec<Mend> {
    let mut trial = Trial::new(rules, work);
    let mut works = |mend: Mend| !trial.is_over() && trial.accepts(&mend.applied_to(entries));
    let forget_order = Some(Mend::ForgetOrder).filter(|&mend| {
        // Only a sinking depends on what came before it.
        blamed.iter().any(|shot| shot.answer.sank()) && works(mend)
    });
    let mut mends = slips::possible(&rules, entries, blamed);
    mends.retain(|&(mend, _)| works(mend));

    let mut trial = Trial::new(rules, WEIGHING_WORK);
    for (mend, weight) in &mut mends {
        // A search found one layout, so that is the least there can be.
        *weight *= trial.layouts(&mend.applied_to(entries)).map_or(1.0, |count| count.max(1.0));
    }
    rank_by(&mut mends, |&(_, weight)| weight);
    forget_order.into_iter().chain(mends.into_iter().map(|(mend, _)| mend)).collect()
}
