//! The shooter that takes the likeliest cell.

use super::{best_by, density};
use crate::inference::{Budget, Evidence, odds};
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(evidence: &Evidence, random: &mut Random) -> Option<Cell> {
    match odds(evidence, Budget::MOVE, random.bits()) {
        Ok(odds) => random.pick(&best_by(evidence.open_cells(), |cell| odds.probability[cell])),
        Err(_) => density::choose(evidence, random),
    }
}
