//! The timing of a shot at ships that can be seen: it is aimed, the ships slide, and it lands.

use evil_battleship::frontend::BoardView;

/// All in beats.
const AIMING: usize = 3;
const SLIDING: usize = 4;
/// How long a shot stays on show once it has landed.
const RESTING: usize = 5;

#[derive(Default)]
pub struct Motion {
    /// The board before the shot.
    pub before: Option<BoardView>,
    /// The beats since the shot.
    pub age: usize,
    slides: bool,
}

impl Motion {
    pub fn between(before: BoardView, after: &BoardView) -> Self {
        Self { before: Some(before), age: 0, slides: !after.wakes.is_empty() }
    }

    /// How far the ships have slid, from 0 to 1, until the shot lands.
    pub fn progress(&self) -> Option<f64> {
        let progress = (self.age + 1).saturating_sub(AIMING) as f64 / SLIDING as f64;
        (self.slides && progress <= 1.0).then_some(progress)
    }

    /// Whether it is time for the next shot.
    pub fn is_over(&self) -> bool {
        self.age >= RESTING + if self.slides { AIMING + SLIDING } else { 0 }
    }
}
