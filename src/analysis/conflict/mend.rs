//! The single changes that can put a conflict right.

use std::fmt;

use crate::message::answers::{self, EntryMessage};
use crate::message::{Argument, Message, messages};
use crate::position::{Entry, Sequence};
use crate::rules::{Answer, Cell, Fleet, ShipRef, Shot};

/// One change to a log's entries. It displays as advice in the words of a shot log:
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

messages! {
    enum MendMessage in mend {
        ForgetOrder,
        AddHits { cell: Cell, answer: Argument },
        Change { cell: Cell, from: Argument, to: Argument },
        Insert { cell: Cell, before: Cell, answer: Argument },
        Move { cell: Cell, answer: Argument, to: Cell },
        Remove { cell: Cell, answer: Argument },
    }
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

    /// The advice with the ships' names: `change E6 from hit Patrol Boat to sunk Patrol Boat`.
    pub fn message(self, fleet: &Fleet) -> Message {
        self.naming_ships(|ship| match ship {
            ShipRef::Letter(letter) => fleet.kind(letter).map_or(letter.into(), Argument::from),
            ShipRef::Length(length) => EntryMessage::ShipOfLength { length }.into(),
        })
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

    fn naming_ships(self, name: impl Fn(ShipRef) -> Argument) -> Message {
        let said = |answer| answers::quoted(answer, &name);
        Message::from(match self {
            Self::ForgetOrder => MendMessage::ForgetOrder,
            Self::Change(Shot { cell, answer }, to) => match (answer.span(), to.span()) {
                (None, Some(_)) => MendMessage::AddHits { cell, answer: said(to) },
                _ => MendMessage::Change { cell, from: said(answer), to: said(to) },
            },
            Self::Insert { hit, before: Shot { cell, answer } } => {
                MendMessage::Insert { cell: hit.cell, before: cell, answer: said(answer) }
            }
            Self::Move(Shot { cell, answer }, to) => {
                MendMessage::Move { cell, answer: said(answer), to }
            }
            Self::Remove(Shot { cell, answer }) => {
                MendMessage::Remove { cell, answer: said(answer) }
            }
        })
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.naming_ships(|ship| ship.to_string().into()).fmt(f)
    }
}
