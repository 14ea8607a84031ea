//! The line that labels a grid's columns.

use std::ops::RangeInclusive;

use super::glyphs::{Glyph, glyphs};
use crate::notation::table::DELIMITERS;
use crate::rules::{Cell, Size};

/// The most glyphs that the corner above the row labels may hold: `row/col`.
const CORNER_GLYPHS: usize = 10;

/// What runs along the top of a grid. A cell is a letter and a number either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Top {
    Numbers,
    Letters,
}

impl Top {
    /// The cells across the grid and down it.
    pub fn extent(self, size: Size) -> (usize, usize) {
        match self {
            Self::Numbers => (size.cols(), size.rows()),
            Self::Letters => (size.rows(), size.cols()),
        }
    }

    pub fn cell(self, across: usize, down: usize) -> Cell {
        match self {
            Self::Numbers => Cell::at(down, across),
            Self::Letters => Cell::at(across, down),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Header {
    pub top: Top,
    pub delimiter: Option<char>,
    /// The places that each column's label covers.
    pub columns: Vec<RangeInclusive<usize>>,
}

impl Header {
    /// Reads `1 2 3` or `A B C`, of any length, perhaps after a word in the corner.
    pub fn read(text: &str, top: Top) -> Option<Self> {
        let width = labels(&glyphs(text, None), top)?.len();
        let separates_all =
            |&delimiter: &char| text.matches(delimiter).count() >= (width - 1).max(2);
        let delimiter = DELIMITERS.into_iter().find(separates_all);
        Some(Self { top, delimiter, columns: labels(&glyphs(text, delimiter), top)? })
    }
}

/// The index of a row letter, Latin or Cyrillic.
pub fn letter_index(letter: char) -> Option<usize> {
    format!("{letter}1").parse().ok().map(Cell::row)
}

fn labels(glyphs: &[Glyph], top: Top) -> Option<Vec<RangeInclusive<usize>>> {
    let corner = glyphs.iter().take(CORNER_GLYPHS + 1).position(|glyph| match top {
        Top::Numbers => glyph.symbol.is_ascii_digit(),
        Top::Letters => letter_index(glyph.symbol) == Some(0),
    })?;
    let mut rest = &glyphs[corner..];
    let mut columns = Vec::new();
    while let Some(first) = rest.first() {
        let length = label_length(rest, columns.len(), top)?;
        columns.push(first.place..=rest[length - 1].place);
        rest = &rest[length..];
    }
    Some(columns)
}

/// How many of the glyphs spell the label of the column at `index`, if they do.
fn label_length(glyphs: &[Glyph], index: usize, top: Top) -> Option<usize> {
    if top == Top::Letters {
        return (letter_index(glyphs[0].symbol) == Some(index)).then_some(1);
    }
    let number = index + 1;
    let spellings = [format!("{number:02}"), number.to_string(), (number % 10).to_string()];
    let is_next = |label: &&String| {
        glyphs.iter().take(label.len()).map(|glyph| glyph.symbol).eq(label.chars())
    };
    spellings.iter().find(is_next).map(String::len)
}
