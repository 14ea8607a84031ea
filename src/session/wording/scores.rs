//! Scores, and what they were made on.

use crate::game::{Name, Score};
use crate::puzzle::PuzzleId;

/// `2 under par`, `Level with par`.
pub fn against_par(shots: usize, par: usize) -> String {
    match shots.abs_diff(par) {
        0 => "Level with par".into(),
        by => format!("{by} {} par", if shots < par { "under" } else { "over" }),
    }
}

/// What follows a score that was made with help.
pub fn help_note(helped: bool) -> &'static str {
    if helped { ", with help" } else { "" }
}

pub fn friends_score(friend: &Name, Score { shots, par, helped }: Score) -> String {
    let (friend, help) = (friend.or("Your friend"), help_note(helped));
    format!("{friend} sank your fleet in {shots} shots{help}; par was {par}.")
}

pub fn puzzle_title(id: PuzzleId) -> String {
    match id {
        PuzzleId::Lesson(step) => format!("Introduction {step}"),
        PuzzleId::Daily(number) => format!("Puzzle {number}"),
    }
}
