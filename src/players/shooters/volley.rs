//! A volley from a shooter that can choose only one shot at a time.

use super::best_by;
use super::survey::Survey;
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Answer, Cell, Shot};

/// Up to so many cells, each chosen as if those before it had missed, which spreads them out. Once
/// that leaves the ships no room, the rest go to the densest cells under the true answers.
pub(super) fn supposing_misses(
    position: &Position,
    shots: usize,
    random: &mut Random,
    choose: fn(&Position, &mut Random) -> Option<Cell>,
) -> Vec<Cell> {
    let Survey { counts, unknown, .. } = Survey::of(position);
    let mut supposed = position.clone();
    let next = || {
        let cell = choose(&supposed, random).or_else(|| {
            let left = unknown.iter().filter(|&cell| !supposed.fired().contains(cell));
            random.pick(&best_by(left, |cell| counts[cell]))
        })?;
        supposed.record_unchecked(Shot { cell, answer: Answer::Miss }).ok().map(|()| cell)
    };
    std::iter::from_fn(next).take(shots).collect()
}
