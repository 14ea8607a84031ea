//! Following a game that is played elsewhere.

use crate::analysis::{Mend, Position};
use crate::inference::{Evidence, EvidenceError};
use crate::notation::{Entry, ReadError, Sequence, Transcript};
use crate::rules::{Cell, Rules, Shot};

/// The answers that a person has reported, which can be corrected, removed and undone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advisor {
    position: Position,
    /// The entries before each edit.
    history: Vec<Vec<Entry>>,
}

impl Advisor {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { position: Position::new(rules), history: Vec::new() }
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }

    /// The entries, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.position.entries
    }

    /// What was entered for a cell.
    pub fn entry_at(&self, cell: Cell) -> Option<Entry> {
        self.position.entries.iter().copied().find(|entry| entry.shot.cell == cell)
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
        let has_order =
            self.position.entries.iter().any(|entry| entry.sequence == Sequence::InOrder);
        if has_order { self.record(shot) } else { self.mark(shot) }
    }

    fn enter(&mut self, new: Entry) -> Result<(), EvidenceError> {
        new.add_to(&mut Evidence::new(self.position.rules))?;
        let mut entries = self.without(new.shot.cell);
        match self.position.entries.iter().position(|old| old.shot.cell == new.shot.cell) {
            Some(index) => {
                entries.insert(index, Entry { shot: new.shot, ..self.position.entries[index] })
            }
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

    /// Makes a change that [`Position::check`] suggested.
    pub fn apply(&mut self, mend: Mend) {
        self.edit(mend.applied_to(&self.position.entries));
    }

    /// Takes back the last edit, or else the last entry that was loaded. False if there is neither.
    pub fn undo(&mut self) -> bool {
        match self.history.pop() {
            Some(entries) => self.position.entries = entries,
            None => return self.position.entries.pop().is_some(),
        }
        true
    }

    fn without(&self, cell: Cell) -> Vec<Entry> {
        self.position.entries.iter().copied().filter(|entry| entry.shot.cell != cell).collect()
    }

    /// Says whether anything changed.
    fn edit(&mut self, entries: Vec<Entry>) -> bool {
        let changes = entries != self.position.entries;
        if changes {
            self.history.push(std::mem::replace(&mut self.position.entries, entries));
        }
        changes
    }

    /// Starts from a shot log or a grid.
    pub fn of_transcript(transcript: &Transcript) -> Self {
        Self { position: Position::of_transcript(transcript), history: Vec::new() }
    }

    /// Reads a shot log or a grid.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Ok(Self { position: Position::from_text(text)?, history: Vec::new() })
    }
}

impl std::ops::Deref for Advisor {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}
