//! One cell of the board, and the ways people spell it.

use std::fmt;
use std::str::FromStr;

use super::Size;

/// The rows of a Russian board, which skips Ё and Й.
const CYRILLIC_ROWS: &str = "АБВГДЕЖЗИК";

/// A place on the board. The letter is the row and the number is the column: `A1` is top left.
///
/// Cells order as they are read: by row, then by column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell {
    row: u8,
    col: u8,
}

/// Why some text does not name a cell.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// There was no text.
    #[error("no cell was given; type a row letter and a column number, such as e 5")]
    Blank,
    /// The row is not on the board.
    #[error("{0} is not a valid row")]
    Row(String),
    /// The column is not on the board.
    #[error("{0} is not a valid col")]
    Col(String),
    /// The text is not a letter and a number.
    #[error("`{}` is not a cell; type a row letter and a column number, such as e 5", .0.escape_debug())]
    Malformed(String),
}

impl Cell {
    /// The cell at a zero-based row and column, if the largest board has one there.
    pub fn new(row: usize, col: usize) -> Option<Self> {
        (row < Size::MAX_SIDE && col < Size::MAX_SIDE).then(|| Self::at(row, col))
    }

    /// Like [`Cell::new`], for coordinates that are known to be on a board.
    pub(crate) fn at(row: usize, col: usize) -> Self {
        debug_assert!(row < Size::MAX_SIDE && col < Size::MAX_SIDE);
        Self { row: row as u8, col: col as u8 }
    }

    /// The row, counted from zero at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counted from zero at the left.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The row's capital letter.
    pub fn row_letter(self) -> char {
        char::from(b'A' + self.row)
    }

    /// The cell so many rows down and columns right, if the largest board has one there.
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.col().checked_add_signed(right)?)
    }

    pub(super) fn parse_within(text: &str, size: Size) -> Result<Self, CellError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(CellError::Blank);
        }
        let (letter, number) =
            split_letter_and_number(text).ok_or_else(|| CellError::Malformed(text.to_owned()))?;
        let row = row_of(letter)
            .filter(|&row| row < size.rows())
            .ok_or_else(|| CellError::Row(letter.to_string()))?;
        let col = (number.parse::<usize>().ok())
            .filter(|col| (1..=size.cols()).contains(col))
            .ok_or_else(|| CellError::Col(number.to_owned()))?;
        Ok(Self::at(row, col - 1))
    }
}

/// Splits `e5`, `E-5`, `5 e` or `(e, 5)` into its letter and its number.
fn split_letter_and_number(text: &str) -> Option<(char, &str)> {
    let bare = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    let mut rest = bare.unwrap_or(text).trim().chars();
    let letter = if rest.as_str().starts_with(char::is_alphabetic) {
        rest.next()
    } else {
        rest.next_back()
    }?;
    let digits = rest.as_str().trim_matches(|c: char| c.is_whitespace() || ",-:;".contains(c));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    // The dash of `e-5` joins the two parts, but that of `e -5` is a minus sign.
    let negative = text.split_whitespace().find(|word| word.strip_prefix('-') == Some(digits));
    (letter.is_alphabetic() && is_number).then_some((letter, negative.unwrap_or(digits)))
}

/// The capital letter of the cell's row on a Russian board, which has ten rows.
pub fn cyrillic_letter(cell: Cell) -> Option<char> {
    CYRILLIC_ROWS.chars().nth(cell.row())
}

fn row_of(letter: char) -> Option<usize> {
    let lower = letter.to_lowercase().next()?;
    ('a'..='z')
        .position(|latin| latin == lower)
        .or_else(|| CYRILLIC_ROWS.chars().position(|it| it.to_lowercase().eq([lower])))
}

impl FromStr for Cell {
    type Err = CellError;

    /// Reads `e5`, `E 5`, `e,5`, `E-5`, `5e` or Cyrillic `д5`.
    fn from_str(text: &str) -> Result<Self, CellError> {
        Self::parse_within(text, Size::LARGEST)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.row_letter(), self.col + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_the_same_cell() {
        for text in
            ["e5", "E 5", "e,5", "E-5", "E - 5", "5e", "5, E", "д5", "Д 5", " (e, 5) ", "e05"]
        {
            assert_eq!(text.parse(), Ok(Cell::at(4, 4)), "{text}");
        }
        assert_eq!("к10".parse(), Ok(Cell::at(9, 9)));
        assert_eq!(Cell::at(25, 25).to_string(), "Z26");
    }

    #[test]
    fn errors_name_the_part_that_is_wrong() {
        let size = Size::new(10, 10).unwrap();
        let error = |text| size.parse_cell(text).unwrap_err();
        assert_eq!(error("z 1").to_string(), "z is not a valid row");
        assert_eq!(error("й1").to_string(), "й is not a valid row");
        assert_eq!(error("b 11").to_string(), "11 is not a valid col");
        assert_eq!(error("b0").to_string(), "0 is not a valid col");
        assert_eq!(error("b -1").to_string(), "-1 is not a valid col");
        assert_eq!(error("  "), CellError::Blank);
        for text in ["e", "5", "55", "ee5", "e5e", "e 5 5", "()", "-"] {
            assert_eq!(error(text), CellError::Malformed(text.to_owned()));
        }
    }
}
