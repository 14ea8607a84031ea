//! Numbered lines, without the invisible differences between one editor and another.

use std::fmt;

use super::{LineFault, ReadError};

/// The most characters of the input that a message repeats.
const QUOTED_CHARS: usize = 60;
/// What a spreadsheet writes for a formula that fails. Taken as a comment, it would hide a shot.
const FORMULA_ERRORS: [&str; 7] =
    ["#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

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

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of a text that has been through [`normalise`].
    pub fn split(text: &'a str) -> impl Iterator<Item = Self> {
        text.lines().zip(1..).map(|(text, number)| Self { number, text })
    }

    /// The text before any comment, and the comment with its `#` or `//`.
    pub fn split_comment(self) -> (&'a str, &'a str) {
        let is_broken_formula =
            |at: usize| FORMULA_ERRORS.iter().any(|error| self.text[at..].starts_with(error));
        let hash =
            self.text.match_indices('#').map(|(at, _)| at).find(|&at| !is_broken_formula(at));
        let start = [hash, self.text.find("//")].into_iter().flatten().min();
        self.text.split_at(start.unwrap_or(self.text.len()))
    }

    pub fn excerpt(self) -> Excerpt {
        Excerpt { number: self.number, text: quote(self.text) }
    }

    pub fn error(self, fault: impl Into<LineFault>) -> ReadError {
        ReadError::Line(self.excerpt(), Box::new(fault.into()))
    }
}

/// Gives every line end, space and full-width character its plain form, and drops what is invisible.
pub fn normalise(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |c: char| match c {
        '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(c),
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '‐'..='―' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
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
