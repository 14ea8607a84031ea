//! Numbered lines, without the invisible differences between one editor and another.

use super::error::{LineFault, ReadError};
use super::excerpt::{self, Excerpt};

/// What a spreadsheet writes for a formula that fails. Taken as a comment, it would hide a shot.
const FORMULA_ERRORS: [&str; 7] =
    ["#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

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
        Excerpt { number: self.number, text: excerpt::quote(self.text) }
    }

    pub fn error(self, fault: impl Into<LineFault>) -> ReadError {
        ReadError::Line(self.excerpt(), Box::new(fault.into()))
    }
}

/// Gives every line end, space and full-width character its plain form, and drops what is invisible.
pub fn normalise(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    // Beside straight quotes, curly ones are a part of some field and must not end it.
    let quote = if text.contains('"') { '\'' } else { '"' };
    let plain = |c: char| match c {
        '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(c),
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => {
            None
        }
        '‐'..='―' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some(quote),
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}
