//! The shooter that takes the likeliest cell.

use super::{best_by, density};
use crate::inference::{Budget, Prior, odds_given};
use crate::position::Position;
use crate::random::Random;
use crate::ranking::rank_by;
use crate::rules::Cell;

pub(super) fn choose(position: &Position, prior: &Prior, random: &mut Random) -> Option<Cell> {
    match odds_given(position, prior, Budget::MOVE, random.bits()) {
        Ok(odds) => random.pick(&best_by(position.open_cells(), |cell| odds.probability[cell])),
        Err(_) => density::choose(position, random),
    }
}

/// The likeliest cells. `None` if no layout is known to fit the position.
pub(super) fn choose_volley(
    position: &Position,
    prior: &Prior,
    shots: usize,
    random: &mut Random,
) -> Option<Vec<Cell>> {
    let chance = odds_given(position, prior, Budget::MOVE, random.bits()).ok()?.probability;
    let mut cells: Vec<Cell> = position.open_cells().collect();
    random.shuffle(&mut cells);
    rank_by(&mut cells, |&cell| chance[cell]);
    cells.truncate(shots);
    Some(cells)
}
