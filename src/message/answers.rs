//! An answer, as a message quotes it. In English these are the words of a shot log.

use super::{Argument, messages};
use crate::rules::{Answer, ShipRef};

messages! {
    pub enum EntryMessage in entry {
        Answer { kind: &'static str },
        WithDetail { answer: Argument, detail: Argument },
        ShipOfLength { length: usize },
    }
}

/// The answer, with `name` for the ship that it names.
pub fn quoted(answer: Answer, name: impl Fn(ShipRef) -> Argument) -> Argument {
    let kind = match answer {
        Answer::Miss => "miss",
        Answer::Hit(_) => "hit",
        Answer::Sunk(..) => "sunk",
    };
    let details = answer.ship().map(name).into_iter().chain(answer.span().map(Into::into));
    details.fold(EntryMessage::Answer { kind }.into(), |answer, detail| {
        EntryMessage::WithDetail { answer, detail }.into()
    })
}
