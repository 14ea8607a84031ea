//! The outlines as numbered nodes, in the order that suits the passes.
//!
//! The passes wait mostly on memory, so the order matters. A move only closes cells, so any order of
//! the closed cells as a binary number has every edge pointing forwards. With the last cell as the
//! highest digit, outlines that agree far ahead of the sweep come together. Most moves change only
//! the nearest cells, and so end at a node close by.

use std::mem::{replace, swap};

use super::chunks::{ChunkSet, chunks_of};
use super::edge::Edge;
use super::explore::{Explored, Visit, explore};
use super::meter::Meter;
use super::moves::{Choice, Moves};
use super::plan::Plan;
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
    /// With one more, to end the last one's edges.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Node {
    /// Where the choices at its first free cell start. A board has under 2^16 of them.
    first_choice: u16,
    cell: u16,
    /// Its edges end where the next node's start.
    first_edge: u32,
}

impl Graph {
    /// `None` if the graph or the work of the passes would be too much for the meter.
    pub fn new<const W: usize>(
        problem: &Problem<W>,
        plan: Plan,
        meter: &mut Meter,
    ) -> Option<Self> {
        let usage = Usage::new(&problem.groups, plan.most_lanes);
        let moves = Moves::new(problem, &usage, plan.along);
        let Explored { visits, edges, .. } = explore(&moves, &usage, meter)?;
        let (mut choices, mut first_choices) = (Vec::new(), vec![0]);
        for moves in &moves.by_cell {
            choices.extend(moves.iter().map(|each| each.choice));
            first_choices.push(choices.len() as u16);
        }
        let (nodes, lanes, edges) = in_order(visits, edges, &first_choices);
        let mut graph = Self { live: Vec::new(), finish: None, choices, usage, nodes, edges };
        graph.prune(lanes, moves.by_cell.len());
        Some(graph)
    }

    /// Finds the live lanes among those in which each node can be reached.
    fn prune(&mut self, mut lanes: Vec<LaneSet>, cells: usize) {
        for node in (0..lanes.len()).rev() {
            let cell = usize::from(self.nodes[node].cell);
            if cell < cells {
                let before =
                    |(choice, end): (usize, usize)| self.choices[choice].spend.before(lanes[end]);
                lanes[node] &= self.edges_of(node).map(before).fold(0, |all, lanes| all | lanes);
            } else if lanes[node] != 0 {
                self.finish = Some(node);
            }
        }
        self.live = lanes.iter().copied().map(chunks_of).collect();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.live[..]) + size_of_val(&self.nodes[..]) + size_of_val(&self.edges[..])
    }

    /// Pairs a value for each choice with its ship's group and span, and leaves out the water.
    pub fn ships<T>(&self, values: Vec<T>) -> impl Iterator<Item = ((usize, Span), T)> {
        self.choices.iter().zip(values).filter_map(|(choice, value)| Some((choice.ship?, value)))
    }

    /// The index of each edge's choice, and the node that it leads to.
    #[inline(always)]
    pub fn edges_of(&self, node: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let Node { first_choice, first_edge, .. } = self.nodes[node];
        let edges =
            self.edges[first_edge as usize..self.nodes[node + 1].first_edge as usize].iter();
        edges.map(move |edge| (usize::from(first_choice) + edge.choice(), edge.end()))
    }
}

/// The nodes in order of depth, their lanes, and their edges.
///
/// Everything is read in turn and written to its place, since only a read has to wait for memory.
fn in_order(
    visits: Vec<Visit>,
    found: Vec<Edge>,
    first_choices: &[u16],
) -> (Vec<Node>, Vec<LaneSet>, Vec<Edge>) {
    let ranks = ranks(visits.iter().map(|visit| visit.depth).zip(0..).collect());
    let (mut nodes, mut lanes) = (vec![Node::default(); visits.len() + 1], vec![0; visits.len()]);
    let mut numbers = vec![0; visits.len()];
    for (visit, &rank) in visits.iter().zip(&ranks) {
        let (cell, first_choice) = (visit.cell, first_choices[usize::from(visit.cell)]);
        nodes[rank as usize] = Node { first_choice, cell, first_edge: visit.edges.into() };
        (lanes[rank as usize], numbers[visit.number as usize]) = (visit.lanes, rank);
    }
    // Each node's number of edges becomes the number before it.
    nodes.iter_mut().fold(0, |before, node| before + replace(&mut node.first_edge, before));

    let (mut edges, mut found) = (vec![Edge::new(0, 0); found.len()], found.iter());
    for (visit, &rank) in visits.iter().zip(&ranks) {
        let own = &mut edges[nodes[rank as usize].first_edge as usize..][..visit.edges.into()];
        for (place, edge) in own.iter_mut().zip(&mut found) {
            *place = Edge::new(edge.choice(), numbers[edge.end()]);
        }
    }
    (nodes, lanes, edges)
}

/// For each index, its place when they are sorted by their keys.
///
/// Outlines of equal depth must stay in the order of their cells, which every edge also keeps to. A
/// radix sort does that, and is quicker than the standard one.
fn ranks(mut keyed: Vec<(u32, u32)>) -> Vec<u32> {
    let mut spare = keyed.clone();
    for byte in 0..size_of::<u32>() {
        let digit = |key: u32| usize::from((key >> (8 * byte)) as u8);
        let mut next = [0; 256];
        keyed.iter().for_each(|&(key, _)| next[digit(key)] += 1);
        next.iter_mut().fold(0, |before, count| before + replace(count, before));
        for &(key, index) in &keyed {
            spare[next[digit(key)]] = (key, index);
            next[digit(key)] += 1;
        }
        swap(&mut keyed, &mut spare);
    }
    let mut ranks = vec![0; keyed.len()];
    keyed.iter().zip(0..).for_each(|(&(_, index), rank)| ranks[index as usize] = rank);
    ranks
}
