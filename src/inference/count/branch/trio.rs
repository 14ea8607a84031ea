//! Counts the placements of three ships with no loop over pairs, one leaf to a lane.
//!
//! Overlap is a signed sum over shared elements (see [`cover`](super::cover)), and three ships that
//! overlap pairwise share a cell. So by inclusion and exclusion, the ways to add B and C to a ship
//! on `p` are
//!
//! ```text
//! (|B| - d_B(p)) (|C| - d_C(p))  -  E  +  sum over p of (w_BC + w_CB - c_B c_C)
//! ```
//!
//! Here `c_B` counts B's candidates on an element and `d_B(p)` those that overlap `p`. `w_BC` is
//! `c_B` with each candidate `q` weighted by `d_C(q)`, and `E` counts the overlapping pairs of B
//! and C. The first term leaves out what overlaps `p`, and the second the pairs that overlap each
//! other; the third puts back the pairs that were left out twice.

use std::ops::{Add, Mul, Sub};

use multiversion::multiversion;

use super::batch::{Batch, Member};
use super::cover::{ByDirection, Elements, Running, Shape, accumulate, gather, spread};
use super::lanes::{Lane, Lanes};
use crate::inference::problem::Problem;
use crate::rules::Touch;

/// Room for the planes of one batch.
pub struct Workspace<L> {
    grown: bool,
    steps: [usize; 2],
    members: [Planes<L>; 3],
    weights: Vec<ByDirection<L>>,
    field: Vec<Elements<L>>,
    sums: Vec<Running<L>>,
}

/// What the formula needs to know about one member's candidates.
struct Planes<L> {
    /// 1 for a candidate, else 0.
    alive: Vec<ByDirection<L>>,
    /// `|B|`
    total: Lanes<L>,
    /// `c_B`
    cover: Vec<Elements<L>>,
    /// Gives `d_B`.
    sums: Vec<Running<L>>,
}

impl<L: Lane> Workspace<L> {
    pub fn new<const W: usize>(problem: &Problem<W>) -> Self {
        let (size, grown) = (problem.geometry.size, problem.geometry.touch == Touch::None);
        let stride = size.cols() + usize::from(grown);
        let cells = stride * (size.rows() + usize::from(grown));
        let planes = || Planes {
            alive: vec![[Lanes::ZERO; 2]; cells],
            total: Lanes::ZERO,
            cover: vec![Elements::ZERO; cells],
            sums: vec![Running::ZERO; cells],
        };
        let Planes { alive: weights, cover: field, sums, .. } = planes();
        let members = [planes(), planes(), planes()];
        Self { grown, steps: [1, stride], members, weights, field, sums }
    }
}

/// Counts as if twins were distinct: adds each placement's share to its member, and returns each
/// leaf's total. Uses the widest vector instructions that the CPU has.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn count<L: Lane>(batch: &mut Batch<L>, workspace: &mut Workspace<L>) -> Lanes<u32> {
    count_portably(batch, workspace)
}

#[inline(always)]
pub fn count_portably<L: Lane>(batch: &mut Batch<L>, workspace: &mut Workspace<L>) -> Lanes<u32> {
    if workspace.grown {
        run::<L, true>(batch, workspace)
    } else {
        run::<L, false>(batch, workspace)
    }
}

#[inline(always)]
fn run<L: Lane, const GROWN: bool>(batch: &mut Batch<L>, space: &mut Workspace<L>) -> Lanes<u32> {
    for (member, planes) in batch.members.iter().zip(&mut space.members) {
        planes.load::<GROWN>(member, space.steps);
    }
    let mut totals = Lanes::ZERO;
    for a in 0..batch.members.len() {
        let [b, c] = batch.companions(a);
        let overlapping_pairs = space.correct::<GROWN>(&batch.members, b, c);
        let (member, [own, b, c]) = (&mut batch.members[a], [a, b, c].map(|m| &space.members[m]));
        let shape = shape_of::<L, GROWN>(member, space.steps);
        totals = Lanes::ZERO;
        for (start, share) in member.starts.iter().zip(&mut member.shares) {
            let (at, way) = (start.at, start.way);
            let clear_b = b.total - gather(&b.sums, shape, at, way);
            let clear_c = c.total - gather(&c.sums, shape, at, way);
            let ways = clear_b * clear_c - overlapping_pairs + gather(&space.sums, shape, at, way);
            let ways = (ways * own.alive[at][way]).widened();
            totals = totals + ways;
            *share += u64::from(ways.sum());
        }
    }
    totals
}

