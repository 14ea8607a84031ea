//! The places that the answers leave for ships to hide in.
//!
//! Layouts are slow to count, and too many to picture. Places are few, and cost microseconds on any
//! board. A place is kept unless it is plainly impossible, so no real one is ever left out.

use super::node::{Node, Part};
use super::placements::{Geometry, Placements};
use super::problem::{Problem, with_problem};
use crate::position::Position;

/// For each length of ship, how many ships and how many places there are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room(Vec<Berths>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Berths {
    ships: usize,
    places: usize,
}

impl Room {
    pub fn of(position: &Position) -> Self {
        with_problem!(position, |problem| Self::by_length(&narrowed(problem)))
    }

    fn by_length<const W: usize>(parts: &[Part<W>]) -> Self {
        let berths = |alike: &[Part<W>]| Berths {
            ships: alike.iter().map(|part| part.count).sum(),
            places: alike.iter().fold(Placements::EMPTY, |all, part| all | part.candidates).len(),
        };
        Self(parts.chunk_by(|one, other| one.length == other.length).map(berths).collect())
    }

    /// The places beyond the one that each ship needs.
    pub fn spare_places(&self) -> usize {
        self.0.iter().map(|it| it.places.saturating_sub(it.ships)).sum()
    }

    /// How much of the `whole` room is left, from 0 to 1.
    ///
    /// The number of places falls fast at first and then crawls, and its logarithm does the
    /// opposite. Their mean falls at a fairly even pace.
    pub fn share_of(&self, whole: &Self) -> f64 {
        if whole.spare_places() == 0 {
            return 0.0;
        }
        let places = self.spare_places() as f64 / whole.spare_places() as f64;
        places.midpoint(self.freedom() / whole.freedom())
    }

    fn freedom(&self) -> f64 {
        let freedom = |&Berths { ships, places }: &Berths| {
            ships as f64 * libm::log(places.max(ships) as f64 / ships as f64)
        };
        self.0.iter().map(freedom).sum()
    }
}

/// The ships' candidates, longest ships first, once each hit that only one ship can explain is
/// pinned on it, and no ship lies where it would leave another no place.
fn narrowed<const W: usize>(problem: &Problem<W>) -> Vec<Part<W>> {
    let (geometry, mut unpinned) = (&problem.geometry, problem.struck);
    let mut node = Node::root(problem);
    loop {
        let before = (unpinned, places(node.parts()));
        for index in unpinned.iter() {
            let cell = geometry.cell(index);
            let owners: Vec<usize> = node.owners(geometry, cell).collect();
            if let [owner] = owners[..] {
                node.pin(geometry, owner, cell);
                unpinned -= geometry.cells_of(cell.into());
            }
        }
        let parts = making_way(geometry, node.parts());
        if before == (unpinned, places(&parts)) {
            return parts;
        }
        node = Node::new(parts, unpinned);
    }
}

fn places<const W: usize>(parts: &[Part<W>]) -> usize {
    parts.iter().map(|part| part.candidates.len()).sum()
}

/// The parts, less each candidate that collides with every candidate of another part.
fn making_way<const W: usize>(geometry: &Geometry<W>, parts: &[Part<W>]) -> Vec<Part<W>> {
    let mut narrowed = parts.to_vec();
    for (index, part) in narrowed.iter_mut().enumerate() {
        for (_, other) in parts.iter().enumerate().filter(|&(other, _)| other != index) {
            let (mut in_the_way, mut slots) = (part.candidates, other.candidates.iter());
            while !in_the_way.is_empty()
                && let Some(slot) = slots.next()
            {
                in_the_way &= geometry.colliding(part.length, geometry.span(slot, other.length));
            }
            part.candidates -= in_the_way;
        }
    }
    narrowed
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::testing::{brute_force, position, positions, seeded};

    #[test]
    fn places_are_counted_once_for_each_length() {
        let spare = |log| Room::of(&position("classic", log)).spare_places();
        assert_eq!(spare(""), 120 + 140 + 160 + 180 - 5);
        assert_eq!(spare("") - spare("A1 miss"), 2 * 4);
        assert_eq!(spare("") - spare("E5 miss"), 2 * (5 + 4 + 3 + 2));
    }

    #[test]
    fn a_ship_that_is_tied_down_takes_room_from_the_others() {
        let room = Room::of(&position("size=1x7 fleet=4,2", "A5 miss"));
        assert_eq!(room.spare_places(), 0);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn no_real_place_is_left_out(position in positions()) {
            let layouts = brute_force(&position);
            let real: FxHashSet<_> =
                layouts.iter().flat_map(|it| it.ships()).map(|ship| ship.span()).collect();
            let places: usize = Room::of(&position).0.iter().map(|it| it.places).sum();
            prop_assert!(places >= real.len());
        }
    }
}
