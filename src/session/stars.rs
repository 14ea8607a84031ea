//! What a win earns, at a stage or a puzzle.

use serde::Serialize;

use crate::game::MOST_STARS;
use crate::message::{Message, messages};

messages! {
    enum StarsMessage in stars {
        Earned { stars: usize, most: usize },
    }
}

/// So many stars out of the most that there are to earn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stars {
    pub earned: usize,
    pub most: usize,
    /// The same in words.
    pub text: Message,
}

impl Stars {
    /// Those of one game.
    pub(super) fn new(earned: usize) -> Self {
        Self::out_of(earned, MOST_STARS)
    }

    pub(super) fn out_of(earned: usize, most: usize) -> Self {
        let earned = earned.min(most);
        Self { earned, most, text: StarsMessage::Earned { stars: earned, most }.into() }
    }

    /// Such as `★★☆`.
    pub fn signs(&self) -> String {
        "★".repeat(self.earned) + &"☆".repeat(self.most - self.earned)
    }
}
