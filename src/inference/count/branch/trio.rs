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
//!
//! The formula is linear in each ship, so a candidate may count for any weight instead of 1.
//! Under `touch=corners` each term has a part for the ships' [`corners`](super::corners) as well.

use multiversion::multiversion;

use super::corners::{Corners, OnCell};
use super::cover::{Elements, Sums, Weights};
use super::frame::{Frame, Run};
use super::lanes::{Lanes, Totals};
use super::member::{Member, Start};
use super::shape::{Bare, Grown, Rounded, Shape};
use crate::rules::Touch;

/// Room for the planes of one batch.
pub struct Workspace<L> {
    pub touch: Touch,
    /// One for each member. Twins share one.
    pub ships: [Ship<L>; 3],
    /// Each candidate of B weighted by `d_C`, and each of C by `d_B`.
    overlaps: [Weights<L>; 2],
    /// Of `w_BC + w_CB - c_B c_C`.
    correction: Sums<L>,
}

/// What the formula needs to know about one ship's candidates.
pub struct Ship<L> {
    pub weights: Weights<L>,
    /// `c_B`
    cover: Vec<Elements<L>>,
    /// The part of it that has a corner on each cell. Only for rounded ships.
    corners: Vec<Corners<L>>,
    /// Gives `d_B`.
    pub overlapping: Sums<L>,
}

/// Two ships, ready to be added to a third.
pub struct Companions<'a, L> {
    ships: [&'a Ship<L>; 2],
    /// `E`
    overlapping_pairs: L,
    correction: &'a Sums<L>,
}

/// Counts as if twins were distinct: adds each placement's share to its member, and returns each
/// leaf's total. Uses the widest vector instructions that the CPU has.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn count<L: Lanes>(members: &mut [Member<L>], space: &mut Workspace<L>) -> Totals<L> {
    count_portably(members, space)
}

#[inline(always)]
pub fn count_portably<L: Lanes>(members: &mut [Member<L>], space: &mut Workspace<L>) -> Totals<L> {
    match space.touch {
        Touch::Any => run::<L, Bare>(members, space),
        Touch::Corners => run::<L, Rounded>(members, space),
        Touch::None => run::<L, Grown>(members, space),
    }
}

#[inline(always)]
fn run<L: Lanes, S: Shape>(members: &mut [Member<L>], space: &mut Workspace<L>) -> Totals<L> {
    for (member, ship) in members.iter().zip(&mut space.ships) {
        ship.load::<S>(member);
    }
    space.share_out::<S>(members).0
}

impl<L: Lanes> Workspace<L> {
    pub fn new(frame: Frame) -> Self {
        Self {
            touch: frame.touch,
            ships: std::array::from_fn(|_| Ship::new(frame)),
            overlaps: std::array::from_fn(|_| Weights::new(frame)),
            correction: Sums::new(frame),
        }
    }

    /// Adds each placement's share to its member, once every member's ship is loaded. Returns each
    /// leaf's total, and the companions of the first member.
    #[inline(always)]
    pub fn share_out<S: Shape>(
        &mut self,
        members: &mut [Member<L>],
    ) -> (Totals<L>, Companions<'_, L>) {
        let mut totals = Totals::ZERO;
        for own in (0..members.len()).rev() {
            self.correct::<S>(members, companions_of(members, own));
            let (companions, weights) = (self.companions(members, own), &self.ships[own].weights);
            let Member { starts, shares, .. } = &mut members[own];
            for (start, share) in starts.iter().zip(shares) {
                let solutions = weights.of(start.run) * companions.ways(start.run);
                *share += solutions.sum();
                if own == 0 {
                    totals.add(solutions);
                }
            }
        }
        (totals, self.companions(members, 0))
    }

