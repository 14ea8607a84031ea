//! Small boards on which to corner the fleet in the fewest shots: one a day, and an introduction.
//!
//! No sinking is announced and the defender misses unless forced, so the rules alone fix each
//! answer. Par was proven when the table was made, so opening a puzzle costs nothing.

mod id;
mod selection;
#[cfg(test)]
mod tests;
mod week;

pub use id::{LAST, LESSONS, PuzzleId, UnknownPuzzle};
pub use selection::select;

use crate::position::Position;
use crate::rules::{Cell, Rules};
use crate::solver::{Line, Mask, Prover, Table, table_to_corner};
use week::Weekday;

/// A line for each daily puzzle: which draw of islands it has, and its par. `examples/puzzles.rs`
/// writes it.
const DAILY: &str = include_str!("daily.txt");

/// The board and the par of each step.
const INTRODUCTION: [(&str, usize); LESSONS as usize] = [
    ("size=3x3 fleet=S3 islands=B1,B2,B3", 4),
    ("size=3x5 fleet=S3 islands=B1,B2,B4,B5", 5),
    ("size=4x5 fleet=B4,S3 islands=A5,C5,D1", 10),
];

/// A board with islands, and the fewest shots that sink its fleet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    /// Its name.
    pub id: PuzzleId,
    /// Its rules, with the islands and `reveal=silent`.
    pub rules: Rules,
    /// The fewest shots that sink the fleet, hits included.
    pub par: usize,
}

/// The first shot after which par could no longer be reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slip {
    /// Its place among the shots, from zero.
    pub index: usize,
    /// A cell that would have kept par within reach.
    pub better: Cell,
}

impl Puzzle {
    /// The puzzle of that name, if there is one.
    pub fn get(id: PuzzleId) -> Option<Self> {
        let (rules, par) = match id.if_known()? {
            PuzzleId::Lesson(step) => {
                let (board, par) = INTRODUCTION[usize::from(step) - 1];
                (week::silent(board)?, par)
            }
            PuzzleId::Daily(number) => {
                let (draw, par) = DAILY.lines().nth(number as usize - 1)?.split_once(' ')?;
                (week::drawn(number, draw.parse().ok()?)?, par.parse().ok()?)
            }
        };
        Some(Self { id, rules, par })
    }

    /// How hard it is, in a word: from `gentle` on Monday to `fiendish` on Sunday.
    pub fn difficulty(&self) -> &'static str {
        match self.id {
            PuzzleId::Lesson(_) => "introduction",
            PuzzleId::Daily(number) => Weekday::of(number).difficulty,
        }
    }

    /// The misses of a best line. The rest of par is the hits, which every line needs.
    pub fn par_misses(&self) -> usize {
        self.par - self.rules.fleet().area()
    }

    /// What a try of so many shots earns: three stars at par, and two for up to half as many misses
    /// again. Any other, or one with help, earns one.
    pub fn stars(&self, shots: usize, helped: bool) -> usize {
        match shots.saturating_sub(self.par) {
            0 if !helped => 3,
            over if !helped && 2 * over <= self.par_misses() => 2,
            _ => 1,
        }
    }

    /// A best line: `par` cells, the misses first.
    pub fn solution(&self) -> Vec<Cell> {
        let solve = |table: Table| Some(self.line(&table, 0)?.shots(&table));
        self.table().and_then(solve).unwrap_or_default()
    }

    /// The first of these shots, each at an open cell, that put par out of reach.
    pub fn first_slip(&self, shots: &[Cell]) -> Option<Slip> {
        let table = self.table()?;
        let (mut line, mut water) = (self.line(&table, 0)?, 0);
        for (index, &cell) in shots.iter().enumerate() {
            let shot = table.mask_of(|other| other == cell);
            let mut left = table.entries().iter().filter(|layout| layout.cells & water == 0);
            if left.all(|layout| layout.cells & shot != 0) {
                continue;
            }
            // A miss on the line in hand needs no new search, and one that no layout covers is lost.
            let kept = match shot {
                0 => None,
                _ if line.misses & shot != 0 => Some(line),
                _ => self.line(&table, water | shot),
            };
            let Some(kept) = kept else {
                let mut ahead = line.shots(&table).into_iter();
                let better = ahead.find(|cell| !shots[..index].contains(cell))?;
                return Some(Slip { index, better });
            };
            (line, water) = (kept, water | shot);
        }
        None
    }

    fn table(&self) -> Option<Table> {
        table_to_corner(&Position::empty(self.rules)).ok()
    }

    /// The rest of a line that reaches par after the misses on `water`.
    fn line(&self, table: &Table, water: Mask) -> Option<Line> {
        let spent = self.rules.fleet().area() + water.count_ones() as usize;
        Prover::new(table, water, u64::MAX).within(self.par.checked_sub(spent)?).ok()?
    }
}
