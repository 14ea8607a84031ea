//! The two passes over the graph, which share one array of counts.
//!
//! The forward pass fills it with the ways to reach each node. The backward pass replaces those,
//! node by node, with the ways to finish. The solutions through an edge are the ways to reach its
//! start times the ways to finish from its end, and just before a node is replaced both are known.
//!
//! A node's counts are first unpacked, with zeros for the chunks that it lacks. An edge then pairs
//! each chunk at its end with the four lanes that lie one stride lower.

use std::array::from_fn;
use std::mem::replace;
use std::ops::Range;

use multiversion::multiversion;

use super::chunks::{CHUNK, CHUNKS, ChunkSet, Members, chunks_of};
use super::graph::Graph;
use super::meter::Meter;
use super::packing::Packing;
use super::usage::{LANES, LaneSet, Spend};
use super::ways::{Chunk, Ways};

/// The nodes for one call. A browser starts a function in slow code, and changes to its optimised
/// code only between calls.
const BLOCK: usize = 256;

/// A chunk that does not straddle two cache lines.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
struct Aligned<T>(Chunk<T>);

/// A count for each live lane of each node of a graph.
#[derive(Debug)]
pub struct Counts<T> {
    chunks: Vec<Aligned<T>>,
    packing: Packing,
    /// For water, and then for each group.
    shifts: Vec<Shift<T>>,
    /// For each choice, the index of its shift and its weight.
    steps: Vec<(usize, T)>,
}

impl<T: Ways> Counts<T> {
    /// Up to `roomy` chunks, every count is kept. Beyond that, only the passes' results are.
    /// `None` if the counts and the graph would not fit in memory together.
    pub fn zero(graph: &Graph, roomy: u32, mut meter: Meter) -> Option<Self> {
        let packing = Packing::new(graph, roomy);
        meter.hold((graph.bytes() + size_of_val(&packing.places[..])) as u64)?;
        meter.hold(u64::from(packing.chunks) * size_of::<Aligned<T>>() as u64)?;
        let chunks = vec![Aligned::default(); packing.chunks as usize];
        let shifts = [Spend::NOTHING].iter().chain(&graph.usage.spends).map(Shift::new).collect();
        let steps = (graph.choices.iter())
            .map(|choice| (choice.ship.map_or(0, |(group, _)| group + 1), T::of(choice.weight)));
        Some(Self { chunks, packing, shifts, steps: steps.collect() })
    }

    /// The count in a lane of a node. `None` only if the lane is dead.
    #[inline]
    pub fn of(&self, node: usize, lane: usize) -> Option<T> {
        let (place, chunk) = (self.packing.places[node], lane / CHUNK);
        (place.chunks >> chunk & 1 == 1).then(|| self.chunks[place.of_chunk(chunk)].0[lane % CHUNK])
    }

    /// Counts the ways to reach each node. Returns the number of solutions.
    pub fn forward(&mut self, graph: &Graph) -> T {
        let Some(finish) = graph.finish else { return T::default() };
        self.reach(graph, finish, u32::MAX);
        self.of(finish, graph.usage.last_lane).unwrap_or_default()
    }

    /// Turns the counts into the ways to finish from each node. If they were the ways to reach it,
    /// returns the number of solutions that make each choice.
    pub fn backward(&mut self, graph: &Graph) -> Vec<T> {
        let Some(finish) = graph.finish else { return Vec::new() };
        let Packing { early, lent, .. } = self.packing;
        let mut through = vec![[T::default(); CHUNK]; graph.choices.len()];
        self.set_one(finish, graph.usage.last_lane);
        blocks(early..finish).rev().for_each(|nodes| pull(self, graph, nodes, &mut through));
        if early > 0 {
            self.reach(graph, early, lent);
            blocks(0..early).rev().for_each(|nodes| pull(self, graph, nodes, &mut through));
        }
        through.into_iter().map(|sums| sums.into_iter().fold(T::default(), T::add)).collect()
    }

    /// Counts the ways to reach the ends of so many of the first nodes' edges, if they are stored
    /// below the index `limit`.
    fn reach(&mut self, graph: &Graph, nodes: usize, limit: u32) {
        self.set_one(0, 0);
        let is_reached = &mut vec![false; graph.live.len()];
        blocks(0..nodes).for_each(|nodes| push(self, graph, nodes, limit, is_reached));
    }

    /// For a node whose only live lane is this one.
    fn set_one(&mut self, node: usize, lane: usize) {
        let only = self.packing.places[node].first as usize;
        self.chunks[only].0 = from_fn(|at| T::of((at == lane % CHUNK).into()));
    }
}

fn blocks(nodes: Range<usize>) -> impl DoubleEndedIterator<Item = Range<usize>> {
    nodes.clone().step_by(BLOCK).map(move |first| first..nodes.end.min(first + BLOCK))
}

