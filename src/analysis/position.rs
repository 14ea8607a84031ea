//! The answers that a person has reported.

use rustc_hash::FxHashSet;

use super::{Advice, Caution, Conflict, Dodge, conflict, trial, wrecks};
use crate::inference::{Budget, Evidence, NoLayout, Prior, search};
use crate::notation::{Entry, ReadError, Sequence, Transcript, entry_log};
use crate::players::Shooter;
use crate::rules::{Layout, Rules, RulesSpec, Shot};

/// Reported answers. People slip, so they may not all be true: [`Position::check`] says which.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    /// The rules of the game.
    pub rules: Rules,
    /// The entries, oldest first.
    pub entries: Vec<Entry>,
}

/// Whether a position's entries can all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// They can: this layout would have given them.
    Fits(Layout),
    /// They cannot.
    Conflict(Conflict),
    /// The search ran out of budget, which only crowded custom rules make it do.
    Undecided,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, entries: Vec::new() }
    }

    /// Starts from a shot log or a grid.
    pub fn of_transcript(transcript: &Transcript) -> Self {
        let mut position = Self::new(transcript.rules);
        position.extend(transcript.entries.iter().map(|&(entry, _)| entry));
        position
    }

    /// Adds the entries that it does not have yet.
    pub(crate) fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let mut seen: FxHashSet<Entry> = self.entries.iter().copied().collect();
        self.entries.extend(entries.into_iter().filter(|&entry| seen.insert(entry)));
    }

    /// Reads what [`Position::to_text`] wrote, or any other shot log or grid.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Transcript::read(text, RulesSpec::default()).map(|read| Self::of_transcript(&read))
    }

    /// The rules and the entries as a shot log.
    pub fn to_text(&self) -> String {
        entry_log(&self.rules, self.entries.iter().copied())
    }

    /// The evidence of the entries. Where a loaded log gave a cell two answers, it has the first.
    pub fn evidence(&self) -> Evidence {
        let mut evidence = Evidence::new(self.rules);
        for entry in &self.entries {
            // A second answer changes nothing here, and `check` reports it.
            let _ = entry.add_to(&mut evidence);
        }
        evidence
    }

    /// The evidence, with the span of each sunk ship that can lie in only one place. It takes a few
    /// searches, and lets a grid show whole wrecks where the entries said only `sunk`.
    pub fn evidence_with_wrecks(&self) -> Evidence {
        wrecks::spell_out(&self.evidence())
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

    /// The first hit or sinking that was not forced, with the evidence before its volley. Marks have
    /// no order, so they are not judged. An error means that a search ran out of budget.
    pub fn first_dodge(&self) -> Result<Option<(Dodge, Evidence)>, NoLayout> {
        let (marks, shots): (Vec<Entry>, _) =
            self.entries.iter().partition(|entry| entry.sequence == Sequence::Unordered);
        let mut before = Self { rules: self.rules, entries: marks }.evidence();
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
                .try_for_each(|it| before.record(it))
                .map_err(|_| NoLayout::Impossible)?;
        }
        found
    }

    /// A layout that would have given every entry.
    pub(crate) fn witness(&self) -> Result<Layout, NoLayout> {
        search(&self.agreed_evidence()?)
    }

    /// For entries that do not fit, [`Conflict::entries`] without the search for mends.
    pub(crate) fn blamed(&self) -> Vec<Shot> {
        conflict::blame(self.rules, &self.entries).0
    }

    /// A warning about entries that fit, but probably do not say what was meant.
    pub fn caution(&self) -> Option<Caution> {
        Caution::about(self.rules, &self.entries)
    }

    /// The odds within the budget, and the shot that `shooter` would take.
    pub fn advise(&self, shooter: Shooter, budget: Budget, seed: u64) -> Result<Advice, NoLayout> {
        self.advise_given(&Prior::UNIFORM, shooter, budget, seed)
    }

    /// The same under a prior.
    pub fn advise_given(
        &self,
        prior: &Prior,
        shooter: Shooter,
        budget: Budget,
        seed: u64,
    ) -> Result<Advice, NoLayout> {
        Advice::new(&self.agreed_evidence()?, prior, shooter, budget, seed)
    }

    pub(crate) fn agreed_evidence(&self) -> Result<Evidence, NoLayout> {
        trial::evidence_of(self.rules, &self.entries, |_| true)
    }
}
