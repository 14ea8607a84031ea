//! The single changes that can put a conflict right.

use std::fmt;

use crate::position::{Entry, Sequence};
use crate::rules::{Answer, Cell, Fleet, ShipRef, Shot};

/// One change to a position's entries. It displays as advice in the words of a shot log:
/// `change E5 from miss to hit P`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mend {
    /// The entries were copied from a board, so their order means nothing. As on a grid, `sunk`
    /// then marks any cell of a sunk ship, and its other cells may say `hit`.
    ForgetOrder,
    /// The entry should have had this answer.
    Change(Shot, Answer),
    /// A hit was never entered.
    Insert {
        /// The hit.
        hit: Shot,
        /// The entry that it came before.
        before: Shot,
    },
    /// The entry belongs on this cell.
    Move(Shot, Cell),
    /// The entry does not belong, or is on the wrong cell.
    Remove(Shot),
}

impl Mend {
    /// The entries after the change.
    pub fn applied_to(self, entries: &[Entry]) -> Vec<Entry> {
        let mut mended = entries.to_vec();
        let find = |shot| entries.iter().position(|entry| entry.shot == shot);
        match (self, self.target().and_then(find)) {
            (Self::ForgetOrder, _) => {
                mended.iter_mut().for_each(|entry| entry.sequence = Sequence::Unordered);
            }
            (_, None) => {}
            (Self::Change(_, answer), Some(at)) => mended[at].shot.answer = answer,
            (Self::Move(_, cell), Some(at)) => mended[at].shot.cell = cell,
            (Self::Insert { hit, .. }, Some(at)) => {
                mended.insert(at, Entry { shot: hit, ..entries[at] });
            }
            (Self::Remove(_), Some(at)) => {
                let removed = mended.remove(at);
                // The rest of a volley must not join the one before it.
                if let Some(next) = mended.get_mut(at)
                    && (removed.sequence, next.sequence)
                        == (Sequence::InOrder, Sequence::SameVolley)
                {
                    next.sequence = Sequence::InOrder;
                }
            }
        }
        mended
    }

    /// The cells whose entries it changes, for a front end to point at.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::ForgetOrder => Vec::new(),
            Self::Change(shot, _) | Self::Insert { hit: shot, .. } | Self::Remove(shot) => {
                vec![shot.cell]
            }
            Self::Move(shot, to) => vec![shot.cell, to],
        }
    }

    /// The advice with the ships' names: `change E6 from hit Patrol Boat to sunk Patrol Boat`.
    pub fn describe(self, fleet: &Fleet) -> String {
        self.describe_with(fleet, |cell| cell.to_string())
    }

    /// Like [`Mend::describe`], with each cell written by `name`.
    pub fn describe_with(self, fleet: &Fleet, name: impl Fn(Cell) -> String) -> String {
        let ship = |ship| match ship {
            ShipRef::Letter(letter) => {
                fleet.kind(letter).map_or_else(|| letter.to_string(), |kind| kind.noun().into())
            }
            ShipRef::Length(length) => format!("{length}-cell ship"),
        };
        self.worded(&name, &ship)
    }

    fn target(self) -> Option<Shot> {
        match self {
            Self::ForgetOrder => None,
            Self::Change(shot, _)
            | Self::Insert { before: shot, .. }
            | Self::Move(shot, _)
            | Self::Remove(shot) => Some(shot),
        }
    }

    fn worded(self, cell: &dyn Fn(Cell) -> String, ship: &dyn Fn(ShipRef) -> String) -> String {
        let answer = |answer: Answer| {
            let verb = match answer {
                Answer::Miss => "miss",
                Answer::Hit(_) => "hit",
                Answer::Sunk(..) => "sunk",
            };
            let span =
                answer.span().map(|span| format!("{}-{}", cell(span.start()), cell(span.end())));
            let words = [Some(verb.to_owned()), answer.ship().map(ship), span];
            words.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        let entry = |shot: Shot| format!("{} {}", cell(shot.cell), answer(shot.answer));
        match self {
            Self::ForgetOrder => "take the entries in any order, as a copied board".to_owned(),
            Self::Change(shot, to) if shot.answer.span().is_none() && to.span().is_some() => {
                format!("add the missing hits: {}", entry(Shot { answer: to, ..shot }))
            }
            Self::Change(shot, to) => {
                format!("change {} from {} to {}", cell(shot.cell), answer(shot.answer), answer(to))
            }
            Self::Insert { hit, before } => format!("add {} before {}", entry(hit), entry(before)),
            Self::Move(shot, to) => format!("move {} to {}", entry(shot), cell(to)),
            Self::Remove(shot) => format!("remove {}", entry(shot)),
        }
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&|cell| cell.to_string(), &|ship| ship.to_string()))
    }
}
