//! Which placement the search tries next. Any choice is correct; a good one is quick.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Placements, Slot};
use crate::inference::problem::Group;
use crate::rules::Direction;

/// An order in which to try placements.
#[derive(Debug, Clone, Copy)]
pub enum Tactic {
    /// The longest ship on its first candidate. Quickest to find that a board full of misses has
    /// no room.
    Longest,
    /// The longest ship, running this way if it can anywhere: packs rows or columns like bins.
    Bins(Direction),
    /// The longest ship that starts on the first usable cell, going along the rows or down the
    /// columns, and running that way if it can. Leaves no gaps behind it, as a tight fleet needs.
    Sweep(Direction),
}

impl Tactic {
    pub const ALL: [Self; 5] = [
        Self::Longest,
        Self::Sweep(Direction::East),
        Self::Bins(Direction::East),
        Self::Sweep(Direction::South),
        Self::Bins(Direction::South),
    ];

    /// A group's index and one of its candidates, unless some ship or struck cell has none.
    pub fn pick<const W: usize>(
        self,
        geometry: &Geometry<W>,
        groups: &[Group<W>],
        uncovered: Bits<W>,
    ) -> Option<(usize, Slot)> {
        let (index, longest) = unplaced(groups).next()?;
        if let Some((ways, hit)) = hardest_hit(geometry, groups, uncovered) {
            // Hits come first, as a rule. But on a crowded board small ships can cover them in
            // countless ways, each of which would find out afresh that the long ones cannot fit.
            let is_crowded = ways > 1 && longest.candidates.len() < 2 * ways * longest.count;
            if !(is_crowded && matches!(self, Self::Longest)) {
                return best_cover(geometry, groups, uncovered, hit, self.price_of_length());
            }
        }
        match self {
            Self::Longest => Some((index, longest.candidates.first()?)),
            Self::Bins(way) => {
                let first = |way| Some(Slot::new(starts(longest.candidates, way).first()?, way));
                Some((index, first(way).or_else(|| first(way.turned()))?))
            }
            Self::Sweep(way) => {
                let all =
                    groups.iter().fold(Placements::EMPTY, |all, group| all | group.candidates);
                let start = first_going(way, geometry, all.east | all.south)?;
                let way = if starts(all, way).contains(start) { way } else { way.turned() };
                let (index, _) = unplaced(groups)
                    .find(|(_, group)| starts(group.candidates, way).contains(start))?;
                Some((index, Slot::new(start, way)))
            }
        }
    }

    /// What each cell of a ship counts against it when covering hits, in tenths of a hit.
    ///
    /// Spending a long ship where a short one would do can doom a distant part of a large board,
    /// too deep for backtracking to mend. No one price avoids that, so each tactic has its own.
    fn price_of_length(self) -> usize {
        match self {
            Self::Longest => 0,
            Self::Sweep(Direction::East) => 1,
            Self::Bins(Direction::East) => 3,
            Self::Sweep(Direction::South) => 5,
            Self::Bins(Direction::South) => 8,
        }
    }
}

fn unplaced<const W: usize>(groups: &[Group<W>]) -> impl Iterator<Item = (usize, &Group<W>)> {
    groups.iter().enumerate().filter(|(_, group)| group.count > 0)
}

fn starts<const W: usize>(placements: Placements<W>, way: Direction) -> Bits<W> {
    match way {
        Direction::East => placements.east,
        Direction::South => placements.south,
    }
}

/// The first of the cells, row by row or column by column.
fn first_going<const W: usize>(
    way: Direction,
    geometry: &Geometry<W>,
    cells: Bits<W>,
) -> Option<usize> {
    let (size, origin) = (geometry.size, geometry.cell(0).into());
    let up_to = |col| cells & geometry.around(origin, (0, size.rows() - 1), (0, col));
    match way {
        Direction::East => cells.first(),
        Direction::South => (0..size.cols()).find_map(|col| up_to(col).first()),
    }
}

fn covers<const W: usize>(geometry: &Geometry<W>, group: &Group<W>, hit: usize) -> Placements<W> {
    group.candidates & geometry.covering(group.length, geometry.cell(hit))
}

/// The fewest ways in which any hit can be covered, and that hit.
fn hardest_hit<const W: usize>(
    geometry: &Geometry<W>,
    groups: &[Group<W>],
    uncovered: Bits<W>,
) -> Option<(usize, usize)> {
    let mut hardest = None;
    for hit in uncovered.iter() {
        let ways = unplaced(groups).map(|(_, group)| covers(geometry, group, hit).len()).sum();
        if hardest.is_none_or(|(fewest, _)| ways < fewest) {
            hardest = Some((ways, hit));
        }
        if ways <= 1 {
            break;
        }
    }
    hardest
}

/// Of the candidates on this hit, the one that covers the most hits for its price.
fn best_cover<const W: usize>(
    geometry: &Geometry<W>,
    groups: &[Group<W>],
    uncovered: Bits<W>,
    hit: usize,
    price_of_length: usize,
) -> Option<(usize, Slot)> {
    let picks = unplaced(groups).flat_map(|(index, group)| {
        covers(geometry, group, hit).iter().map(move |slot| (index, slot))
    });
    picks.min_by_key(|&(index, slot)| {
        let length = groups[index].length;
        let hits_left = uncovered - geometry.cells_of(geometry.span(slot, length));
        10 * hits_left.len() + price_of_length * length
    })
}
