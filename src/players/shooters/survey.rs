//! Where each ship afloat could lie, leaving aside how the ships get in each other's way.
//!
//! The sunk ships are first taken off the board, as far as the answers identify them. Each
//! placement of the rest is then ranked by the hits that it would account for, and only the highest
//! rank is counted: every placement while hunting, and those along the hits while sinking.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Placements};
use crate::inference::problem::{Group, Problem, with_problem};
use crate::position::Position;
use crate::rules::{Cell, CellSet, Grid};

pub(super) struct Survey {
    /// The placements of the highest rank on each cell not yet shot.
    pub counts: Grid<u64>,
    /// The cells not yet shot that some ship afloat could cover.
    pub unknown: CellSet,
    /// The struck cells that are not known to be part of a sunk ship.
    pub hits: CellSet,
}

impl Survey {
    pub fn of(position: &Position) -> Self {
        let sinkings = position.history().iter().filter(|shot| shot.answer.sank());
        let sinkings = sinkings.map(|shot| shot.cell).collect();
        with_problem!(position, |problem| Afloat::new(problem, sinkings).survey())
    }
}

/// The ships that are not known to have sunk, and the hits that they may have taken.
struct Afloat<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    groups: Vec<Group<W>>,
    hits: Bits<W>,
}

impl<'a, const W: usize> Afloat<'a, W> {
    fn new(problem: &'a Problem<W>, mut sinkings: Vec<Cell>) -> Self {
        let Problem { geometry, groups, struck, .. } = problem;
        let mut afloat = Self { geometry, groups: groups.clone(), hits: *struck };
        // Taking one wreck away can settle which ship another one is.
        while let Some(wreck) = sinkings.iter().find_map(|&cell| afloat.remove_wreck(cell)) {
            sinkings.retain(|&cell| !wreck.contains(geometry.size.index_of(cell)));
        }
        afloat
    }

    /// Takes away the ship that sank at `cell`, if only one group can have lost it, and gives the
    /// cells that it may have covered.
    fn remove_wreck(&mut self, cell: Cell) -> Option<Bits<W>> {
        let geometry = self.geometry;
        let mut owners = self.groups.iter().enumerate().filter_map(|(index, group)| {
            let wrecks = group.candidates & geometry.covering(group.length, cell);
            (group.count > 0 && !wrecks.is_empty()).then_some((index, wrecks))
        });
        let (Some((owner, wrecks)), None) = (owners.next(), owners.next()) else { return None };
        let length = self.groups[owner].length;
        self.groups[owner].count -= 1;

        let spans = wrecks.iter().map(|slot| geometry.span(slot, length));
        let cells = spans.clone().map(|span| geometry.cells_of(span));
        self.hits -= cells.clone().fold(self.hits, |common, cells| common & cells);
        for group in &mut self.groups {
            let in_the_way = spans.clone().map(|span| geometry.colliding(group.length, span));
            group.candidates -= in_the_way.fold(group.candidates, |common, next| common & next);
        }
        Some(cells.fold(Bits::EMPTY, |all, cells| all | cells))
    }

    /// The cells of each of these placements of the group's ships.
    fn cells(&self, group: &Group<W>, among: Placements<W>) -> impl Iterator<Item = Bits<W>> {
        let (geometry, length) = (self.geometry, group.length);
        let slots = (group.candidates & among).iter();
        slots.map(move |slot| geometry.cells_of(geometry.span(slot, length)))
    }

    fn survey(&self) -> Survey {
        let geometry = self.geometry;
        let groups = self.groups.iter().filter(|group| group.count > 0);
        // Hits that make up a whole ship may be a wreck that the answers did not identify. Firing
        // all round each of them would be a waste, so they are only followed along their line.
        let whole_ships = (groups.clone().filter(|group| group.length > 1))
            .flat_map(|group| self.cells(group, geometry.within(group.length, self.hits)));
        let fresh_hits = whole_ships.fold(self.hits, |fresh, cells| fresh - cells);

        let mut counts = vec![0; geometry.size.area()];
        let (mut unknown, mut highest_rank) = (Bits::EMPTY, 0);
        for group in groups {
            let with_a_cell_left = group.candidates - geometry.within(group.length, self.hits);
            for cells in self.cells(group, with_a_cell_left) {
                let open = cells - self.hits;
                unknown |= open;
                let rank = match (cells & self.hits).len() {
                    1 => (cells & fresh_hits).len(),
                    hits => hits,
                };
                if rank > highest_rank {
                    highest_rank = rank;
                    counts.fill(0);
                }
                if rank == highest_rank {
                    open.iter().for_each(|index| counts[index] += group.count as u64);
                }
            }
        }
        let cell_set = |bits: Bits<W>| bits.iter().map(|index| geometry.cell(index)).collect();
        Survey {
            counts: Grid::from_fn(geometry.size, |cell| counts[geometry.size.index_of(cell)]),
            unknown: cell_set(unknown),
            hits: cell_set(self.hits),
        }
    }
}
