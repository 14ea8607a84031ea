//! The shooter that takes the likeliest cell.

use super::{best_by, density};
use crate::inference::{Budget, Evidence, Prior, odds_given};
use crate::order::Order;
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(evidence: &Evidence, prior: &Prior, random: &mut Random) -> Option<Cell> {
    match odds_given(evidence, prior, Budget::MOVE, random.bits()) {
        Ok(odds) => random.pick(&best_by(evidence.open_cells(), |cell| odds.probability[cell])),
        Err(_) => density::choose(evidence, random),
    }
}

/// The likeliest cells. `None` if no layout is known to fit the evidence.
pub(super) fn choose_volley(
    evidence: &Evidence,
    prior: &Prior,
    shots: usize,
    random: &mut Random,
) -> Option<Vec<Cell>> {
    let chance = odds_given(evidence, prior, Budget::MOVE, random.bits()).ok()?.probability;
    let mut cells: Vec<Cell> = evidence.open_cells().collect();
    random.shuffle(&mut cells);
    cells.order_by(|&one, &other| chance[other].total_cmp(&chance[one]));
    cells.truncate(shots);
    Some(cells)
}
