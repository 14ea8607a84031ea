//! The entries and the way in which they are being made: all that an undo brings back.
//!
//! There is one policy for an entry. It is the next shot in order, unless its cell has an entry,
//! which it then corrects in place. Only while a board is being copied does it have no order.

use serde::{Deserialize, Serialize};

use super::words::AdvisorError;
use crate::analysis::Mend;
use crate::message::Message;
use crate::position::{Entry, Log, Position, Sequence};
use crate::rules::{Answer, Cell, FireError, Rules, Shot, Turns};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sheet {
    pub log: Log,
    /// Whether a board is being copied, so that entries have no order.
    pub copying: bool,
    /// Under Salvo, the shots in the person's volleys, if they have lost a ship.
    pub volley: Option<usize>,
    /// The cells that the opponent has shot, if the person enters those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub their_shots: Vec<Cell>,
}

impl Sheet {
    pub fn of(log: Log) -> Self {
        Self { log, copying: false, volley: None, their_shots: Vec::new() }
    }

    pub fn answer_at(&self, cell: Cell) -> Option<Answer> {
        self.index_of(cell).map(|index| self.log.entries[index].shot.answer)
    }

    /// Gives the answer that it has replaced, if any.
    pub fn enter(&mut self, shot: Shot) -> Result<Option<Answer>, Message> {
        check(self.log.rules, shot)?;
        if let Some(index) = self.index_of(shot.cell) {
            let old = self.log.entries[index];
            // A log that was loaded may have several entries for the cell.
            let later = self.log.entries.drain(index + 1..).collect::<Vec<_>>();
            self.log.entries[index].shot = shot;
            self.log.entries.extend(without(later, |it| it.cell == shot.cell));
            return Ok(Some(old.shot.answer));
        }
        let continues = self.answered_in_volley() > 0;
        let sequence = if continues { Sequence::SameVolley } else { Sequence::InOrder };
        self.log.entries.push(Entry { shot, sequence });
        if self.copying {
            // A copied cell may have been shot at any time, so no order is left to rely on.
            self.mend(Mend::ForgetOrder);
        }
        Ok(None)
    }

    pub fn remove(&mut self, cell: Cell) -> Result<(), AdvisorError> {
        self.index_of(cell).ok_or(AdvisorError::NoEntry { cell })?;
        self.log.entries = without(self.log.entries.clone(), |shot| shot.cell == cell);
        Ok(())
    }

    pub fn mend(&mut self, mend: Mend) {
        self.log.entries = mend.applied_to(&self.log.entries);
        self.copying |= mend == Mend::ForgetOrder;
    }

    /// Keeps the entries and the islands under other rules, which may bring more islands.
    pub fn use_rules(&mut self, rules: Rules) -> Result<(), AdvisorError> {
        let islands = self.log.rules.islands().iter().chain(rules.islands().iter()).collect();
        let rules = (rules.with_islands(islands))
            .map_err(|cause| AdvisorError::UnsuitedIslands { cause: cause.into() })?;
        let says_nothing_new =
            |shot: Shot| !shot.answer.struck() && rules.islands().contains(shot.cell);
        let mut log = Log { rules, entries: without(self.log.entries.clone(), says_nothing_new) };
        for entry in &mut log.entries {
            check(rules, entry.shot).map_err(|_| AdvisorError::Unsuited { shot: entry.shot })?;
            if entry.sequence == Sequence::SameVolley && rules.turns() != Turns::Salvo {
                entry.sequence = Sequence::InOrder;
            }
        }
        if log.volleys().any(|volley| volley.len() > rules.full_volley()) {
            return Err(AdvisorError::LongVolley);
        }
        self.log = log;
        Ok(())
    }

    pub fn volley_size(&self) -> usize {
        self.volley.unwrap_or(usize::MAX).clamp(1, self.log.rules.full_volley())
    }

    /// The entries of a volley that is still open.
    pub fn answered_in_volley(&self) -> usize {
        let is_in_order =
            self.log.entries.last().is_some_and(|it| it.sequence != Sequence::Unordered);
        let answered = self.log.volleys().last().filter(|_| is_in_order).map_or(0, <[_]>::len);
        if answered < self.volley_size() { answered } else { 0 }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.log.entries.iter().position(|entry| entry.shot.cell == cell)
    }
}

/// Refuses a shot unless the rules have its cell and its ship.
pub(super) fn check(rules: Rules, shot: Shot) -> Result<(), Message> {
    if rules.islands().contains(shot.cell) {
        return Err(FireError::Island(shot.cell).into());
    }
    Ok(Position::empty(rules).record_unchecked(shot)?)
}

/// The other entries, still in their own volleys.
fn without(entries: Vec<Entry>, is_unwanted: impl Fn(Shot) -> bool) -> Vec<Entry> {
    let unwanted: Vec<Shot> =
        entries.iter().map(|it| it.shot).filter(|&it| is_unwanted(it)).collect();
    unwanted.into_iter().fold(entries, |entries, shot| Mend::Remove(shot).applied_to(&entries))
}
