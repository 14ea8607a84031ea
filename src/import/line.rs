//! Numbered lines, without the invisible differences between one editor and another.

use super::error::{Fault, ImportError, ImportQuestion};

/// The most characters of the input that a message repeats.
const QUOTED: usize = 60;
/// What a spreadsheet writes for a formula that fails. Taken as a comment, it would hide a shot.
const FORMULA_ERRORS: [&str; 7] = ["REF!", "N/A", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!"];
/// What decoding leaves of a byte that is not of the encoding.
pub const STRAY: char = char::REPLACEMENT_CHARACTER;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of a text that has been through [`normalise`].
    pub fn split(text: &'a str) -> impl Iterator<Item = Self> {
        text.lines().zip(1..).map(|(text, number)| Self { number, text })
    }

    /// The text before any comment.
    pub fn content(self) -> &'a str {
        before_comment(self.text)
    }

    /// Refuses the line. If it has stray bytes, they are the likelier cause.
    pub fn refuse(self, fault: Fault) -> ImportError {
        if self.content().contains(STRAY) {
            return self.blame(Fault::StrayBytes).asking(ImportQuestion::Encoding);
        }
        self.blame(fault)
    }

    fn blame(self, fault: Fault) -> ImportError {
        Fault::AtLine { line: self.number, text: quote(self.text), cause: fault.into() }.into()
    }
}

/// The text up to `#` or `//`. The `#` of `#3 E5 miss` only numbers the shot.
pub fn before_comment(text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let first_digit = text.find(is_digit);
    let starts_comment = |&at: &usize| {
        let rest = &text[at + 1..];
        let numbers_a_shot =
            first_digit == Some(at + 1) && rest.trim_start_matches(is_digit).contains(is_digit);
        !numbers_a_shot && !FORMULA_ERRORS.iter().any(|error| rest.starts_with(error))
    };
    let hash = text.match_indices('#').map(|(at, _)| at).find(starts_comment);
    &text[..hash.into_iter().chain(text.find("//")).min().unwrap_or(text.len())]
}

/// Gives every line end, space and full-width character its plain form, and drops what is invisible.
pub fn normalise(text: &str) -> String {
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
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Some input, cut short if it is long, and with nothing in it that a terminal would act on.
pub fn quote(text: &str) -> String {
    let printable = |c: char| match c {
        '\t' | '\n' => ' ',
        _ if c.is_control() => STRAY,
        _ => c,
    };
    let mut rest = text.trim().chars();
    let start: String = rest.by_ref().take(QUOTED).map(printable).collect();
    if rest.next().is_some() { start + "..." } else { start }
}
