//! The algorithm that won Cubido's C# Pirates contest in 2008: shoot where the ships afloat, each
//! taken by itself, have the most placements.

use super::survey::Survey;
use super::{best_by, on_checkerboard};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, Grid};

/// The placements of the ships afloat on each cell not yet shot. While a ship is being sunk, only
/// the placements through its hits count.
pub fn density_counts(position: &Position) -> Grid<u64> {
    Survey::of(position).counts
}

pub(super) fn choose(position: &Position, random: &mut Random) -> Option<Cell> {
    let size = position.rules().size();
    let Survey { counts, unknown, hits } = Survey::of(position);
    // A miss beside cells that are already hemmed in is the likeliest to rule them out as well.
    let hemming = |cell| {
        let unknown_neighbours = size.neighbours(cell).filter(|&next| unknown.contains(next));
        let beyond = unknown_neighbours.flat_map(|next| size.neighbours(next));
        beyond.filter(|&far| !unknown.contains(far) && !hits.contains(far)).count()
    };
    let densest = best_by(unknown.iter(), |cell| (counts[cell], on_checkerboard(cell)));
    random.pick(&best_by(densest, hemming))
}
