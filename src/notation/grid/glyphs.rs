//! The characters of a grid's line, each with its place across the page.

use crate::notation::line::Line;

const TAB_STOP: usize = 8;
/// The signs that take two columns of a screen.
const WIDE_SIGNS: &str = "🌊💧💦💥🔥🎯⬜🟦❌";

/// A character that means something, and where it stands: its field in a delimited grid, and
/// otherwise its column on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub place: usize,
    /// The letter after the hit of `✕C`.
    pub ship: Option<char>,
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
    let mut glyphs: Vec<Glyph> = Vec::new();
    let is_packed = !text.trim().contains(' ') && delimiter.is_none();
    let mut follows_hit = false;
    for symbol in text.chars() {
        match glyphs.last_mut() {
            Some(hit) if follows_hit && symbol.is_ascii_uppercase() => hit.ship = Some(symbol),
            _ if is_frame(symbol) => {}
            _ => glyphs.push(Glyph { symbol, place, ship: None }),
        }
        follows_hit = symbol == '✕' && !is_packed;
        place += match delimiter {
            Some(delimiter) => usize::from(symbol == delimiter),
            None if symbol == '\t' => TAB_STOP - place % TAB_STOP,
            None if WIDE_SIGNS.contains(symbol) => 2,
            None => 1,
        };
    }
    glyphs
}

fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|\"'`[]()│┃║".contains(symbol)
}
