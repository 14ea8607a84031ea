//! The shooter that plays as a beginner does: anywhere, then the neighbours of a hit.

use super::survey::Survey;
use crate::inference::Evidence;
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(evidence: &Evidence, random: &mut Random) -> Option<Cell> {
    let size = evidence.rules().size();
    let Survey { unknown, hits, .. } = Survey::of(evidence);
    let is_beside_hit = |&cell: &Cell| size.neighbours(cell).any(|next| hits.contains(next));
    let beside_hits: Vec<Cell> = unknown.iter().filter(is_beside_hit).collect();
    random.pick(&beside_hits).or_else(|| super::random::choose(evidence, random))
}
