//! Gathers three-ship leaves of one shape into batches, a leaf to a lane.

use super::frame::Frame;
use super::lanes::Lanes;
use super::member::Member;
use super::trio::{self, Workspace};
use super::{credit, orderings};
use crate::inference::count::Tally;
use crate::inference::node::{Part, Placed};
use crate::inference::problem::Problem;

/// The open batches of one count.
pub struct Batches<'a, const W: usize, L> {
    problem: &'a Problem<W>,
    open: Vec<Batch<L>>,
    /// Made at the first leaf, since many counts have none.
    workspace: Option<Workspace<L>>,
}

/// Leaves whose parts have the same groups and counts, and differ only in their candidates.
#[derive(Clone)]
struct Batch<L> {
    members: Vec<Member<L>>,
    orderings: u64,
    leaves: usize,
    /// The ships placed above each leaf, one path after another.
    paths: Vec<Placed>,
}

impl<'a, const W: usize, L: Lanes> Batches<'a, W, L> {
    pub fn new(problem: &'a Problem<W>) -> Self {
        Self { problem, open: Vec::new(), workspace: None }
    }

    /// Takes a leaf. Its counts reach the tally by the time of [`Batches::finish`].
    #[inline]
    pub fn push(&mut self, parts: &[Part<W>], path: &[Placed], tally: &mut Tally) {
        let index = self.open.iter().position(|batch| batch.suits(parts)).unwrap_or_else(|| {
            self.open.push(Batch::new(self.problem, parts));
            self.open.len() - 1
        });
        self.open[index].push(parts, path);
        if self.open[index].leaves == L::COUNT {
            self.flush(index, tally);
        }
    }

    pub fn finish(mut self, tally: &mut Tally) {
        (0..self.open.len()).for_each(|index| self.flush(index, tally));
        for batch in self.open {
            for member in &batch.members {
                for (slot, solutions) in member.solutions() {
                    tally.by_placement[member.group][slot.0] +=
                        solutions / u128::from(batch.orderings);
                }
            }
        }
    }

    fn flush(&mut self, index: usize, tally: &mut Tally) {
        let Batch { members, orderings, leaves, paths } = &mut self.open[index];
        if *leaves == 0 {
            return;
        }
        let frame = Frame::of(&self.problem.geometry);
        let totals =
            trio::count(members, self.workspace.get_or_insert_with(|| Workspace::new(frame)));
        let depth = paths.len() / *leaves;
        for leaf in 0..*leaves {
            credit(tally, &paths[leaf * depth..][..depth], totals.get(leaf) / *orderings);
        }
        members.iter_mut().for_each(Member::clear_lanes);
        paths.clear();
        *leaves = 0;
    }
}

impl<L: Lanes> Batch<L> {
    fn new<const W: usize>(problem: &Problem<W>, parts: &[Part<W>]) -> Self {
        let member = |&part: &Part<W>| {
            let candidates = problem.groups[part.group].candidates;
            Member::new(&problem.geometry, Part { candidates, ..part })
        };
        let members = parts.iter().map(member).collect();
        Self { members, orderings: orderings(parts), leaves: 0, paths: Vec::new() }
    }

    #[inline]
    fn suits<const W: usize>(&self, parts: &[Part<W>]) -> bool {
        // Both have three ships, so neither can be a mere prefix of the other.
        (self.members.iter().zip(parts))
            .all(|(member, part)| (member.group, member.count) == (part.group, part.count))
    }

    #[inline]
    fn push<const W: usize>(&mut self, parts: &[Part<W>], path: &[Placed]) {
        for (member, part) in self.members.iter_mut().zip(parts) {
            member.set_lane(self.leaves, part.candidates);
        }
        self.paths.extend_from_slice(path);
        self.leaves += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inference::bits::NARROW;
    use crate::inference::count::branch::lanes::{Lanes16, Totals};
    use crate::inference::node::Node;
    use crate::testing::position;

    #[test]
    fn the_portable_kernel_gives_the_same_numbers_as_the_one_this_cpu_picks() {
        for touch in ["any", "corners", "none"] {
            let position = position(&format!("fleet=4,3,2,2 touch={touch}"), "C4 miss; H9 miss");
            let problem = Problem::<NARROW>::new(&position);
            let leaves: Vec<_> =
                (problem.groups[0].candidates.iter().step_by(4).take(Lanes16::COUNT))
                    .map(|slot| {
                        let mut leaf = Node::root(&problem);
                        leaf.place(&problem.geometry, 0, slot);
                        leaf
                    })
                    .collect();
            let mut batch = Batch::<Lanes16>::new(&problem, leaves[0].parts());
            leaves.iter().for_each(|leaf| batch.push(leaf.parts(), &[]));
            let (mut portable, mut picked) = (batch.members.clone(), batch.members);
            let mut workspace = Workspace::new(Frame::of(&problem.geometry));

            let listed =
                |totals: Totals<_>| Vec::from_iter((0..leaves.len()).map(|leaf| totals.get(leaf)));
            let totals = listed(trio::count(&mut picked, &mut workspace));
            assert!(totals.iter().all(|&total| total > 0));
            assert_eq!(totals, listed(trio::count_portably(&mut portable, &mut workspace)));
            for (one, other) in picked.iter().zip(&portable) {
                assert_eq!(one.shares, other.shares);
            }
        }
    }
}
