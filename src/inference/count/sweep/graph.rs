//! The outlines as numbered nodes, in the order that suits the passes.
//!
//! The passes wait mostly on memory, so the order matters. A move only closes cells, so any order of
//! the closed cells as a binary number has every edge pointing forwards. With the last cell as the
//! highest digit, outlines that agree far ahead of the sweep come together. Most moves change only
//! the nearest cells, and so end at a node close by.

use super::chunks::{ChunkSet, chunks_of};
use super::explore::{Explored, Visit, explore};
use super::meter::Meter;
use super::moves::{Choice, Moves};
use super::prices::Extents;
use super::usage::{LaneSet, Usage};
use crate::inference::problem::Problem;
use crate::rules::Span;

/// Each path from the first node to the finish that uses the whole fleet is one solution.
#[derive(Debug)]
pub struct Graph {
    /// For each node, the chunks with a *live* lane: one in which it can be reached and finished.
    pub live: Vec<ChunkSet>,
    /// The node of the finished board, unless there is no solution.
    pub finish: Option<usize>,
    /// Cell by cell.
    pub choices: Vec<Choice>,
    pub usage: Usage,
    /// What the passes' counts are charged as, in `f64`.
    pub charged_bytes: u64,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Node {
    /// Where the choices at its first free cell start. A board has under 2^16 of them.
    first_choice: u16,
    edges: u16,
    first_edge: u32,
}

/// One of the choices at a node's cell, and the node that it leads to.
#[derive(Debug, Clone, Copy)]
pub struct Edge(u32);

impl Edge {
    /// Enough for water, and for each of 32 ships in both directions.
    const CHOICE_BITS: u32 = 7;
    /// More than any budget has memory for.
    pub const MOST_NODES: u32 = u32::MAX >> Self::CHOICE_BITS;

    #[inline]
    pub fn new(choice: usize, end: u32) -> Self {
        Self(end << Self::CHOICE_BITS | choice as u32)
    }

    #[inline]
    fn choice(self) -> usize {
        (self.0 % (1 << Self::CHOICE_BITS)) as usize
    }

    #[inline]
    fn end(self) -> usize {
        (self.0 >> Self::CHOICE_BITS) as usize
    }
}

impl Graph {
    /// `None` if the graph or the work of the passes would be too much for the meter.
    pub fn new<const W: usize>(
        problem: &Problem<W>,
        most_lanes: usize,
        meter: &mut Meter,
    ) -> Option<Self> {
        let usage = Usage::new(&problem.groups, most_lanes);
        let moves = Moves::new(problem, &usage);
        let explored = explore(&moves, &usage, meter)?;
        let (mut choices, mut first_choices) = (Vec::new(), vec![0]);
        for moves in &moves.by_cell {
            choices.extend(moves.iter().map(|each| each.choice));
            first_choices.push(choices.len() as u16);
        }
        Some(Self::of(explored, choices, &first_choices, usage))
    }

    /// Puts the outlines in order, and from the last to the first finds their live lanes.
    fn of(explored: Explored, choices: Vec<Choice>, first_choices: &[u16], usage: Usage) -> Self {
        let Explored { visits, edges: found, furthest, .. } = explored;
        let (order, numbers) = in_order(&visits);
        let mut nodes = vec![Node::default(); visits.len()];
        let (mut lanes, mut edges) = (vec![0; visits.len()], Vec::with_capacity(found.len()));
        let (mut finish, mut extents) = (None, Extents::new(furthest));
        for (node, &visit) in order.iter().enumerate().rev() {
            let visit = &visits[visit as usize];
            let first_choice = first_choices[usize::from(visit.cell)];
            nodes[node] = Node { first_choice, edges: visit.edges, first_edge: edges.len() as u32 };
            let mut finishing: LaneSet = 0;
            for edge in &found[visit.first_edge as usize..][..visit.edges.into()] {
                let end = numbers[edge.end()];
                let spend = &choices[usize::from(first_choice) + edge.choice()].spend;
                finishing |= spend.before(lanes[end as usize]);
                edges.push(Edge::new(edge.choice(), end));
            }
            if usize::from(visit.cell) + 1 == first_choices.len() && visit.lanes != 0 {
                (finish, finishing) = (Some(node), visit.lanes);
            }
            lanes[node] = visit.lanes & finishing;
            extents.add(visit.cell.into(), lanes[node]);
        }
        let live = lanes.iter().copied().map(chunks_of).collect();
        Self { nodes, live, finish, choices, usage, charged_bytes: extents.bytes(), edges }
    }

    /// Pairs a value for each choice with its ship's group and span, and leaves out the water.
    pub fn ships<T>(&self, values: Vec<T>) -> impl Iterator<Item = ((usize, Span), T)> {
        self.choices.iter().zip(values).filter_map(|(choice, value)| Some((choice.ship?, value)))
    }

    /// The index of each edge's choice, and the node that it leads to.
    #[inline(always)]
    pub fn edges_of(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        let Node { first_choice, edges, first_edge } = self.nodes[node];
        let edges = self.edges[first_edge as usize..][..edges.into()].iter();
        edges.map(move |edge| (usize::from(first_choice) + edge.choice(), edge.end()))
    }
}

/// The visit for each node, and the node for each outline's number.
///
/// Outlines of equal depth stay in the order of their cells, which every edge also keeps to. This
/// is a radix sort, which is both quicker and less code than the standard one.
fn in_order(visits: &[Visit]) -> (Vec<u32>, Vec<u32>) {
    let mut keyed: Vec<(u32, u32)> = visits.iter().map(|visit| visit.depth).zip(0..).collect();
    let mut spare = keyed.clone();
    for byte in 0..size_of::<u32>() {
        let digit = |depth: u32| usize::from((depth >> (8 * byte)) as u8);
        let mut next = [0; 256];
        keyed.iter().for_each(|&(depth, _)| next[digit(depth)] += 1);
        next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for &(depth, visit) in &keyed {
            spare[next[digit(depth)]] = (depth, visit);
            next[digit(depth)] += 1;
        }
        std::mem::swap(&mut keyed, &mut spare);
    }
    let mut numbers = vec![0; visits.len()];
    for (&(_, visit), node) in keyed.iter().zip(0..) {
        numbers[visits[visit as usize].number as usize] = node;
    }
    (keyed.iter().map(|&(_, visit)| visit).collect(), numbers)
}
