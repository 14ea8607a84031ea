//! Which way round a board is shown, and in which alphabet.

use evil_battleship::rules::cyrillic_letter;
use evil_battleship::{Cell, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    /// Letters down the side.
    Side,
    /// Letters along the top, which mirrors the board in its diagonal. Cells keep their names.
    Top,
    /// The same, from А to К.
    Russian,
}

impl Lettering {
    /// The next in turn that has letters enough for this board.
    pub fn next(self, size: Size) -> Self {
        match self {
            Self::Side => Self::Top,
            Self::Top if size.cells().all(|cell| cyrillic_letter(cell).is_some()) => Self::Russian,
            Self::Top | Self::Russian => Self::Side,
        }
    }

    /// How many cells the board shows across and down.
    pub fn extent(self, size: Size) -> (usize, usize) {
        self.turn(size.cols(), size.rows())
    }

    /// How far across and down the cell is shown.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        self.turn(cell.col(), cell.row())
    }

    /// The cell's labels along the top and down the side.
    pub fn labels(self, cell: Cell) -> (String, String) {
        self.turn((cell.col() + 1).to_string(), self.letter(cell).to_string())
    }

    pub fn name(self, cell: Cell) -> String {
        format!("{}{}", self.letter(cell), cell.col() + 1)
    }

    fn letter(self, cell: Cell) -> char {
        cyrillic_letter(cell).filter(|_| self == Self::Russian).unwrap_or(cell.row_letter())
    }

    /// Turns a pair for number and letter into one for across and down, or back.
    pub fn turn<T>(self, by_number: T, by_letter: T) -> (T, T) {
        if self == Self::Side { (by_number, by_letter) } else { (by_letter, by_number) }
    }
}
