//! The kind of board that each day of the week has, and how its islands are drawn.
//!
//! Nothing here may change: with the table, it is what makes a number mean one puzzle for ever.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::rules::{Cell, Rules};

pub struct Weekday {
    pub difficulty: &'static str,
    /// No fleet has a ship of two cells, against which a checkerboard is nearly right.
    board: &'static str,
    islands: usize,
    /// The misses that a best line may have.
    pub misses: RangeInclusive<usize>,
}

const fn day(
    difficulty: &'static str,
    board: &'static str,
    islands: usize,
    misses: RangeInclusive<usize>,
) -> Weekday {
    Weekday { difficulty, board, islands, misses }
}

/// From Monday to Sunday.
static WEEK: [Weekday; 7] = [
    day("gentle", "size=6x6 fleet=B4,S3", 6, 5..=6),
    day("easy", "size=6x6 fleet=B4,S3,D3", 5, 5..=7),
    day("moderate", "size=6x7 fleet=B4,S3,D3", 6, 7..=8),
    day("tricky", "size=7x7 fleet=C5,B4,S3", 8, 7..=8),
    day("hard", "size=7x8 fleet=C5,B4,S3", 10, 8..=9),
    day("tough", "size=8x8 fleet=C5,B4,S3", 13, 9..=10),
    day("fiendish", "size=8x8 fleet=C5,B4,S3", 11, 11..=12),
];

impl Weekday {
    /// The day of a daily puzzle. Puzzle 1 falls on a Tuesday.
    pub fn of(number: u32) -> &'static Self {
        &WEEK[number as usize % WEEK.len()]
    }
}

/// One of the boards that the puzzle of this number might have. The fleet need not fit.
///
/// The islands come from [`Random`] alone, so that no change to the engine can move them.
pub fn drawn(number: u32, draw: u32) -> Option<Rules> {
    let day = Weekday::of(number);
    let rules = silent(day.board)?;
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    Random::new(number.into(), "puzzle", draw.into()).shuffle(&mut cells);
    rules.with_islands(cells.into_iter().take(day.islands).collect()).ok()
}

/// The rules of a puzzle on this board.
pub fn silent(board: &str) -> Option<Rules> {
    format!("{board} touch=any reveal=silent").parse().ok()
}