/// Carries the ways to reach the nodes along their edges.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn push<T: Ways>(
    counts: &mut Counts<T>,
    graph: &Graph,
    nodes: Range<usize>,
    limit: u32,
    is_reached: &mut [bool],
) {
    let (chunks, places) = (&mut counts.chunks[..], &counts.packing.places[..]);
    let mut to_reach = Unpacked::zero();
    for node in nodes {
        let here = places[node];
        for (chunk, counts) in Members(here.chunks).zip(&chunks[here.range()]) {
            *to_reach.at(chunk) = counts.0;
        }
        for (choice, end) in graph.edges_of(node) {
            let ((shift, weight), there) = (counts.steps[choice], places[end]);
            let shift = &counts.shifts[shift];
            if there.first >= limit {
                continue;
            }
            let before = to_reach.lowered(shift.stride);
            let arriving =
                |chunk: usize| times(before[chunk], times(shift.open[chunk], [weight; CHUNK]));
            // The first edge to arrive overwrites, so it need not wait for what was there.
            if replace(&mut is_reached[end], true) {
                for chunk in Members(shift.after(here.chunks) & there.chunks) {
                    add(&mut chunks[there.of_chunk(chunk)].0, arriving(chunk));
                }
            } else {
                for (chunk, counts) in Members(there.chunks).zip(&mut chunks[there.range()]) {
                    counts.0 = arriving(chunk);
                }
            }
        }
        Members(here.chunks).for_each(|chunk| *to_reach.at(chunk) = Default::default());
    }
}

/// Replaces the ways to reach the nodes with the ways to finish from them, and adds the solutions
/// `through` each edge to its choice's.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn pull<T: Ways>(
    counts: &mut Counts<T>,
    graph: &Graph,
    nodes: Range<usize>,
    through: &mut [Chunk<T>],
) {
    let (chunks, places) = (&mut counts.chunks[..], &counts.packing.places[..]);
    let (mut to_reach, mut to_finish) = (Unpacked::zero(), Unpacked::zero());
    for node in nodes.rev() {
        let here = places[node];
        // The processor fetches ahead only if the chunks are read in the direction of the nodes.
        for (chunk, counts) in Members(here.chunks).rev().zip(chunks[here.range()].iter().rev()) {
            (*to_reach.at(chunk), *to_finish.at(chunk)) = (counts.0, Default::default());
        }
        for (choice, end) in graph.edges_of(node) {
            let ((shift, weight), there) = (counts.steps[choice], places[end]);
            let shift = &counts.shifts[shift];
            let (before, after) = (to_reach.lowered(shift.stride), to_finish.lowered(shift.stride));
            let mut solutions = [T::default(); CHUNK];
            for chunk in Members(shift.after(here.chunks) & there.chunks).rev() {
                let factors = times(shift.open[chunk], [weight; CHUNK]);
                let leaving = times(chunks[there.of_chunk(chunk)].0, factors);
                add(&mut solutions, times(before[chunk], leaving));
                add(&mut after[chunk], leaving);
            }
            add(&mut through[choice], solutions);
        }
        for (chunk, counts) in Members(here.chunks).zip(&mut chunks[here.range()]) {
            (*to_reach.at(chunk), counts.0) = (Default::default(), *to_finish.at(chunk));
        }
    }
}

/// What a [`Spend`] does to whole chunks.
#[derive(Debug)]
struct Shift<T> {
    stride: usize,
    /// 1 in each lane that it can lead to, and 0 in the others.
    open: [Chunk<T>; CHUNKS],
    open_chunks: ChunkSet,
}

impl<T: Ways> Shift<T> {
    fn new(spend: &Spend) -> Self {
        let lanes = spend.after(LaneSet::MAX);
        let open = from_fn(|chunk| from_fn(|at| T::of((lanes >> (CHUNK * chunk + at)) as u16 & 1)));
        Self { stride: spend.stride, open, open_chunks: chunks_of(lanes) }
    }

    /// The chunks that these may lead to.
    #[inline(always)]
    fn after(&self, chunks: ChunkSet) -> ChunkSet {
        let [least, most] = [self.stride / CHUNK, self.stride.div_ceil(CHUNK)];
        (chunks << least | chunks << most) & self.open_chunks
    }
}

/// One node's counts in every lane, after as many spare ones for a stride to reach into.
#[repr(align(32))]
struct Unpacked<T>([Chunk<T>; 2 * CHUNKS]);

impl<T: Ways> Unpacked<T> {
    fn zero() -> Self {
        Self([[T::default(); CHUNK]; 2 * CHUNKS])
    }

    /// The counts, with each lane standing for the one that is `stride` lower.
    #[inline(always)]
    fn lowered(&mut self, stride: usize) -> &mut [Chunk<T>] {
        self.0.as_flattened_mut()[LANES - stride..][..LANES].as_chunks_mut().0
    }

    #[inline(always)]
    fn at(&mut self, chunk: usize) -> &mut Chunk<T> {
        &mut self.0[CHUNKS + chunk]
    }
}

#[inline(always)]
fn times<T: Ways>(one: Chunk<T>, other: Chunk<T>) -> Chunk<T> {
    T::products(one, other)
}

#[inline(always)]
fn add<T: Ways>(sums: &mut Chunk<T>, more: Chunk<T>) {
    *sums = T::sums(*sums, more);
}
