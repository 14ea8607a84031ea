//! Sums one term over the layouts of four ships, and finds each placement's share of the sum.
//!
//! One ship of the term's pair is placed, differently in each lane. Each candidate of the other is
//! weighted by the dominoes that the term then counts, and the [`trio`] formula does the rest.
//! A lane holds at most the product of three ships' candidates, which fits 32 bits on any board.

use multiversion::multiversion;

use super::super::frame::Frame;
use super::super::lanes::{Lanes, Lanes32, Totals};
use super::super::member::Member;
use super::super::shape::Bare;
use super::super::trio::{self, Ship};
use crate::inference::node::Part;
use crate::inference::placements::{Geometry, Placements, Slot};

/// The steps of work in one lane, for each cell of the board.
const WORK_PER_CELL: u64 = 8;

/// The dominoes that overlap a pair of ships in some way. Each ship is the index of its part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Term {
    pub overlap: Overlap,
    pub placed: usize,
    pub weighted: usize,
    pub rest: [usize; 2],
    pub domino: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    Neither,
    Either,
    Both,
}

/// Room for the planes of one batch.
pub struct Workspace<L = Lanes32> {
    pub(super) trio: trio::Workspace<L>,
    pub(super) spare: Ship<L>,
}

impl<L: Lanes> Workspace<L> {
    pub fn new(frame: Frame) -> Self {
        Self { trio: trio::Workspace::new(frame), spare: Ship::new(frame) }
    }
}

/// What is left of the other ships beside each lane's placed one.
pub struct Batch<L> {
    /// The weighted ship comes first.
    pub trio: Vec<Member<L>>,
    /// The dominoes that count if the weighted ship is clear of them. Holds every domino's share.
    pub if_clear: Member<L>,
    /// Those that count if it overlaps them.
    pub if_overlapped: Member<L>,
}

impl Term {
    pub fn work<const W: usize>(self, geometry: &Geometry<W>, parts: &[Part<W>]) -> u64 {
        WORK_PER_CELL * (parts[self.placed].candidates.len() * geometry.size.area()) as u64
    }

    /// Gives `credit` a part, a slot and a share for each placement, as if twins were distinct.
    pub fn sum<const W: usize>(
        self,
        geometry: &Geometry<W>,
        parts: &[Part<W>],
        workspace: &mut Workspace,
        credit: impl FnMut(usize, Slot, u128),
    ) {
        let count_batch = |batch: &mut Batch<Lanes32>, _: &[Slot]| {
            let totals = count(batch, workspace);
            move |lane| totals.get(lane)
        };
        self.in_batches(geometry, parts, count_batch, credit);
    }

    /// Each part of the trio, and how many of its ships are in it.
    pub fn trio(self) -> Vec<(usize, usize)> {
        match self.rest {
            [one, twin] if one == twin => vec![(self.weighted, 1), (one, 2)],
            [one, other] => vec![(self.weighted, 1), (one, 1), (other, 1)],
        }
    }

    /// Lays the placed ship on each of its slots, a slot to a lane. `sum` adds a batch to its
    /// members' shares, and gives each lane's own.
    pub fn in_batches<const W: usize, L: Lanes, Shares: Fn(usize) -> u64>(
        self,
        geometry: &Geometry<W>,
        parts: &[Part<W>],
        mut sum: impl FnMut(&mut Batch<L>, &[Slot]) -> Shares,
        mut credit: impl FnMut(usize, Slot, u128),
    ) {
        let trio = &self.trio();
        let member =
            |&(part, count): &(usize, usize)| Member::new(geometry, Part { count, ..parts[part] });
        let mut batch = Batch {
            trio: trio.iter().map(member).collect(),
            if_clear: member(&(self.domino, 1)),
            if_overlapped: member(&(self.domino, 1)),
        };

        let (placed, dominoes) = (parts[self.placed], parts[self.domino].candidates);
        let slots: Vec<Slot> = placed.candidates.iter().collect();
        for slots in slots.chunks(L::COUNT) {
            // With no candidates for the trio, an unused lane counts nothing.
            batch.trio.iter_mut().for_each(Member::clear_lanes);
            for (lane, &slot) in slots.iter().enumerate() {
                let span = geometry.span(slot, placed.length);
                for (member, &(part, _)) in batch.trio.iter_mut().zip(trio) {
                    let colliding = geometry.colliding(member.length, span);
                    member.set_lane(lane, parts[part].candidates - colliding);
                }
                let overlapped = dominoes & geometry.colliding(2, span);
                let (if_clear, if_overlapped) = match self.overlap {
                    Overlap::Neither => (dominoes - overlapped, Placements::EMPTY),
                    Overlap::Either => (overlapped, dominoes),
                    Overlap::Both => (Placements::EMPTY, overlapped),
                };
                batch.if_clear.set_lane(lane, if_clear);
                batch.if_overlapped.set_lane(lane, if_overlapped);
            }
            let share_of = sum(&mut batch, slots);
            for (lane, &slot) in slots.iter().enumerate() {
                credit(self.placed, slot, share_of(lane).into());
            }
        }
        let owners = trio.iter().map(|&(part, _)| part).chain([self.domino]);
        for (part, member) in owners.zip(batch.trio.iter().chain([&batch.if_clear])) {
            member.solutions().for_each(|(slot, share)| credit(part, slot, share));
        }
    }
}

/// Adds each placement's share to its member, and returns each lane's total.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn count(batch: &mut Batch<Lanes32>, workspace: &mut Workspace) -> Totals<Lanes32> {
    let Batch { trio, if_clear, if_overlapped } = batch;
    let (ships, spare) = (&mut workspace.trio.ships, &mut workspace.spare);

    // A candidate's weight is what would count if it overlapped no domino, plus the difference
    // that it makes to each one that it does overlap.
    let mut if_all_clear = Lanes32::ZERO;
    for start in &if_clear.starts {
        if_all_clear = if_all_clear + if_clear.alive(start);
    }
    spare.load_weighted::<Bare>(
        if_clear,
        #[inline(always)]
        |start| if_overlapped.alive(start) - if_clear.alive(start),
    );
    ships[0].load_weighted::<Bare>(
        &trio[0],
        #[inline(always)]
        |start| trio[0].alive(start) * (if_all_clear + spare.overlapping.over(start.run)),
    );
    for (member, ship) in trio.iter().zip(ships).skip(1) {
        ship.load::<Bare>(member);
    }
    let (totals, rest) = workspace.trio.share_out::<Bare>(trio);

    // A domino's share is the layouts of the four ships in which it counts.
    spare.load_weighted::<Bare>(
        &trio[0],
        #[inline(always)]
        |start| trio[0].alive(start) * rest.ways(start.run),
    );
    for (index, start) in if_overlapped.starts.iter().enumerate() {
        let overlapped = spare.overlapping.over(start.run);
        let clear = spare.weights.total - overlapped;
        let layouts = if_clear.alive(start) * clear + if_overlapped.alive(start) * overlapped;
        if_clear.shares[index] += layouts.sum();
    }
    totals
}
