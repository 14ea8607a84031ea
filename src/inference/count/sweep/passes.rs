//! The two passes over the graph, which share one array of counts.
//!
//! The forward pass fills it with the ways to reach each node. The backward pass replaces those,
//! node by node, with the ways to finish. The solutions through an edge are the ways to reach its
//! start times the ways to finish from its end, and just before a node is replaced both are known.
//!
//! A node's counts are first unpacked, with zeros for the chunks that it lacks. An edge then pairs
//! each chunk at its end with the four lanes that lie one stride lower.

use std::array::from_fn;
use std::num::Wrapping;
use std::ops::{Add, Mul, Range};

use multiversion::multiversion;

use super::chunks::{CHUNK, CHUNKS, ChunkSet, Members, chunks_of};
use super::graph::Graph;
use super::moves::Choice;
use super::packing::{Packing, Place};
use super::usage::{LANES, LaneSet, Spend};

/// A number of ways: `f64` because it is quick, or an integer where that is not exact.
pub trait Ways: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn of(number: u16) -> Self;
    /// The same whole number.
    fn whole(self) -> u128;
}

impl Ways for f64 {
    fn of(number: u16) -> Self {
        number.into()
    }

    fn whole(self) -> u128 {
        self as u128
    }
}

/// Only the counts in dead lanes can wrap, and those add to no result.
impl Ways for Wrapping<u128> {
    fn of(number: u16) -> Self {
        Self(number.into())
    }

    fn whole(self) -> u128 {
        self.0
    }
}

/// The counts in neighbouring lanes.
type Chunk<T> = [T; CHUNK];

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
}

impl<T: Ways> Counts<T> {
    /// Up to `roomy` chunks, every count is kept. Beyond that, only the passes' results are.
    pub fn zero(graph: &Graph, roomy: u32) -> Self {
        let packing = Packing::new(graph, roomy);
        let chunks = vec![Aligned::default(); packing.chunks as usize];
        let shifts = [Spend::NOTHING].iter().chain(&graph.usage.spends).map(Shift::new).collect();
        Self { chunks, packing, shifts }
    }

    /// The count in a lane of a node. `None` only if the lane is dead.
    #[inline]
    pub fn of(&self, node: usize, lane: usize) -> Option<T> {
        let (place, chunk) = (self.packing.places[node], lane / CHUNK);
        (place.chunks >> chunk & 1 == 1).then(|| self.chunks[place.of_chunk(chunk)].0[lane % CHUNK])
    }

    /// Turns zeros into the ways to reach each node. Returns the number of solutions.
    pub fn forward(&mut self, graph: &Graph) -> T {
        let Some(finish) = graph.finish else { return T::default() };
        self.set_one(0, 0);
        push(self, graph, 0..self.packing.early, u32::MAX);
        self.clear_lent();
        push(self, graph, self.packing.early..finish, u32::MAX);
        self.of(finish, graph.usage.last_lane).unwrap_or_default()
    }

    /// Turns the counts into the ways to finish from each node. If they were the ways to reach it,
    /// returns the number of solutions that make each choice.
    pub fn backward(&mut self, graph: &Graph) -> Vec<T> {
        let Some(finish) = graph.finish else { return Vec::new() };
        let Packing { early, lent, .. } = self.packing;
        let mut through = vec![[T::default(); CHUNK]; graph.choices.len()];
        self.set_one(finish, graph.usage.last_lane);
        pull(self, graph, early..finish, &mut through);
        if early > 0 {
            self.clear_lent();
            self.set_one(0, 0);
            push(self, graph, 0..early, lent);
            pull(self, graph, 0..early, &mut through);
        }
        through.into_iter().map(|sums| sums.into_iter().fold(T::default(), T::add)).collect()
    }

    /// For a node whose only live lane is this one.
    fn set_one(&mut self, node: usize, lane: usize) {
        let only = self.packing.places[node].first as usize;
        self.chunks[only].0 = from_fn(|at| T::of((at == lane % CHUNK).into()));
    }

    fn clear_lent(&mut self) {
        self.chunks[..self.packing.lent as usize].fill(Aligned::default());
    }
}

/// Adds the ways to reach the nodes to the ends of their edges, where those are stored below the
/// index `limit`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn push<T: Ways>(counts: &mut Counts<T>, graph: &Graph, nodes: Range<usize>, limit: u32) {
    let (chunks, places) = (&mut counts.chunks[..], &counts.packing.places[..]);
    let steps = steps(&counts.shifts, graph);
    let mut to_reach = Unpacked::zero();
    for node in nodes {
        let here = places[node];
        to_reach.load(Members(here.chunks), chunks[here.range()].iter());
        for (choice, end) in graph.edges_of(node) {
            let ((shift, weight), there) = (steps[choice], places[end]);
            if there.first >= limit {
                continue;
            }
            let before = to_reach.lowered(shift.stride);
            for chunk in Members(shift.after(here.chunks) & there.chunks) {
                let arriving = times(before[chunk], times(shift.open[chunk], [weight; CHUNK]));
                add(&mut chunks[there.of_chunk(chunk)].0, arriving);
            }
        }
        to_reach.clear(here);
    }
}

/// Replaces the ways to reach the nodes with the ways to finish from them, and adds the solutions
/// `through` each edge to its choice's.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn pull<T: Ways>(
    counts: &mut Counts<T>,
    graph: &Graph,
    nodes: Range<usize>,
    through: &mut [Chunk<T>],
) {
    let (chunks, places) = (&mut counts.chunks[..], &counts.packing.places[..]);
    let steps = steps(&counts.shifts, graph);
    let (mut to_reach, mut to_finish) = (Unpacked::zero(), Unpacked::zero());
    for node in nodes.rev() {
        let here = places[node];
        // The processor fetches ahead only if the chunks are read in the direction of the nodes.
        to_reach.load(Members(here.chunks).rev(), chunks[here.range()].iter().rev());
        to_finish.clear(here);
        for (choice, end) in graph.edges_of(node) {
            let ((shift, weight), there) = (steps[choice], places[end]);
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
        to_finish.store(here, chunks);
        to_reach.clear(here);
    }
}

/// The shift and the weight of each choice.
fn steps<'a, T: Ways>(shifts: &'a [Shift<T>], graph: &Graph) -> Vec<(&'a Shift<T>, T)> {
    let shift = |choice: &Choice| &shifts[choice.ship.map_or(0, |(group, _)| group + 1)];
    graph.choices.iter().map(|choice| (shift(choice), T::of(choice.weight))).collect()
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
    fn load<'a>(
        &'a mut self,
        chunks: impl Iterator<Item = usize>,
        stored: impl Iterator<Item = &'a Aligned<T>>,
    ) {
        for (chunk, counts) in chunks.zip(stored) {
            self.0[CHUNKS + chunk] = counts.0;
        }
    }

    #[inline(always)]
    fn store(&self, place: Place, chunks: &mut [Aligned<T>]) {
        for (chunk, counts) in Members(place.chunks).zip(&mut chunks[place.range()]) {
            counts.0 = self.0[CHUNKS + chunk];
        }
    }

    #[inline(always)]
    fn clear(&mut self, place: Place) {
        Members(place.chunks).for_each(|chunk| self.0[CHUNKS + chunk] = [T::default(); CHUNK]);
    }
}

#[inline(always)]
fn times<T: Ways>(one: Chunk<T>, other: Chunk<T>) -> Chunk<T> {
    from_fn(|at| one[at] * other[at])
}

#[inline(always)]
fn add<T: Ways>(sums: &mut Chunk<T>, more: Chunk<T>) {
    *sums = from_fn(|at| sums[at] + more[at]);
}
