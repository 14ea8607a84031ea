//! What a message can mention.

use serde::{Serialize, Serializer};

use super::{CommonMessage, Message};
use crate::rules::{Answer, Cell, Lettering, Shot, Size, Span};

/// A value that fills a gap in a message, or chooses between its wordings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Argument {
    /// It chooses a plural, and is written with its thousands grouped.
    Count(usize),
    /// It stands as it is. A `bool` is `yes` or `no`, and `None` is empty.
    Text(String),
    /// It is kept as a cell until the lettering is known.
    #[serde(serialize_with = "cell_name")]
    Cell(#[cfg_attr(feature = "typescript", ts(type = "string"))] (Cell, Lettering)),
    /// `A1, B2 and C3`.
    List(Vec<Argument>),
    /// A part that has an entry of its own.
    Message(Message),
}

impl Argument {
    pub(super) fn reletter(&mut self, to: Lettering) {
        match self {
            Self::Count(_) | Self::Text(_) => {}
            Self::Cell((_, lettering)) => *lettering = to,
            Self::List(items) => items.iter_mut().for_each(|item| item.reletter(to)),
            Self::Message(message) => message.reletter(to),
        }
    }
}

fn cell_name<S: Serializer>(&(cell, by): &(Cell, Lettering), to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&by.name(cell))
}

macro_rules! arguments {
    ($($value:ident: $kind:ty => $argument:expr;)+) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        }
    )+};
}

arguments! {
    count: usize => Self::Count(count);
    text: String => Self::Text(text);
    text: &str => Self::Text(text.into());
    letter: char => Self::Text(letter.into());
    flag: bool => Self::from(if flag { "yes" } else { "no" });
    message: Message => Self::Message(message);
    size: Size => Self::Text(size.to_string());
    cell: Cell => Self::Cell((cell, Lettering::default()));
    span: Span => CommonMessage::Span { start: span.start(), end: span.end() }.into();
    shot: Shot => CommonMessage::Shot { cell: shot.cell, answer: shot.answer }.into();
    answer: Answer => match answer {
        Answer::Sunk(ship, Some(span)) => {
            CommonMessage::AnswerWithSpan { answer: Answer::Sunk(ship, None), span }.into()
        }
        _ => Self::Text(answer.to_string()),
    };
}

impl<T: Into<Self>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

impl<T: Into<Self>> From<Option<T>> for Argument {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Text(String::new()), T::into)
    }
}
