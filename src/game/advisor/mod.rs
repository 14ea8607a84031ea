//! Following a game that is played elsewhere.

mod advice;
mod conflict;
mod forms;
mod mend;
#[cfg(test)]
mod tests;
mod wrecks;

pub use advice::Advice;
pub use conflict::Conflict;
pub use forms::answer_forms;
pub use mend::Mend;

use rustc_hash::FxHashSet;

use crate::inference::{Budget, Evidence, EvidenceError, NoLayout, search};
use crate::notation::{Entry, ReadError, Sequence, Transcript, entry_log};
use crate::players::Shooter;
use crate::rules::{Cell, Layout, Rules, RulesSpec, Shot};

/// The answers that a person has reported, which can be corrected, removed and undone.
///
/// People slip, so it takes entries that cannot all be true, and [`Advisor::check`] says which.
/// Editing is instant. Only [`Advisor::advise`] is slow: give it a clone on another thread, or
/// [`Advisor::to_text`] in a worker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advisor {
    rules: Rules,
    entries: Vec<Entry>,
    /// The entries before each edit.
    history: Vec<Vec<Entry>>,
}

/// Whether an advisor's entries can all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// They can: this fleet would have given them.
    Fits(Layout),
    /// They cannot.
    Conflict(Conflict),
    /// The search ran out of budget, which only crowded custom rules make it do.
    Undecided,
}

impl Advisor {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, entries: Vec::new(), history: Vec::new() }
    }

    /// Starts from a shot log or a grid.
    pub fn of_transcript(transcript: &Transcript) -> Self {
        let mut seen = FxHashSet::default();
        let entries = transcript.entries.iter().map(|&(entry, _)| entry);
        let entries = entries.filter(|&entry| seen.insert(entry)).collect();
        Self { entries, ..Self::new(transcript.rules) }
    }

    /// Reads what [`Advisor::to_text`] wrote, or any other shot log or grid.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Transcript::read(text, RulesSpec::default()).map(|read| Self::of_transcript(&read))
    }

    /// The rules and the entries as a shot log, which loses nothing but the history of edits.
    pub fn to_text(&self) -> String {
        entry_log(&self.rules, self.entries.iter().copied())
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The entries, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// What was entered for a cell.
    pub fn entry_at(&self, cell: Cell) -> Option<Entry> {
        self.entries.iter().copied().find(|entry| entry.shot.cell == cell)
    }

    /// Enters the next shot. If its cell has an entry, this corrects that entry in its place.
    pub fn record(&mut self, shot: Shot) -> Result<(), EvidenceError> {
        self.enter(Entry { shot, sequence: Sequence::InOrder })
    }

    /// Marks a cell of the grid, in no order: `sunk` means that it is part of a sunk ship.
    /// If the cell has an entry, this corrects that entry in its place.
    pub fn mark(&mut self, shot: Shot) -> Result<(), EvidenceError> {
        self.enter(Entry { shot, sequence: Sequence::Unordered })
    }

    /// Marks a cell, unless the entries came from a shot log, which then goes on in order: a mark
    /// would come before the log's shots, and so could not sink a ship that they had hit.
    pub fn mark_or_record(&mut self, shot: Shot) -> Result<(), EvidenceError> {
        let has_order = self.entries.iter().any(|entry| entry.sequence == Sequence::InOrder);
        if has_order { self.record(shot) } else { self.mark(shot) }
    }

    fn enter(&mut self, new: Entry) -> Result<(), EvidenceError> {
        new.add_to(&mut Evidence::new(self.rules))?;
        let mut entries = self.without(new.shot.cell);
        match self.entries.iter().position(|old| old.shot.cell == new.shot.cell) {
            Some(index) => entries.insert(index, Entry { shot: new.shot, ..self.entries[index] }),
            None => entries.push(new),
        }
        self.edit(entries);
        Ok(())
    }

    /// Removes a cell's entry, and says whether it had one.
    pub fn remove(&mut self, cell: Cell) -> bool {
        self.edit(self.without(cell))
    }

    /// Removes every entry, as one edit.
    pub fn clear(&mut self) {
        self.edit(Vec::new());
    }

    /// Makes a change that [`Advisor::check`] suggested.
    pub fn apply(&mut self, mend: Mend) {
        self.edit(mend.applied_to(&self.entries));
    }

    /// Takes back the last edit, or else the last entry that was loaded. False if there is neither.
    pub fn undo(&mut self) -> bool {
        match self.history.pop() {
            Some(entries) => self.entries = entries,
            None => return self.entries.pop().is_some(),
        }
        true
    }

    fn without(&self, cell: Cell) -> Vec<Entry> {
        self.entries.iter().copied().filter(|entry| entry.shot.cell != cell).collect()
    }

    /// Says whether anything changed.
    fn edit(&mut self, entries: Vec<Entry>) -> bool {
        let changes = entries != self.entries;
        if changes {
            self.history.push(std::mem::replace(&mut self.entries, entries));
        }
        changes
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
        match self.agreed_evidence().and_then(|evidence| search(&evidence)) {
            Ok(layout) => Verdict::Fits(layout),
            Err(NoLayout::Impossible) => {
                Verdict::Conflict(Conflict::among(self.rules, &self.entries))
            }
            Err(NoLayout::Undecided) => Verdict::Undecided,
        }
    }

    /// The odds within the budget, and the shot that `shooter` would take.
    pub fn advise(&self, shooter: Shooter, budget: Budget, seed: u64) -> Result<Advice, NoLayout> {
        Advice::new(&self.agreed_evidence()?, shooter, budget, seed)
    }

    fn agreed_evidence(&self) -> Result<Evidence, NoLayout> {
        conflict::evidence_of(self.rules, &self.entries, |_| true)
    }
}
