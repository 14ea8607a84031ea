//! The shooter that plays as most people do: a checkerboard, then the neighbours of a hit.

use super::survey::Survey;
use super::{best_by, on_checkerboard};
use crate::position::Position;
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(position: &Position, random: &mut Random) -> Option<Cell> {
    let size = position.rules().size();
    let Survey { unknown, hits, .. } = Survey::of(position);
    let priority = |cell| {
        let beside_hit = size.neighbours(cell).any(|neighbour| hits.contains(neighbour));
        (beside_hit, !beside_hit && on_checkerboard(cell))
    };
    random.pick(&best_by(unknown.iter(), priority))
}
