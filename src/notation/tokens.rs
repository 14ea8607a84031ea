//! The words and numbers of a line, whatever punctuation lies between them.

use super::error::LineFault;
use super::excerpt::quote;
use crate::rules::{Cell, Size};

/// Punctuation that only separates or decorates. A `?` or a `~~` changes the meaning, so is not here.
const SEPARATORS: &str = ",;:|-\"'`()[]{}!.=>*_/&+\\•→№#…";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Number,
    Symbol,
    Separator,
}

impl Kind {
    fn of(c: char) -> Self {
        match c {
            '0'..='9' => Self::Number,
            _ if c.is_alphabetic() => Self::Word,
            _ if c.is_whitespace() || SEPARATORS.contains(c) => Self::Separator,
            _ => Self::Symbol,
        }
    }
}

/// A run of letters, of digits or of other symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The separators between this token and the one before.
    pub gap: &'a str,
    kind: Kind,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn number(&self) -> Option<u64> {
        self.text.parse().ok()
    }

    /// The letter, if the token is a word of just one.
    pub fn letter(&self) -> Option<char> {
        self.text.parse().ok().filter(|_| self.is_word())
    }

    /// Whether nothing separates it from the token before, as with the `5` of `E5`.
    pub fn is_joined(&self) -> bool {
        self.gap.is_empty()
    }

    /// Whether it is one of these lower-case words, which have spaces between them.
    pub fn is_any(&self, words: &str) -> bool {
        let lower = self.text.chars().flat_map(char::to_lowercase);
        self.is_word() && words.split(' ').any(|word| word.chars().eq(lower.clone()))
    }
}

pub fn tokenise(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    loop {
        let gap = take_run(&mut rest, Kind::Separator);
        let Some(kind) = rest.chars().next().map(Kind::of) else { return tokens };
        tokens.push(Token { text: take_run(&mut rest, kind), gap, kind });
        // Spreadsheets write a whole number as `5.0`.
        if let (Kind::Number, Some(after)) = (kind, rest.strip_prefix(".0"))
            && !after.starts_with(|c: char| c.is_ascii_digit())
        {
            rest = after;
        }
    }
}

fn take_run<'a>(rest: &mut &'a str, kind: Kind) -> &'a str {
    let run;
    (run, *rest) = rest.split_at(rest.find(|c| Kind::of(c) != kind).unwrap_or(rest.len()));
    run
}

/// The tokens as a message quotes them.
pub fn spell(tokens: &[Token<'_>]) -> String {
    let spaced =
        tokens.iter().flat_map(|token| [if token.is_joined() { "" } else { " " }, token.text]);
    quote(&spaced.collect::<String>())
}

/// Whether the tokens are a letter and a number, in either order.
pub fn is_cell(first: &Token<'_>, second: &Token<'_>) -> bool {
    (first.letter().is_some() && second.is_number())
        || (first.is_number() && second.letter().is_some())
}

pub fn cell(first: &Token<'_>, second: &Token<'_>, size: Size) -> Result<Cell, LineFault> {
    if !is_cell(first, second) {
        return Err(LineFault::NoCell);
    }
    size.parse_cell(&spell(&[*first, *second])).map_err(|cause| LineFault::OffBoard(cause, size))
}
