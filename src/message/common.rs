//! The small parts from which other messages are made.

use super::{Message, messages};
use crate::rules::{Answer, Cell};

messages! {
    /// Parts that any topic may use.
    pub enum CommonMessage in common {
        Sentence { clause: Message },
        List { most: String, last: String },
        Span { start: Cell, end: Cell },
        Shot { cell: Cell, answer: Answer },
        Date { day: String, month: String, year: String },
        Shots { count: usize },
        Verbatim { text: String },
    }
}
