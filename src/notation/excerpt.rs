//! The input as a message repeats it.

use std::fmt;

/// The most characters of the input that a message repeats.
const QUOTED_CHARS: usize = 60;

/// A line as a message quotes it: ``line 3 (`E5 mis`)``.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    /// The line's number, from 1.
    pub number: usize,
    /// Its text, cut short if it is long, and safe to print.
    pub text: String,
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} (`{}`)", self.number, self.text)
    }
}

/// Some input, fit to be repeated in a message.
pub fn quote(text: &str) -> String {
    let printable = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut rest = text.trim().chars();
    let start: String = rest.by_ref().take(QUOTED_CHARS).map(printable).collect();
    if rest.next().is_some() { start + "..." } else { start }
}
