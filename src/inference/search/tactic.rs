//! Which placement the search tries next. Any choice is correct; a good one is quick.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Placements, Slot};
use crate::inference::problem::Group;
use crate::rules::Direction;

/// An order in which to try placements, once the struck cells are covered.
#[derive(Debug, Clone, Copy)]
pub enum Tactic {
    /// The ship with the fewest candidates for each twin, on its first. Quickest to find that a
    /// board full of misses has no room.
    Scarcest,
    /// The longest ship, running this way if it can: packs rows or columns like bins.
    Longest(Direction),
    /// The longest ship that starts on the first usable cell, running this way if it can. Leaves
    /// no gaps behind it, as a tight fleet needs.
    Sweep(Direction),
}

impl Tactic {
    pub const ALL: [Self; 5] = [
        Self::Scarcest,
        Self::Sweep(Direction::East),
        Self::Longest(Direction::East),
        Self::Sweep(Direction::South),
        Self::Longest(Direction::South),
    ];

    /// A group's index and one of its candidates, unless some ship or struck cell has none.
    pub fn pick<const W: usize>(
        self,
        geometry: &Geometry<W>,
        groups: &[Group<W>],
        uncovered: Bits<W>,
    ) -> Option<(usize, Slot)> {
        if !uncovered.is_empty() {
            return cover_a_hit(geometry, groups, uncovered);
        }
        let mut unplaced = groups.iter().enumerate().filter(|(_, group)| group.count > 0);
        match self {
            Self::Scarcest => {
                let (index, group) =
                    unplaced.min_by_key(|(_, group)| group.candidates.len() / group.count)?;
                Some((index, group.candidates.first()?))
            }
            Self::Longest(way) => {
                let (index, group) = unplaced.next()?;
                let first = |way| Some(Slot::new(starts(group.candidates, way).first()?, way));
                Some((index, first(way).or_else(|| first(way.turned()))?))
            }
            Self::Sweep(way) => {
                let all =
                    groups.iter().fold(Placements::EMPTY, |all, group| all | group.candidates);
                let start = all.first()?.start();
                let way = if starts(all, way).contains(start) { way } else { way.turned() };
                let (index, _) =
                    unplaced.find(|(_, group)| starts(group.candidates, way).contains(start))?;
                Some((index, Slot::new(start, way)))
            }
        }
    }
}

fn starts<const W: usize>(placements: Placements<W>, way: Direction) -> Bits<W> {
    match way {
        Direction::East => placements.east,
        Direction::South => placements.south,
    }
}

/// Of the placements on the struck cell that has the fewest, the one that covers the most hits.
fn cover_a_hit<const W: usize>(
    geometry: &Geometry<W>,
    groups: &[Group<W>],
    uncovered: Bits<W>,
) -> Option<(usize, Slot)> {
    let options = |hit| {
        let unplaced = groups.iter().enumerate().filter(|(_, group)| group.count > 0);
        unplaced.map(move |(index, group)| {
            (index, group.candidates & geometry.covering(group.length, geometry.cell(hit)))
        })
    };
    let mut hardest = (usize::MAX, 0);
    for hit in uncovered.iter() {
        hardest = hardest.min((options(hit).map(|(_, slots)| slots.len()).sum(), hit));
        if hardest.0 <= 1 {
            break;
        }
    }
    let picks =
        options(hardest.1).flat_map(|(index, slots)| slots.iter().map(move |slot| (index, slot)));
    picks.min_by_key(|&(index, slot)| {
        (uncovered - geometry.cells_of(geometry.span(slot, groups[index].length))).len()
    })
}
