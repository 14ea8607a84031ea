//! The characters of a grid's line, each with its place across the page.

use crate::notation::line::Line;
use crate::rules::{Answer, Fleet, ShipRef};

const TAB_STOP: usize = 8;

/// A character that means something, and where it stands: its field in a delimited grid, and
/// otherwise its column on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub place: usize,
}

/// The line without its comment. A `#` with no words after it may be a mark that we do not know.
pub fn content(line: Line<'_>) -> &str {
    let (before, comment) = line.split_comment();
    let has_word = comment.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 1);
    if has_word { before } else { line.text }
}

pub fn glyphs(text: &str, delimiter: Option<char>) -> Vec<Glyph> {
    let text = match delimiter {
        // Markdown's first bar opens no field, and its `**` is emphasis.
        Some('|') => &text.trim_start().strip_prefix('|').unwrap_or(text).replace("**", ""),
        _ => text,
    };
    let mut place = 0;
    let mut glyphs = Vec::new();
    for symbol in text.chars() {
        if !is_frame(symbol) {
            glyphs.push(Glyph { symbol, place });
        }
        place += match delimiter {
            Some(delimiter) => usize::from(symbol == delimiter),
            None if symbol == '\t' => TAB_STOP - place % TAB_STOP,
            None => 1,
        };
    }
    glyphs
}

fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|\"'`[]()│┃║".contains(symbol)
}

/// What one cell of a grid says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Unknown,
    Island,
    Answered(Answer),
}

impl Reading {
    pub fn of(symbol: char, fleet: &Fleet) -> Option<Self> {
        let answer = match symbol.to_ascii_uppercase() {
            '.' | '·' | '_' | '-' | '~' | '?' => return Some(Self::Unknown),
            '^' | '▲' => return Some(Self::Island),
            'M' => Answer::Miss,
            'H' => Answer::Hit(None),
            '*' => Answer::Sunk(None, None),
            letter => Answer::Sunk(Some(ShipRef::Letter(fleet.kind(letter)?.letter())), None),
        };
        Some(Self::Answered(answer))
    }
}
