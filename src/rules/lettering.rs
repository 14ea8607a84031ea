//! Which way round a board is shown, and in which alphabet.

use serde::{Deserialize, Serialize};

use super::{Cell, Preset, Rules, Size, cyrillic_letter};

/// How a board's cells are labelled. A cell is a letter and a number either way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Lettering {
    /// Latin letters down the side.
    #[default]
    Side,
    /// Latin letters along the top, which mirrors the board in its diagonal.
    Top,
    /// The letters А to К along the top.
    Cyrillic,
}

impl Lettering {
    /// What players of these rules expect. It is never Cyrillic, which not everyone can type.
    pub fn usual(rules: &Rules) -> Self {
        let russian = Preset::Russian.rules();
        let is_russian = rules.size() == russian.size() && rules.fleet() == russian.fleet();
        if is_russian { Self::Top } else { Self::Side }
    }

    /// Whether it has letters enough for this board.
    pub fn suits(self, size: Size) -> bool {
        self != Self::Cyrillic || size.cells().all(|cell| cyrillic_letter(cell).is_some())
    }

    /// The next in turn that suits this board.
    #[must_use]
    pub fn next(self, size: Size) -> Self {
        match self {
            Self::Side => Self::Top,
            Self::Top if Self::Cyrillic.suits(size) => Self::Cyrillic,
            Self::Top | Self::Cyrillic => Self::Side,
        }
    }

    /// Whether the letters run along the top.
    pub fn has_letters_on_top(self) -> bool {
        self != Self::Side
    }

    /// How many cells the board shows across and down.
    pub fn extent(self, size: Size) -> (usize, usize) {
        self.turn(size.cols(), size.rows())
    }

    /// How far across and down the cell is shown.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        self.turn(cell.col(), cell.row())
    }

    /// The board's cells as they are shown, line by line.
    pub fn lines(self, size: Size) -> Vec<Vec<Cell>> {
        let (width, height) = self.extent(size);
        let line = |down| (0..width).map(|across| self.cell_at(across, down)).collect();
        (0..height).map(line).collect()
    }

    /// The cell that is shown at a place known to be on the board.
    pub(crate) fn cell_at(self, across: usize, down: usize) -> Cell {
        let (col, row) = self.turn(across, down);
        Cell::at(row, col)
    }

    /// The cell's labels along the top and down the side.
    pub fn labels(self, cell: Cell) -> (String, String) {
        self.turn((cell.col() + 1).to_string(), self.letter(cell).to_string())
    }

    /// The cell's name: `E5`, or `Д5`. It is `З-8`, since `З8` would pass for thirty-eight.
    pub fn name(self, cell: Cell) -> String {
        let letter = self.letter(cell);
        format!("{letter}{}{}", if letter == 'З' { "-" } else { "" }, cell.col() + 1)
    }

    /// The letter of the cell's name.
    pub fn letter(self, cell: Cell) -> char {
        cyrillic_letter(cell).filter(|_| self == Self::Cyrillic).unwrap_or(cell.row_letter())
    }

    /// Turns a pair for number and letter into one for across and down, or back.
    pub fn turn<T>(self, by_number: T, by_letter: T) -> (T, T) {
        if self.has_letters_on_top() { (by_letter, by_number) } else { (by_number, by_letter) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_as_its_cell() {
        for lettering in [Lettering::Side, Lettering::Top, Lettering::Cyrillic] {
            for cell in Preset::Russian.rules().size().cells() {
                assert_eq!(lettering.name(cell).parse(), Ok(cell));
            }
        }
        assert_eq!(Lettering::Cyrillic.labels(Cell::at(4, 6)), ("Д".into(), "7".into()));
        assert_eq!(Lettering::Cyrillic.name(Cell::at(7, 7)), "З-8");
    }

    #[test]
    fn letters_on_top_mirror_the_board() {
        let lines = |lettering: Lettering| format!("{:?}", lettering.lines("2x3".parse().unwrap()));
        assert_eq!(lines(Lettering::Side), "[[A1, A2, A3], [B1, B2, B3]]");
        assert_eq!(lines(Lettering::Top), "[[A1, B1], [A2, B2], [A3, B3]]");
    }
}
