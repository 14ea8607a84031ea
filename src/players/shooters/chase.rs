//! The shooter that plays as a beginner does: anywhere, then the neighbours of a hit.

use super::survey::Survey;
use crate::position::Position;
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(position: &Position, random: &mut Random) -> Option<Cell> {
    let size = position.rules().size();
    let Survey { unknown, hits, .. } = Survey::of(position);
    let is_beside_hit = |&cell: &Cell| size.neighbours(cell).any(|next| hits.contains(next));
    let beside_hits: Vec<Cell> = unknown.iter().filter(is_beside_hit).collect();
    random.pick(&beside_hits).or_else(|| super::random::choose(position, random))
}
