//! The mark that a board is being painted with, and the stroke in hand.

use evil_battleship::Cell;
use evil_battleship::frontend::{AnswerKind, Stroke};

pub struct Brush {
    pub mark: AnswerKind,
    /// Empty while the brush is lifted.
    path: Vec<Cell>,
    /// Whether the mouse's button holds it down. Otherwise a key has put it down.
    is_held: bool,
}

impl Brush {
    pub fn new() -> Self {
        Self { mark: AnswerKind::Miss, path: Vec::new(), is_held: false }
    }

    pub fn put_down(&mut self, cell: Cell, is_held: bool) {
        (self.path, self.is_held) = (vec![cell], is_held);
    }

    pub fn is_down(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn is_held(&self) -> bool {
        self.is_down() && self.is_held
    }

    /// Draws the stroke on to the cell, if there is a stroke.
    pub fn move_to(&mut self, cell: Cell) {
        if self.path.last().is_some_and(|&last| last != cell) {
            self.path.push(cell);
        }
    }

    pub fn stroke(&self) -> Stroke {
        Stroke { mark: Some(self.mark), path: self.path.clone() }
    }

    /// Ends the stroke at the cell. If there was none, it is a dab there.
    pub fn lift(&mut self, cell: Cell) -> Stroke {
        self.path.push(cell);
        Stroke { mark: Some(self.mark), path: std::mem::take(&mut self.path) }
    }

    pub fn cancel(&mut self) {
        self.path.clear();
    }
}
