//! How one program wants cells and choices to be written.

use crate::grade::read::pattern;
use crate::grade::read::question::Field;
use crate::grade::read::turn::Mention;

/// A row and a column, counted from zero, which may be off the board.
pub type Point = (i32, i32);

/// `r` and `R` stand for a letter, `n` for the number that goes with it, and `y` for a row's number.
const FORMS: [&str; 9] = ["r n", "Rn", "rn", "R n", "r,n", "R,n", "y n", "y,n", "n r"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Initial,
    Capital,
    Word,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    form: &'static str,
    pub spelling: Spelling,
    first_number: i32,
    letters_are_columns: bool,
}

impl Dialect {
    pub const ASSIGNMENT: Self = Self {
        form: FORMS[0],
        spelling: Spelling::Initial,
        first_number: 1,
        letters_are_columns: false,
    };

    /// The assignment's comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        let spellings = [Spelling::Initial, Spelling::Capital, Spelling::Word].into_iter();
        spellings.flat_map(|spelling| FORMS.map(|form| Self { form, spelling, ..Self::ASSIGNMENT }))
    }

    /// The same, with the numbering that the program's boards and prompts show.
    pub fn numbered_as_in(self, output: &str) -> Self {
        let from_zero =
            pattern!(r"\b0 ?(-|to) ?9\b|\b0[^\w\n]*1[^\w\n]*2[^\w\n]*3([^\w\n]*[4-9]){6}\b");
        let lettered_header = pattern!(r"(?im)^\W*a[^\w\n]*b[^\w\n]*c[^\w\n]*d[^\w\n]*e[^\w\n]*f");
        Self {
            first_number: i32::from(!from_zero.is_match(output)),
            letters_are_columns: self.has_letters() && lettered_header.is_match(output),
            ..self
        }
    }

    pub fn has_letters(self) -> bool {
        !self.form.contains('y')
    }

    /// The whole cell, or only its row or its column.
    pub fn write(self, point: Point, field: Field) -> String {
        let (letter, number) = self.oriented(point);
        let is_wanted = |&part: &char| match field {
            Field::Row | Field::Column => {
                let is_row = (part == 'n') == self.letters_are_columns;
                part.is_alphabetic() && is_row == (field == Field::Row)
            }
            _ => true,
        };
        let write = |part| match part {
            'r' => char::from((97 + letter) as u8).to_string(),
            'R' => char::from((65 + letter) as u8).to_string(),
            'y' => (letter + self.first_number).to_string(),
            'n' => (number + self.first_number).to_string(),
            gap => gap.to_string(),
        };
        self.form.chars().filter(is_wanted).map(write).collect()
    }

    /// The ways in which the program might print a cell.
    pub fn mentions(self, point: Point) -> [Mention; 2] {
        let ((letter, number), first) = (self.oriented(point), self.first_number);
        let numbers = Mention::Numbers(point.0 + first, point.1 + first);
        [Mention::Lettered { letter, number: number + first }, numbers]
    }

    pub fn read(self, letter: i32, number: i32) -> Point {
        self.oriented((letter, number - self.first_number))
    }

    /// Turns a row and a column into a letter and a number, and back.
    fn oriented(self, (one, other): Point) -> Point {
        if self.letters_are_columns { (other, one) } else { (one, other) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_header_that_starts_at_zero_numbers_from_zero() {
        let first = |output| Dialect::ASSIGNMENT.numbered_as_in(output).first_number;
        assert_eq!(first("  0 1 2 3 4 5 6 7 8 9\n"), 0);
        assert_eq!(first("j 0 0 0\n\n  1 2 3 4 5 6 7 8 9 10\n"), 1);
    }
}
