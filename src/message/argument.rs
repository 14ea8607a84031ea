//! What a message can mention.

use chrono::{Datelike, NaiveDate};
use serde::{Serialize, Serializer};

use super::numbers::Numeral;
use super::{CommonMessage, Message, answers};
use crate::rules::{Answer, Cell, Lettering, Shot, Size, Span};

/// A value that fills a gap in a message, or chooses between its wordings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Argument {
    /// It chooses a plural, and is written with its thousands grouped.
    Count(usize),
    /// It is written with the signs of the language.
    Numeral(Numeral),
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
            Self::Count(_) | Self::Numeral(_) | Self::Text(_) => {}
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
    numeral: Numeral => Self::Numeral(numeral);
    text: String => Self::Text(text);
    text: &str => Self::Text(text.into());
    letter: char => Self::Text(letter.into());
    flag: bool => Self::from(if flag { "yes" } else { "no" });
    message: Message => Self::Message(message);
    size: Size => Self::Text(size.to_string());
    cell: Cell => Self::Cell((cell, Lettering::default()));
    span: Span => match (span.start(), span.end()) {
        (start, end) if start == end => start.into(),
        (start, end) => CommonMessage::Span { start, end }.into(),
    };
    shot: Shot => CommonMessage::Shot { cell: shot.cell, answer: shot.answer }.into();
    answer: Answer => answers::quoted(answer, |ship| ship.to_string().into());
    date: NaiveDate => {
        let [day, month] = [date.day(), date.month()].map(|it| format!("{it:02}"));
        CommonMessage::Date { day, month, year: date.year().to_string() }.into()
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
