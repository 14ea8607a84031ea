//! The cursor on a board, moved by arrows, by the mouse or by typing a cell.

use evil_battleship::frontend::{Lettering, Message};
use evil_battleship::{Cell, Size};

use super::input::{Input, Key, latin_key};

/// How many cells Page Up and Page Down move.
const PAGE: isize = 5;
/// The most characters of a typed cell that are kept. Any more could not be a cell either.
const LONGEST_ENTRY: usize = 8;

pub struct Aim {
    size: Size,
    cell: Cell,
    typed: String,
    /// The arrows go the way that the board is shown.
    pub lettering: Lettering,
}

impl Aim {
    /// A cursor at the top left.
    pub fn new(size: Size, lettering: Lettering) -> Self {
        let cell = size.cells().next().expect("a board has a cell");
        Self { size, cell, typed: String::new(), lettering }
    }

    /// A cursor in the middle.
    pub fn centred(size: Size, lettering: Lettering) -> Self {
        let (mut aim, (across, down)) = (Self::new(size, lettering), lettering.extent(size));
        aim.step((down as isize - 1) / 2, (across as isize - 1) / 2);
        aim
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The part of a cell's name that has been typed so far.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.cell = cell;
        self.typed.clear();
    }

    /// The cell to act on: the one that was typed, or else the cursor's. A typo is an error, and
    /// never stands for wherever the cursor happens to be.
    pub fn take(&mut self) -> Result<Cell, Message> {
        match std::mem::take(&mut self.typed).as_str() {
            "" => Ok(self.cell),
            typed => Ok(self.size.parse_cell(typed)?),
        }
    }

    /// Whether the key edits a cell that is being typed, whatever else it may be bound to.
    pub fn claims(&self, key: Key) -> bool {
        match key {
            Key::Esc | Key::Backspace => !self.typed.is_empty(),
            // A stray word must not set off commands, but quitting loses nothing.
            Key::Char(typed)
                if latin_key(typed) != 'q' && (typed.is_alphabetic() || " ,-".contains(typed)) =>
            {
                !self.typed.is_empty() && !self.has_both_parts()
            }
            _ => false,
        }
    }

    /// Whether the input can only move the cursor, whatever the screen.
    pub fn is_moved_by(&self, input: &Input) -> bool {
        match input {
            Input::Hover(_) | Input::Key(Key::Up | Key::Down | Key::Left | Key::Right) => true,
            Input::Key(Key::Char(typed)) => {
                typed.is_ascii_digit() || self.size.parse_cell(&format!("{typed}1")).is_ok()
            }
            _ => false,
        }
    }

    pub fn handle(&mut self, input: &Input) {
        let far = self.size.area() as isize;
        match *input {
            Input::Click(cell) | Input::RightClick(cell) => self.move_to(cell),
            Input::Hover(cell) if self.typed.is_empty() => self.cell = cell,
            Input::Key(Key::Up) => self.step(-1, 0),
            Input::Key(Key::Down) => self.step(1, 0),
            Input::Key(Key::Left) => self.step(0, -1),
            Input::Key(Key::Right) => self.step(0, 1),
            Input::Key(Key::PageUp) => self.step(-PAGE, 0),
            Input::Key(Key::PageDown) => self.step(PAGE, 0),
            Input::Key(Key::Home) => self.step(0, -far),
            Input::Key(Key::End) => self.step(0, far),
            Input::Key(Key::Esc) => self.typed.clear(),
            Input::Key(Key::Backspace) => {
                self.typed.pop();
                self.follow_typing();
            }
            Input::Key(key @ Key::Char(typed)) if typed.is_alphanumeric() || self.claims(key) => {
                self.type_in(typed);
            }
            _ => {}
        }
    }

    /// Moves as the screen shows it, and stops at the edge.
    fn step(&mut self, down: isize, right: isize) {
        let (right, down) = self.lettering.turn(right, down);
        let row = self.cell.row().saturating_add_signed(down).min(self.size.rows() - 1);
        let col = self.cell.col().saturating_add_signed(right).min(self.size.cols() - 1);
        self.move_to(Cell::new(row, col).unwrap_or(self.cell));
    }

    fn type_in(&mut self, typed: char) {
        // A letter after a whole cell begins another.
        if typed.is_alphabetic() && self.has_both_parts() {
            self.typed.clear();
        }
        if self.typed.chars().count() < LONGEST_ENTRY {
            self.typed.push(typed);
        }
        self.follow_typing();
    }

    fn has_both_parts(&self) -> bool {
        self.typed.contains(char::is_alphabetic) && self.typed.contains(char::is_numeric)
    }

    /// Shows where the typing leads: a letter alone already picks its row, and a number its column.
    fn follow_typing(&mut self) {
        let Self { typed, cell, size, .. } = self;
        let rests = [String::new(), (cell.col() + 1).to_string(), cell.row_letter().to_string()];
        let meant = rests.iter().find_map(|rest| size.parse_cell(&format!("{typed}{rest}")).ok());
        *cell = meant.unwrap_or(*cell);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_typing(text: &str) -> Aim {
        let mut aim = Aim::new("10x10".parse().unwrap(), Lettering::Side);
        text.chars().for_each(|typed| aim.handle(&Input::Key(Key::Char(typed))));
        aim
    }

    #[test]
    fn the_cursor_follows_every_spelling_of_a_cell() {
        for text in ["e5", "e 5", "e,5", "e-5", "5e", "д5", "b2e5"] {
            let mut aim = after_typing(text);
            assert_eq!(aim.cell().to_string(), "E5", "{text}");
            assert_eq!(aim.take(), Ok(aim.cell()), "{text}");
        }
        assert_eq!(after_typing("c").cell().to_string(), "C1");
    }

    #[test]
    fn a_typo_names_no_cell() {
        for text in ["z1", "e11", "e", "7", "ew5"] {
            let mut aim = after_typing(text);
            assert!(aim.take().is_err(), "{text}");
            assert_eq!(aim.typed(), "");
        }
    }

    #[test]
    fn arrows_follow_the_screen_when_letters_run_along_the_top() {
        let mut aim = after_typing("");
        aim.lettering = Lettering::Top;
        aim.handle(&Input::Key(Key::Right));
        aim.handle(&Input::Key(Key::Up));
        assert_eq!(aim.cell().to_string(), "B1");
    }
}
