//! What to make of answers that may not all be true.

use super::{Conflict, Dodge, Unjudged};
use crate::inference::{NoLayout, search};
use crate::position::{Entry, Log, Position, Sequence};
use crate::rules::{Layout, Shot};

/// Whether a log's entries can all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// They can: this layout would have given them.
    Fits(Box<Position>, Layout),
    /// They cannot.
    Conflict(Conflict),
    /// The search ran out of budget, which only crowded custom rules make it do.
    Undecided,
}

impl Log {
    /// Whether the entries can all be true. It takes one search if they can, and some more if not.
    pub fn check(&self) -> Verdict {
        match self.assume_true().map(|position| (search(&position), position)) {
            Ok((Ok(layout), position)) => Verdict::Fits(position.into(), layout),
            Ok((Err(NoLayout::Undecided), _)) => Verdict::Undecided,
            _ => Verdict::Conflict(Conflict::among(self.rules, &self.entries)),
        }
    }

    /// The shots that have an order, in their volleys.
    pub fn volleys(&self) -> impl Iterator<Item = &[Entry]> {
        let volleys = self.entries.chunk_by(|_, next| next.sequence == Sequence::SameVolley);
        volleys.filter(|volley| volley[0].sequence != Sequence::Unordered)
    }

    /// The first hit or sinking that was not forced, with the position before its volley. The
    /// entries must be known to fit.
    pub fn first_dodge(&self) -> Result<Option<(Dodge, Position)>, Unjudged> {
        const FITS: &str = "entries that fit give no cell two answers";
        let mut marks = self.clone();
        marks.entries.retain(|entry| entry.sequence == Sequence::Unordered);
        if marks.entries.iter().any(|mark| mark.shot.answer.struck()) {
            return Err(Unjudged::Unordered);
        }
        let (mut position, mut found) = (marks.assume_true().expect(FITS), Ok(None));
        for volley in self.volleys() {
            let before = position.clone();
            volley.iter().try_for_each(|&entry| position.enter(entry)).expect(FITS);
            let new_shots: &[Shot] = &position.history()[before.history().len()..];
            match Dodge::find(&before, new_shots) {
                Ok(Some(dodge)) => return Ok(Some((dodge, before))),
                Ok(None) => {}
                Err(unjudged) => found = Err(unjudged),
            }
        }
        found
    }
}
