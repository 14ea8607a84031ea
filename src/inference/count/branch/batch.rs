//! Gathers three-ship leaves of one shape into batches, a leaf to a lane.

use super::credit;
use super::lanes::{LANES, Lane, Lanes};
use super::trio::{self, Workspace};
use crate::inference::count::Tally;
use crate::inference::node::{Part, Placed};
use crate::inference::placements::Slot;
use crate::inference::problem::Problem;
use crate::rules::{Direction, Touch};

/// The open batches of one count.
pub struct Batches<'a, const W: usize, L> {
    problem: &'a Problem<W>,
    open: Vec<Batch<L>>,
    /// Made at the first leaf, since many counts have none.
    workspace: Option<Workspace<L>>,
}

/// Leaves whose parts have the same groups and counts, and differ only in their candidates.
#[derive(Clone)]
pub struct Batch<L> {
    pub members: Vec<Member<L>>,
    leaves: usize,
    /// The ships placed above each leaf, one path after another.
    paths: Vec<Placed>,
}

/// One part of every leaf in a batch.
#[derive(Clone)]
pub struct Member<L> {
    group: usize,
    count: usize,
    pub length: usize,
    /// Every candidate of the group.
    pub starts: Vec<Start>,
    /// The solutions so far with one particular ship of this member on each of `starts`.
    pub shares: Vec<u64>,
    /// Each leaf's candidates, east then south, cut into lane-sized words.
    words: Vec<Lanes<L>>,
}

/// Where to find a placement in the planes, and in a member's words.
#[derive(Clone, Copy)]
pub struct Start {
    pub at: usize,
    pub way: usize,
    bit: usize,
    slot: Slot,
}

impl<'a, const W: usize, L: Lane> Batches<'a, W, L> {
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
        let batch = &mut self.open[index];
        batch.push(parts, path);
        if batch.leaves == LANES {
            batch.flush(self.workspace.get_or_insert_with(|| Workspace::new(self.problem)), tally);
        }
    }

    pub fn finish(mut self, tally: &mut Tally) {
        for mut batch in self.open {
            batch.flush(self.workspace.get_or_insert_with(|| Workspace::new(self.problem)), tally);
            for member in &batch.members {
                for (start, share) in member.starts.iter().zip(&member.shares) {
                    let solutions = share * member.count as u64 / u64::from(batch.orderings());
                    tally.by_placement[member.group][start.slot.0] += u128::from(solutions);
                }
            }
        }
    }
}

impl<L: Lane> Batch<L> {
    fn new<const W: usize>(problem: &Problem<W>, parts: &[Part<W>]) -> Self {
        let members = parts.iter().map(|part| Member::new(problem, part)).collect();
        Self { members, leaves: 0, paths: Vec::new() }
    }

    #[inline]
    fn suits<const W: usize>(&self, parts: &[Part<W>]) -> bool {
        // Both have three ships, so neither can be a mere prefix of the other.
        (self.members.iter().zip(parts))
            .all(|(member, part)| (member.group, member.count) == (part.group, part.count))
    }

    #[inline]
    fn push<const W: usize>(&mut self, parts: &[Part<W>], path: &[Placed]) {
        let pieces = 64 / L::BITS;
        for (member, part) in self.members.iter_mut().zip(parts) {
            let source = [part.candidates.east.0, part.candidates.south.0];
            for (index, word) in member.words[..2 * W * pieces].iter_mut().enumerate() {
                let whole = source.as_flattened()[index / pieces];
                word.0[self.leaves % LANES] = L::truncated(whole >> (index % pieces * L::BITS));
            }
        }
        self.paths.extend_from_slice(path);
        self.leaves += 1;
    }

    fn flush(&mut self, workspace: &mut Workspace<L>, tally: &mut Tally) {
        if self.leaves == 0 {
            return;
        }
        let totals = trio::count(self, workspace);
        let (depth, orderings) = (self.paths.len() / self.leaves, self.orderings());
        for (leaf, total) in totals.0[..self.leaves].iter().enumerate() {
            credit(tally, &self.paths[leaf * depth..][..depth], total / orderings);
        }
        // An unused lane must have no candidates.
        self.members.iter_mut().for_each(|member| member.words.fill(Lanes::ZERO));
        self.paths.clear();
        self.leaves = 0;
    }

    /// How many times the formula counts each solution, since it tells twins apart.
    fn orderings(&self) -> u32 {
        self.members.iter().flat_map(|member| 1..=member.count as u32).product()
    }

    /// The members of the other two ships, when one ship is of member `own`.
    pub fn companions(&self, own: usize) -> [usize; 2] {
        match (self.members.len(), self.members[own].count) {
            (3, _) => [(own + 1) % 3, (own + 2) % 3],
            (2, 1) => [1 - own; 2],
            (2, _) => [0, 1],
            _ => [0; 2],
        }
    }
}

impl<L: Lane> Member<L> {
    fn new<const W: usize>(problem: &Problem<W>, part: &Part<W>) -> Self {
        let grown = usize::from(problem.geometry.touch == Touch::None);
        let start = |slot: Slot| {
            let way = usize::from(slot.direction() == Direction::South);
            let at = slot.start() + grown * problem.geometry.cell(slot.start()).row();
            Start { at, way, bit: way * 64 * W + slot.start(), slot }
        };
        let starts: Vec<Start> = problem.groups[part.group].candidates.iter().map(start).collect();
        let (shares, words) = (vec![0; starts.len()], vec![Lanes::ZERO; 2 * W * 64 / L::BITS]);
        Self { group: part.group, count: part.count, length: part.length, starts, shares, words }
    }

    /// 1 in the lane of each leaf that has this candidate.
    #[inline(always)]
    pub fn alive(&self, start: &Start) -> Lanes<L> {
        self.words[start.bit / L::BITS].bit(start.bit % L::BITS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inference::bits::NARROW;
    use crate::inference::node::Node;
    use crate::testing::evidence;

    #[test]
    fn the_portable_kernel_gives_the_same_numbers_as_the_one_this_cpu_picks() {
        for touch in ["any", "none"] {
            let evidence = evidence(&format!("fleet=4,3,2,2 touch={touch}"), "C4 miss; H9 miss");
            let problem = Problem::<NARROW>::new(&evidence);
            let leaves: Vec<_> = (problem.groups[0].candidates.iter().step_by(4).take(LANES))
                .map(|slot| {
                    let mut leaf = Node::root(&problem);
                    leaf.place(&problem.geometry, 0, slot);
                    leaf
                })
                .collect();
            let mut picked = Batch::<u16>::new(&problem, leaves[0].parts());
            leaves.iter().for_each(|leaf| picked.push(leaf.parts(), &[]));
            let (mut portable, mut workspace) = (picked.clone(), Workspace::new(&problem));

            let totals = trio::count(&mut picked, &mut workspace).0;
            assert!(totals.iter().all(|&total| total > 0));
            assert_eq!(totals, trio::count_portably(&mut portable, &mut workspace).0);
            for (one, other) in picked.members.iter().zip(&portable.members) {
                assert_eq!(one.shares, other.shares);
            }
        }
    }
}