#[inline(always)]
fn shape_of<L, const GROWN: bool>(member: &Member<L>, steps: [usize; 2]) -> Shape {
    Shape { steps, reach: member.length - 1 + usize::from(GROWN) }
}

impl<L: Lane> Planes<L> {
    #[inline(always)]
    fn load<const GROWN: bool>(&mut self, member: &Member<L>, steps: [usize; 2]) {
        self.alive.fill([Lanes::ZERO; 2]);
        let mut total = Lanes::ZERO;
        for start in &member.starts {
            let alive = member.alive(start);
            self.alive[start.at][start.way] = alive;
            total = total + alive;
        }
        self.total = total;
        let shape = shape_of::<L, GROWN>(member, steps);
        spread::<L, GROWN>(
            &self.alive,
            shape,
            &mut self.sums,
            #[inline(always)]
            |at, covered| {
                self.cover[at].set::<GROWN>(covered);
            },
        );
        accumulate::<L, GROWN>(&self.cover, steps, &mut self.sums);
    }
}

impl<L: Lane> Workspace<L> {
    /// Leaves the running sums of `w_BC + w_CB - c_B c_C` in `sums`, and returns `E`.
    #[inline(always)]
    fn correct<const GROWN: bool>(
        &mut self,
        members: &[Member<L>],
        b: usize,
        c: usize,
    ) -> Lanes<L> {
        let (shape, overlapping_pairs) = self.weigh::<GROWN>(&members[b], b, c);
        let covers = [&self.members[b].cover, &self.members[c].cover];
        spread::<L, GROWN>(
            &self.weights,
            shape,
            &mut self.sums,
            #[inline(always)]
            |at, w_bc| {
                // For twins `w_CB` is `w_BC` again.
                let weighted = if b == c { w_bc.combine(&w_bc, Lanes::add) } else { w_bc };
                let both = covers[0][at].combine(&covers[1][at], Lanes::mul);
                self.field[at].set::<GROWN>(weighted.combine(&both, Lanes::sub));
            },
        );
        if b != c {
            let (shape, _) = self.weigh::<GROWN>(&members[c], c, b);
            spread::<L, GROWN>(
                &self.weights,
                shape,
                &mut self.sums,
                #[inline(always)]
                |at, w_cb| {
                    let sum = self.field[at].combine(&w_cb, Lanes::add);
                    self.field[at].set::<GROWN>(sum);
                },
            );
        }
        accumulate::<L, GROWN>(&self.field, self.steps, &mut self.sums);
        overlapping_pairs
    }

    /// Weights each of a member's candidates by the `other`'s that it overlaps, and sums them.
    #[inline(always)]
    fn weigh<const GROWN: bool>(
        &mut self,
        member: &Member<L>,
        own: usize,
        other: usize,
    ) -> (Shape, Lanes<L>) {
        let shape = shape_of::<L, GROWN>(member, self.steps);
        let (own, other) = (&self.members[own], &self.members[other]);
        self.weights.fill([Lanes::ZERO; 2]);
        let mut total = Lanes::ZERO;
        for start in &member.starts {
            let (at, way) = (start.at, start.way);
            let weight = own.alive[at][way] * gather(&other.sums, shape, at, way);
            self.weights[at][way] = weight;
            total = total + weight;
        }
        (shape, total)
    }
}
