//! The single changes that could put a conflict right, and how likely each slip is.

use std::fmt;

use crate::notation::Entry;
use crate::rules::{Answer, Reveal, Rules, ShipRef, Shot};

/// One change to an advisor's entries. It displays as advice: `change E5 from miss to hit`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mend {
    /// The entry should have had this answer.
    Change(Shot, Answer),
    /// A hit was never entered.
    Insert {
        /// The hit.
        hit: Shot,
        /// The entry that it came before.
        before: Shot,
    },
    /// The entry does not belong, or is on the wrong cell.
    Remove(Shot),
}

impl Mend {
    /// The entries after the change.
    pub fn applied_to(self, entries: &[Entry]) -> Vec<Entry> {
        let (Self::Change(target, _) | Self::Insert { before: target, .. } | Self::Remove(target)) =
            self;
        let mut mended = entries.to_vec();
        let Some(at) = entries.iter().position(|entry| entry.shot == target) else { return mended };
        match self {
            Self::Change(_, answer) => mended[at].shot.answer = answer,
            Self::Insert { hit, .. } => mended.insert(at, Entry { shot: hit, ..entries[at] }),
            Self::Remove(_) => drop(mended.remove(at)),
        }
        mended
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Change(Shot { cell, answer }, to) => {
                write!(f, "change {cell} from {answer} to {to}")
            }
            Self::Insert { hit, before } => write!(f, "add {hit} before {before}"),
            Self::Remove(shot) => write!(f, "remove {shot}"),
        }
    }
}

/// The ways to get an entry wrong, from the commonest. The order is a judgement, not a measurement.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    /// The wrong ship, or a bare `hit` for `sunk` or the reverse.
    Detail,
    /// `hit` for `miss` or the reverse.
    Opposite,
    /// A hit that was left out.
    Forgotten,
    /// A name or a span that no other will replace.
    Invented,
    /// An answer that has little in common with the truth.
    Garbled,
    /// A shot that never happened.
    Stray,
}

/// For each entry of the core, the likeliest changes that work. Among equals the latest entry
/// comes first, since the earlier ones were once believed together.
pub(super) fn likeliest(
    rules: &Rules,
    entries: &[Entry],
    core: &[Entry],
    mut works: impl FnMut(Mend) -> bool,
) -> Vec<Mend> {
    let mut found: Vec<(Slip, Mend)> = Vec::new();
    for entry in core.iter().rev() {
        let mut candidates = candidates(rules, entries, entry.shot);
        candidates.sort_by_key(|&(slip, _)| slip);
        let mut by_slip = candidates.chunk_by(|(one, _), (other, _)| one == other);
        let working = by_slip.find_map(|equals| {
            let working: Vec<_> = equals.iter().copied().filter(|&(_, mend)| works(mend)).collect();
            (!working.is_empty()).then_some(working)
        });
        found.extend(working.into_iter().flatten());
    }
    found.sort_by_key(|&(slip, _)| slip);
    found.into_iter().map(|(_, mend)| mend).collect()
}

fn candidates(rules: &Rules, entries: &[Entry], shot: Shot) -> Vec<(Slip, Mend)> {
    const HIT: Answer = Answer::Hit(None);
    const SUNK: Answer = Answer::Sunk(None, None);
    let names = rules.fleet().kinds().map(|(kind, _)| Some(ShipRef::Letter(kind.letter())));
    let other_names = names.filter(|_| shot.answer.ship().is_some());

    let mut answers: Vec<(Slip, Answer)> = match shot.answer {
        Answer::Miss => vec![(Slip::Opposite, HIT), (Slip::Garbled, SUNK)],
        Answer::Hit(ship) => (other_names.map(|name| (Slip::Detail, Answer::Hit(name))))
            .chain([(Slip::Detail, Answer::Sunk(ship, None)), (Slip::Opposite, Answer::Miss)])
            .chain([(Slip::Garbled, SUNK)])
            .collect(),
        SUNK => vec![(Slip::Detail, HIT), (Slip::Garbled, Answer::Miss)],
        Answer::Sunk(ship, span) => (other_names
            .map(|name| (Slip::Detail, Answer::Sunk(name, span))))
        .chain([(Slip::Invented, Answer::Sunk(ship, None))])
        .chain([SUNK, HIT, Answer::Miss].map(|answer| (Slip::Garbled, answer)))
        .collect(),
    };
    let can_be_said = |answer: Answer| rules.reveal() != Reveal::Silent || !answer.sank();
    answers.retain(|&(_, answer)| answer != shot.answer && can_be_said(answer));
    answers.dedup();

    let is_entered = |cell| entries.iter().any(|entry| entry.shot.cell == cell);
    let forgotten = (rules.size().neighbours(shot.cell))
        .filter(|&cell| shot.answer.sank() && !is_entered(cell))
        .map(|cell| {
            (Slip::Forgotten, Mend::Insert { hit: Shot { cell, answer: HIT }, before: shot })
        });
    (answers.into_iter().map(|(slip, answer)| (slip, Mend::Change(shot, answer))))
        .chain(forgotten)
        .chain([(Slip::Stray, Mend::Remove(shot))])
        .collect()
}