    /// The other two ships, for one of member `own`, once every member's ship is loaded.
    #[inline(always)]
    pub fn companions_for<S: Shape>(
        &mut self,
        members: &[Member<L>],
        own: usize,
    ) -> Companions<'_, L> {
        self.correct::<S>(members, companions_of(members, own));
        self.companions(members, own)
    }

    /// Fills `overlaps` and `correction` for two members, or for twins of one.
    #[inline(always)]
    fn correct<S: Shape>(&mut self, members: &[Member<L>], [b, c]: [usize; 2]) {
        // For twins `w_CB` is `w_BC` again.
        let distinct = usize::from(b != c);
        for (overlaps, (own, other)) in self.overlaps[..=distinct].iter_mut().zip([(b, c), (c, b)])
        {
            let (weights, other) = (&self.ships[own].weights, &self.ships[other].overlapping);
            overlaps.assign(
                &members[own],
                #[inline(always)]
                |start| weights.of(start.run) * other.over(start.run),
            );
        }
        let covers = [b, c].map(|member| &self.ships[member].cover[..]);
        let corners = [b, c].map(|member| &self.ships[member].corners[..]);
        let overlaps = [&self.overlaps[0], &self.overlaps[distinct]];
        self.correction.tabulate::<S, 2>(
            overlaps,
            #[inline(always)]
            |at, weighted| {
                let mut field = weighted.minus_product(&covers[0][at], &covers[1][at]);
                if !S::ROUNDED {
                    return (field, Corners::ZERO);
                }
                let (with_any_ship, mut further) = Corners::false_triangles(
                    OnCell { all: covers[0][at].cell, by_corner: &corners[0][at] },
                    OnCell { all: covers[1][at].cell, by_corner: &corners[1][at] },
                );
                field.cell = field.cell + with_any_ship;
                for overlaps in overlaps {
                    further = further.minus_opposite(overlaps.corners(at));
                }
                (field, further)
            },
        );
    }

    /// Holds only until `correct` is called for another member.
    #[inline(always)]
    fn companions(&self, members: &[Member<L>], own: usize) -> Companions<'_, L> {
        Companions {
            ships: companions_of(members, own).map(|member| &self.ships[member]),
            overlapping_pairs: self.overlaps[0].total,
            correction: &self.correction,
        }
    }
}

/// The members of the other two ships, when one ship is of member `own`.
fn companions_of<L>(members: &[Member<L>], own: usize) -> [usize; 2] {
    match (members.len(), members[own].count) {
        (3, _) => [(own + 1) % 3, (own + 2) % 3],
        (2, 1) => [1 - own; 2],
        (2, _) => [0, 1],
        _ => [0; 2],
    }
}

impl<L: Lanes> Ship<L> {
    pub fn new(frame: Frame) -> Self {
        let cover = frame.plane(Elements::ZERO);
        let corners =
            if frame.touch == Touch::Corners { frame.plane(Corners::ZERO) } else { Vec::new() };
        Self { weights: Weights::new(frame), cover, corners, overlapping: Sums::new(frame) }
    }

    #[inline(always)]
    pub fn load<S: Shape>(&mut self, member: &Member<L>) {
        self.load_weighted::<S>(
            member,
            #[inline(always)]
            |start| member.alive(start),
        );
    }

    #[inline(always)]
    pub fn load_weighted<S: Shape>(&mut self, member: &Member<L>, weight_of: impl Fn(&Start) -> L) {
        self.weights.assign(member, weight_of);
        let (cover, corners) = (&mut self.cover[..], &mut self.corners[..]);
        self.overlapping.tabulate::<S, 1>(
            [&self.weights],
            #[inline(always)]
            |at, covered| {
                cover[at].set::<S>(covered);
                if !S::ROUNDED {
                    return (covered, Corners::ZERO);
                }
                corners[at] = self.weights.corners(at);
                (covered, Corners::ZERO.minus_opposite(corners[at]))
            },
        );
    }
}

impl<L: Lanes> Companions<'_, L> {
    /// The ways to add both to a ship on `run`.
    #[inline(always)]
    pub fn ways(&self, run: Run) -> L {
        let [b, c] = self.ships;
        let clear_b = b.weights.total - b.overlapping.over(run);
        let clear_c = c.weights.total - c.overlapping.over(run);
        clear_b * clear_c - self.overlapping_pairs + self.correction.over(run)
    }
}
