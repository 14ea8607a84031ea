//! A [term](super::term) in which each placement has a weight.
//!
//! A placement's share leaves out its own weight, so it is a sum of products of the other four
//! ships' weights. That fits a lane of 64 bits, and nothing is rounded.

use multiversion::multiversion;

use super::super::frame::Frame;
use super::super::lanes::{Lanes, Lanes64};
use super::super::member::{Member, Start};
use super::super::shape::Bare;
use super::term::{Batch, Term, Workspace};
use crate::inference::node::Part;
use crate::inference::placements::{Geometry, Slot};

/// Room for the planes of one weighted batch.
pub struct WideWorkspace(Workspace<Lanes64>);

impl WideWorkspace {
    pub fn new(frame: Frame) -> Self {
        Self(Workspace::new(frame))
    }
}

/// The weights that one batch needs, each by slot.
struct Scale<'a> {
    trio: Vec<&'a [u16]>,
    domino: &'a [u16],
    /// The placed ship's weight in each lane.
    placed: Lanes64,
}

impl Term {
    /// Like [`Term::sum`], given each part's weights by slot.
    pub fn weigh<const W: usize>(
        self,
        geometry: &Geometry<W>,
        parts: &[Part<W>],
        weights: &[Vec<u16>],
        WideWorkspace(workspace): &mut WideWorkspace,
        credit: impl FnMut(usize, Slot, u128),
    ) {
        let mut scale = Scale {
            trio: self.trio().iter().map(|&(part, _)| &weights[part][..]).collect(),
            domino: &weights[self.domino],
            placed: Lanes64::ZERO,
        };
        let weigh_batch = |batch: &mut Batch<Lanes64>, slots: &[Slot]| {
            for (lane, slot) in slots.iter().enumerate() {
                scale.placed.set(lane, weights[self.placed][slot.0].into());
            }
            let totals = weigh(batch, &scale, workspace);
            move |lane| totals.get(lane)
        };
        self.in_batches(geometry, parts, weigh_batch, credit);
    }
}

/// Adds each placement's share to its member, and returns that of each lane's placed ship.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn weigh(batch: &mut Batch<Lanes64>, scale: &Scale, workspace: &mut Workspace<Lanes64>) -> Lanes64 {
    let Batch { trio, if_clear, if_overlapped } = batch;
    let Workspace { trio: space, spare } = workspace;
    // Telling the compiler that these are short spares it most of each multiplication.
    let placed = scale.placed.bits(0, 16);

    let mut if_all_clear = Lanes64::ZERO;
    for start in &if_clear.starts {
        if_all_clear = if_all_clear + weight(if_clear, scale.domino, start);
    }
    spare.load_weighted::<Bare>(
        if_clear,
        #[inline(always)]
        |start| weight(if_overlapped, scale.domino, start) - weight(if_clear, scale.domino, start),
    );
    let dominoes = &spare.overlapping;
    space.ships[0].load_weighted::<Bare>(
        &trio[0],
        #[inline(always)]
        |start| {
            let dominoes = (if_all_clear + dominoes.over(start.run)).bits(0, 16);
            placed * (weight(&trio[0], scale.trio[0], start) * dominoes).bits(0, 32)
        },
    );
    for ((member, weights), ship) in trio.iter().zip(&scale.trio).zip(&mut space.ships).skip(1) {
        ship.load_weighted::<Bare>(
            member,
            #[inline(always)]
            |start| weight(member, weights, start),
        );
    }
    for own in 1..trio.len() {
        let companions = space.companions_for::<Bare>(trio, own);
        for index in 0..trio[own].starts.len() {
            let start = trio[own].starts[index];
            let ways = trio[own].alive(&start) * companions.ways(start.run);
            trio[own].shares[index] += ways.sum();
        }
    }

    let (rest, mut totals) = (space.companions_for::<Bare>(trio, 0), Lanes64::ZERO);
    for index in 0..trio[0].starts.len() {
        let start = trio[0].starts[index];
        let dominoes = (if_all_clear + dominoes.over(start.run)).bits(0, 16);
        let ways = trio[0].alive(&start) * dominoes * rest.ways(start.run).bits(0, 32);
        totals = totals + ways * Lanes64::splat(scale.trio[0][start.slot.0]);
        trio[0].shares[index] += (ways * placed).sum();
    }

    // A domino's share is the weight of the layouts of the four ships in which it counts.
    spare.load_weighted::<Bare>(
        &trio[0],
        #[inline(always)]
        |start| placed * weight(&trio[0], scale.trio[0], start) * rest.ways(start.run).bits(0, 32),
    );
    for (index, start) in if_overlapped.starts.iter().enumerate() {
        let overlapped = spare.overlapping.over(start.run);
        let clear = spare.weights.total - overlapped;
        let layouts = if_clear.alive(start) * clear + if_overlapped.alive(start) * overlapped;
        if_clear.shares[index] += layouts.sum();
    }
    totals
}

/// The candidate's weight in each lane that has it.
#[inline(always)]
fn weight(member: &Member<Lanes64>, weights: &[u16], start: &Start) -> Lanes64 {
    member.alive(start) * Lanes64::splat(weights[start.slot.0])
}
