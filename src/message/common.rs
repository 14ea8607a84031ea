//! The small parts from which other messages are made.

use super::{Message, messages};
use crate::rules::{Answer, Cell, Span};

messages! {
    /// Parts that any topic may use.
    pub enum CommonMessage in common {
        Sentence { clause: Message },
        List { most: String, last: String },
        Span { start: Cell, end: Cell },
        Shot { cell: Cell, answer: Answer },
        AnswerWithSpan { answer: Answer, span: Span },
        Shots { count: usize },
        Verbatim { text: String },
    }
}
