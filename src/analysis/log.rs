//! What to make of answers that may not all be true.

use super::{Advice, Caution, Conflict, Dodge, wrecks};
use crate::inference::{Budget, NoLayout, Prior, search};
use crate::players::Strategy;
use crate::position::{Entry, Log, Position, Sequence};
use crate::rules::{Layout, Shot};

/// Whether a log's entries can all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// They can: this layout would have given them.
    Fits(Layout),
    /// They cannot.
    Conflict(Conflict),
    /// The search ran out of budget, which only crowded custom rules make it do.
    Undecided,
}

impl Log {
    /// The position of the entries. Where a cell has two answers, it has the first.
    pub fn first_answers(&self) -> Position {
        let mut position = Position::empty(self.rules);
        for &entry in &self.entries {
            // A second answer changes nothing here, and `check` reports it.
            let _ = position.enter(entry);
        }
        position
    }

    /// The position, with the span of each sunk ship that can lie in only one place. It takes a few
    /// searches, and lets a grid show whole wrecks where the entries said only `sunk`.
    pub fn with_wrecks(&self) -> Position {
        wrecks::spell_out(&self.first_answers())
    }

    /// Whether the entries can all be true. It takes one search if they can, and some more if not.
    pub fn check(&self) -> Verdict {
        match self.witness() {
            Ok(layout) => Verdict::Fits(layout),
            Err(NoLayout::Impossible) => {
                Verdict::Conflict(Conflict::among(self.rules, &self.entries))
            }
            Err(NoLayout::Undecided) => Verdict::Undecided,
        }
    }

    /// The first hit or sinking that was not forced, with the position before its volley. Marks have
    /// no order, so they are not judged. An error means that a search ran out of budget.
    pub fn first_dodge(&self) -> Result<Option<(Dodge, Position)>, NoLayout> {
        let (marks, shots): (Vec<Entry>, _) =
            self.entries.iter().partition(|entry| entry.sequence == Sequence::Unordered);
        let mut before = Self { rules: self.rules, entries: marks }.first_answers();
        let mut found = Ok(None);
        for volley in shots.chunk_by(|_, next| next.sequence == Sequence::SameVolley) {
            let volley: Vec<Shot> = volley.iter().map(|entry| entry.shot).collect();
            match Dodge::find(&before, &volley) {
                Ok(Some(dodge)) => return Ok(Some((dodge, before))),
                Ok(None) => {}
                Err(undecided) => found = Err(undecided),
            }
            volley
                .into_iter()
                .try_for_each(|it| before.record_unchecked(it))
                .map_err(|_| NoLayout::Impossible)?;
        }
        found
    }

    /// A layout that would have given every entry.
    pub(crate) fn witness(&self) -> Result<Layout, NoLayout> {
        search(&self.assume_true().map_err(|_| NoLayout::Impossible)?)
    }

    /// A warning about entries that fit, but probably do not say what was meant.
    pub fn caution(&self) -> Option<Caution> {
        Caution::about(self.rules, &self.entries)
    }

    /// The odds within the budget, and the shot that `shooter` would take.
    pub fn advise(&self, shooter: Strategy, budget: Budget, seed: u64) -> Result<Advice, NoLayout> {
        self.advise_given(&Prior::UNIFORM, shooter, budget, seed)
    }

    /// The same under a prior.
    pub fn advise_given(
        &self,
        prior: &Prior,
        shooter: Strategy,
        budget: Budget,
        seed: u64,
    ) -> Result<Advice, NoLayout> {
        Advice::new(
            &self.assume_true().map_err(|_| NoLayout::Impossible)?,
            prior,
            shooter,
            budget,
            seed,
        )
    }
}
