//! Counting for small fleets: branch until three ships are left, then count those by formula.
//!
//! 1. Each struck cell is pinned to one ship in turn, which only narrows that ship's candidates.
//! 2. The ships with the fewest candidates are placed, in every way, until three are left.
//! 3. Each such leaf is counted without a loop over its ships, many leaves at a time: see [`trio`].
//!
//! Under `touch=any` it may stop at five ships, if one of them is two cells long: see [`domino`].

mod batch;
mod corners;
mod cover;
mod domino;
mod frame;
mod lanes;
mod leaf;
mod member;
mod pair;
mod shape;
#[cfg(test)]
mod tests;
mod trio;
mod weighted;

pub use weighted::weigh;

use super::Tally;
use crate::inference::bits::NARROW;
use crate::inference::node::{Node, Part, Placed, Step};
use crate::inference::problem::Problem;
use crate::random::Random;
use batch::Batches;
use frame::Frame;
use lanes::{Lanes, Lanes16, Lanes32};
use leaf::{Leaf, ships_to_find};

/// The steps of work in one node above the leaves.
const NODE_WORK: u64 = 40;

/// `None` if the count would take more than `work` steps.
pub fn count<const W: usize>(problem: &Problem<W>, work: u64) -> Option<Tally> {
    let leaf = Leaf::for_problem(problem);
    // A lane must hold the product of two ships' candidates, and a narrow board has under 256.
    if W <= NARROW {
        count_in::<W, Lanes16>(problem, leaf, work)
    } else {
        count_in::<W, Lanes32>(problem, leaf, work)
    }
}

fn count_in<const W: usize, L: Lanes>(
    problem: &Problem<W>,
    leaf: Leaf,
    work: u64,
) -> Option<Tally> {
    let mut counter = Counter {
        problem,
        leaf,
        batches: Batches::<W, L>::new(problem),
        domino_workspace: None,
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
            if let Some(expansion) = leaf.shortcut(geometry, &node) {
                work += weight * expansion.work() as f64;
                break;
            }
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

struct Counter<'a, const W: usize, L: Lanes> {
    problem: &'a Problem<W>,
    leaf: Leaf,
    batches: Batches<'a, W, L>,
    /// Made when it is first needed.
    domino_workspace: Option<domino::Workspace>,
    /// The ships placed on the way to the current node.
    path: Vec<Placed>,
    tally: Tally,
    work: u64,
}

impl<const W: usize, L: Lanes> Counter<'_, W, L> {
    /// A leaf has under 2^64 solutions and costs work, so the tally cannot pass `u128`.
    fn visit(&mut self, node: &Node<W>) -> Option<()> {
        let geometry = &self.problem.geometry;
        self.work = self.work.checked_sub(NODE_WORK)?;
        if let Some(expansion) = self.leaf.shortcut(geometry, node) {
            self.work = self.work.checked_sub(expansion.work())?;
            let workspace = self
                .domino_workspace
                .get_or_insert_with(|| domino::Workspace::new(Frame::of(geometry)));
            let solutions = expansion.count(workspace, &mut self.tally);
            credit(&mut self.tally, &self.path, solutions);
            return Some(());
        }
        match node.step(geometry, self.leaf.ships) {
            Step::Dead => {}
            Step::Leaf => {
                self.work = self.work.checked_sub(self.leaf.work)?;
                if self.leaf.ships == 3 {
                    self.batches.push(node.parts(), &self.path, &mut self.tally);
                } else {
                    let solutions = pair::count(geometry, node.parts(), &mut self.tally);
                    credit(&mut self.tally, &self.path, solutions.into());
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
fn credit(tally: &mut Tally, path: &[Placed], solutions: u64) {
    tally.solutions += u128::from(solutions);
    for placed in path {
        tally.by_placement[placed.group][placed.slot.0] += u128::from(solutions);
    }
}

/// How many times a formula that tells twins apart counts each solution.
fn orderings<const W: usize>(parts: &[Part<W>]) -> u64 {
    parts.iter().flat_map(|part| 1..=part.count as u64).product()
}
