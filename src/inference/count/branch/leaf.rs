//! Where the branching stops, and what that costs.

use super::domino::{self, Expansion};
use crate::inference::bits::NARROW;
use crate::inference::node::{Node, Step};
use crate::inference::placements::Geometry;
use crate::inference::problem::Problem;
use crate::rules::Touch;

#[derive(Clone, Copy)]
pub struct Leaf {
    pub ships: usize,
    pub work: u64,
}

impl Leaf {
    pub fn for_problem<const W: usize>(problem: &Problem<W>) -> Self {
        let ships = ships_to_find(problem).clamp(1, 3);
        let rounding = if problem.geometry.touch == Touch::Corners { 2 } else { 1 };
        let work_per_cell = match (ships, W <= NARROW) {
            (3, true) => 2 * rounding,
            (3, false) => 4 * rounding,
            (_, true) => 10,
            (_, false) => 60,
        };
        Self { ships, work: work_per_cell * problem.geometry.size.area() as u64 }
    }

    /// A way to count the node at once, if there is one that is cheaper than the leaves under it.
    #[inline]
    pub fn shortcut<'a, const W: usize>(
        self,
        geometry: &'a Geometry<W>,
        node: &'a Node<W>,
    ) -> Option<Expansion<'a, W>> {
        shortcut_under(geometry, node, 1, self.work)
    }
}

/// The node's expansion, if so many `times` its work is less than that of placing two ships in
/// every way, at `leaf_work` for each.
#[inline]
pub fn shortcut_under<'a, const W: usize>(
    geometry: &'a Geometry<W>,
    node: &'a Node<W>,
    times: u64,
    leaf_work: u64,
) -> Option<Expansion<'a, W>> {
    let ships = node.ships();
    if ships != domino::SHIPS || !matches!(node.step(geometry, ships), Step::Leaf) {
        return None;
    }
    let expansion = Expansion::new(geometry, node.parts())?;
    (times * expansion.work() < leaf_work * ways_to_place_two(node)).then_some(expansion)
}

/// The ships whose place is not already settled.
pub fn ships_to_find<const W: usize>(problem: &Problem<W>) -> usize {
    let unsettled = problem.groups.iter().filter(|group| group.candidates.len() > group.count);
    unsettled.map(|group| group.count).sum()
}

/// At most how many ways there are to place the two ships with the fewest candidates.
fn ways_to_place_two<const W: usize>(node: &Node<W>) -> u64 {
    let (mut fewest, mut next) = (u64::MAX, u64::MAX);
    for part in node.parts() {
        let options = part.candidates.len() as u64;
        for _ in 0..part.count {
            (fewest, next) = (fewest.min(options), next.min(fewest.max(options)));
        }
    }
    fewest * next
}
