//! Counting for small fleets: branch until three ships are left, then count those by formula.
//!
//! 1. Each struck cell is pinned to one ship in turn, which only narrows that ship's candidates.
//! 2. The ships with the fewest candidates are placed, in every way, until three are left.
//! 3. Each such leaf is counted without a loop over its ships, many leaves at a time: see [`trio`].
//!
//! Under `touch=corners`, where the formula does not hold, the branching goes on to two ships.

mod batch;
mod cover;
mod lanes;
mod pair;
mod trio;

use super::Tally;
use crate::inference::bits::NARROW;
use crate::inference::node::{Node, Placed, Step};
use crate::inference::problem::Problem;
use crate::random::Random;
use crate::rules::Touch;
use batch::Batches;
use lanes::Lane;

/// The steps of work in one node above the leaves.
const NODE_WORK: u64 = 40;

/// `None` if the count would take more than `work` steps.
pub fn count<const W: usize>(problem: &Problem<W>, work: u64) -> Option<Tally> {
    // A lane must hold the product of two ships' candidates, and a narrow board has under 256.
    if W <= NARROW { count_in::<W, u16>(problem, work) } else { count_in::<W, u32>(problem, work) }
}

fn count_in<const W: usize, L: Lane>(problem: &Problem<W>, work: u64) -> Option<Tally> {
    let mut counter = Counter {
        problem,
        leaf: Leaf::for_problem(problem),
        batches: Batches::<W, L>::new(problem),
        path: Vec::new(),
        tally: Tally::zero(problem),
        work,
    };
    counter.visit(&Node::root(problem))?;
    counter.batches.finish(&mut counter.tally);
    Some(counter.tally)
}

/// About how many steps [`count`] would take, from a few random walks down its tree.
///
/// This is Knuth's estimate: a walk stands for as many as the product of the choices it had.
pub fn cost<const W: usize>(problem: &Problem<W>) -> u64 {
    let (leaf, geometry) = (Leaf::for_problem(problem), &problem.geometry);
    let walks = (ships_to_find(problem).saturating_sub(leaf.ships) + 1).pow(2).min(64);
    let mut random = Random::new(0, "branch cost", 0);
    let mut work = 0.0;
    for _ in 0..walks {
        let (mut node, mut weight) = (Node::root(problem), 1.0 / walks as f64);
        loop {
            work += weight * NODE_WORK as f64;
            match node.step(geometry, leaf.ships) {
                Step::Dead => break,
                Step::Leaf => {
                    work += weight * leaf.work as f64;
                    break;
                }
                Step::Pin(cell) => {
                    let owners: Vec<usize> = node.owners(geometry, cell).collect();
                    let Some(owner) = random.pick(&owners) else { break };
                    weight *= owners.len() as f64;
                    node.pin(geometry, owner, cell);
                }
                Step::Place(part) => {
                    let candidates = node.parts()[part].candidates;
                    let Some(slot) = candidates.iter().nth(random.below(candidates.len())) else {
                        break;
                    };
                    weight *= candidates.len() as f64;
                    node.place(geometry, part, slot);
                }
            }
        }
    }
    work as u64
}

/// The ships whose place is not already settled.
fn ships_to_find<const W: usize>(problem: &Problem<W>) -> usize {
    let unsettled = problem.groups.iter().filter(|group| group.candidates.len() > group.count);
    unsettled.map(|group| group.count).sum()
}

/// Where the branching stops.
#[derive(Clone, Copy)]
struct Leaf {
    ships: usize,
    work: u64,
}

impl Leaf {
    fn for_problem<const W: usize>(problem: &Problem<W>) -> Self {
        let most = if problem.geometry.touch == Touch::Corners { 2 } else { 3 };
        let ships = ships_to_find(problem).clamp(1, most);
        let work_per_cell = match (ships, W <= NARROW) {
            (3, true) => 2,
            (3, false) => 4,
            (_, true) => 10,
            (_, false) => 60,
        };
        Self { ships, work: work_per_cell * problem.geometry.size.area() as u64 }
    }
}

struct Counter<'a, const W: usize, L: Lane> {
    problem: &'a Problem<W>,
    leaf: Leaf,
    batches: Batches<'a, W, L>,
    /// The ships placed on the way to the current node.
    path: Vec<Placed>,
    tally: Tally,
    work: u64,
}

impl<const W: usize, L: Lane> Counter<'_, W, L> {
    /// A leaf has under 2^32 solutions and costs work, so the tally cannot pass `u128`.
    fn visit(&mut self, node: &Node<W>) -> Option<()> {
        let geometry = &self.problem.geometry;
        self.work = self.work.checked_sub(NODE_WORK)?;
        match node.step(geometry, self.leaf.ships) {
            Step::Dead => {}
            Step::Leaf => {
                self.work = self.work.checked_sub(self.leaf.work)?;
                if self.leaf.ships == 3 {
                    self.batches.push(node.parts(), &self.path, &mut self.tally);
                } else {
                    let solutions = pair::count(geometry, node.parts(), &mut self.tally);
                    credit(&mut self.tally, &self.path, solutions);
                }
            }
            Step::Pin(cell) => {
                let mut child = node.clone();
                for owner in node.owners(geometry, cell) {
                    child.reset_to(node);
                    child.pin(geometry, owner, cell);
                    self.visit(&child)?;
                }
            }
            Step::Place(part) => {
                let mut child = node.clone();
                for slot in node.parts()[part].candidates.iter() {
                    child.reset_to(node);
                    self.path.push(child.place(geometry, part, slot));
                    self.visit(&child)?;
                    self.path.pop();
                }
            }
        }
        Some(())
    }
}

/// Adds a leaf's solutions to the total, and to each ship that was placed on the way to it.
#[inline]
fn credit(tally: &mut Tally, path: &[Placed], solutions: u32) {
    tally.solutions += u128::from(solutions);
    for placed in path {
        tally.by_placement[placed.group][placed.slot.0] += u128::from(solutions);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::inference::Evidence;
    use crate::inference::bits::WIDE;
    use crate::rules::Span;
    use crate::testing::{brute_force, evidence, positions, seeded};

    /// The layouts in all, and those with a ship on each span.
    type Counts = (u128, std::collections::BTreeMap<Span, u128>);

    fn counted<const W: usize>(evidence: &Evidence) -> Counts {
        let problem = Problem::<W>::new(evidence);
        let (tally, letterings) = (count(&problem, u64::MAX).unwrap(), problem.letterings());
        let mut counts: Counts = (tally.solutions * letterings, Default::default());
        for (span, solutions) in tally.spans(&problem) {
            *counts.1.entry(span).or_default() += solutions * letterings;
        }
        counts
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn both_lane_widths_agree_with_brute_force(evidence in positions()) {
            let layouts = brute_force(&evidence);
            let mut expected: Counts = (layouts.len() as u128, Default::default());
            for ship in layouts.iter().flat_map(|layout| layout.ships()) {
                *expected.1.entry(ship.span()).or_default() += 1;
            }
            prop_assert_eq!(&counted::<NARROW>(&evidence), &expected);
            prop_assert_eq!(&counted::<WIDE>(&evidence), &expected);
        }
    }

    #[test]
    fn narrow_lanes_hold_the_largest_narrow_board() {
        for touch in ["any", "none"] {
            let empty = evidence(&format!("size=8x16 fleet=2,2,2 touch={touch}"), "");
            assert_eq!(counted::<NARROW>(&empty), counted::<WIDE>(&empty));
        }
    }

    #[test]
    fn wide_lanes_hold_the_largest_board() {
        // Of all pairs of its 1,300 dominoes, take away those that meet on a corner, edge or inner cell.
        let pairs = counted::<WIDE>(&evidence("size=26x26 fleet=2,2", "")).0;
        assert_eq!(pairs, 1300 * 1299 / 2 - (4 + 96 * 3 + 576 * 6));
        let with_a_dot = counted::<WIDE>(&evidence("size=26x26 fleet=2,2,1", "")).0;
        assert_eq!(with_a_dot, pairs * (676 - 4));
    }

    #[test]
    fn the_count_stops_at_its_budget_which_the_cost_foretells() {
        let problem = Problem::<NARROW>::new(&evidence("classic", "E5 hit; B2 miss"));
        let cost = cost(&problem);
        assert!(count(&problem, cost / 4).is_none());
        assert!(count(&problem, cost * 4).is_some());
    }
}
