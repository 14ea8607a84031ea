//! The outlines that the sweep can reach, and the moves between them.
//!
//! This is the only stage that hashes. It numbers each outline once, so the passes that count
//! follow plain indices.

use rustc_hash::FxHashMap;

use super::layer::{Edge, Layer, Node};
use super::meter::Meter;
use super::moves::{Move, Moves};
use super::usage::{LaneSet, Usage};
use crate::inference::bits::Bits;
use crate::inference::problem::Problem;
use crate::rules::Size;

/// The steps for one edge, from finding it to the end of both passes, apart from its lanes.
const EDGE_WORK: u64 = 50;
/// The further steps for each word of an outline.
const WORD_WORK: u64 = 8;
/// The further steps for each lane.
const LANE_WORK: u64 = 2;
/// The steps to number and store a new outline.
const NODE_WORK: u64 = 60;
/// The sweep forecasts its cost from so many cells: a row at least, to even out the columns.
const FORECAST_CELLS: usize = Size::MAX_SIDE;
const NODE_BYTES: u64 = 32;
const EDGE_BYTES: u64 = 8;

/// One layer for each cell, and a last one for the finished board. Each path from the first node
/// to the last layer that uses the whole fleet is one solution.
#[derive(Debug)]
pub struct Graph {
    pub layers: Vec<Layer>,
    /// The layer whose only node is the untouched board.
    pub start: usize,
}

/// All that the cells behind the sweep mean to those ahead, apart from the lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Outline<const W: usize> {
    free: Bits<W>,
    reserve: u32,
}

/// A layer that the sweep has yet to reach.
#[derive(Default)]
struct Pending<const W: usize> {
    numbers: FxHashMap<Outline<W>, u32>,
    outlines: Vec<Outline<W>>,
    nodes: Vec<Node>,
}

impl<const W: usize> Pending<W> {
    /// What an outline takes in the list and in the half-empty hash table.
    const OUTLINE_BYTES: u64 = 3 * (8 * W as u64 + 16);

    /// Notes that the outline can be reached in these lanes, and returns its number.
    #[inline]
    fn reach(&mut self, outline: Outline<W>, lanes: LaneSet) -> u32 {
        let number = *self.numbers.entry(outline).or_insert_with(|| {
            self.outlines.push(outline);
            self.nodes.push(Node::default());
            self.nodes.len() as u32 - 1
        });
        self.nodes[number as usize].lanes |= lanes;
        number
    }
}

impl Graph {
    /// Charges the meter for the work of both passes too, so as to give up before they start.
    pub fn new<const W: usize>(
        problem: &Problem<W>,
        most_lanes: usize,
        meter: &mut Meter,
    ) -> Option<Self> {
        let usage = Usage::new(&problem.groups, most_lanes);
        let Moves { by_cell, free } = Moves::new(problem, &usage);
        let end = by_cell.len();
        let mut pending: Vec<Pending<W>> = (0..=end).map(|_| Pending::default()).collect();
        let start = free.first().unwrap_or(end);
        pending[start].reach(Outline { free, reserve: usage.full_reserve }, 1);
        meter.hold(NODE_BYTES + Pending::<W>::OUTLINE_BYTES)?;

        let mut to_come: usize = by_cell.iter().map(Vec::len).sum();
        let mut readings = Vec::with_capacity(end);
        let mut layers = Vec::with_capacity(end + 1);
        for (cell, moves) in by_cell.iter().enumerate() {
            readings.push((*meter, to_come));
            let mut here = std::mem::take(&mut pending[cell]);
            for (outline, node) in here.outlines.iter().zip(&mut here.nodes) {
                node.lanes &= usage.fitting(outline.free.len());
            }
            layers.push(Layer::expand(here, moves, cell, &mut pending, meter)?);
            to_come -= moves.len();
            let (earlier, to_come_then) = &readings[cell.saturating_sub(FORECAST_CELLS)];
            meter.forecast(earlier, to_come_then - to_come, to_come)?;
        }
        // The passes will hold just the lanes that are live.
        meter.release(layers.iter().flat_map(|layer| &layer.nodes).map(lane_bytes).sum());

        let Pending { outlines, mut nodes, .. } = pending.pop()?;
        for (outline, node) in outlines.iter().zip(&mut nodes) {
            node.lanes &= LaneSet::from(outline.reserve == 0) << usage.last_lane;
        }
        layers.push(Layer { nodes, ..Layer::default() });
        for cell in (0..end).rev() {
            let (layer, later) = layers[cell..].split_first_mut()?;
            layer.prune(later);
        }
        layers.iter_mut().for_each(Layer::lay_out);
        Some(Self { layers, start })
    }

    /// The most counts that the passes hold at once: the backward pass's from some layer on, and
    /// the forward pass's as far as any edge has reached.
    pub fn most_counts(&self) -> u64 {
        let counts = |layers: &[Layer]| layers.iter().map(|it| it.width as u64).sum::<u64>();
        let mut horizon = 0;
        let held = self.layers.iter().enumerate().map(|(cell, layer)| {
            horizon = horizon.max(cell + layer.reach);
            counts(&self.layers[cell..]) + counts(&self.layers[cell..=horizon])
        });
        held.max().unwrap_or(0)
    }
}

/// About what a node's counts will take.
fn lane_bytes(node: &Node) -> u64 {
    u64::from(node.lanes.count_ones()) * size_of::<f64>() as u64
}

impl Layer {
    /// Tries every move at `cell` on every outline that has it as its first free cell.
    fn expand<const W: usize>(
        Pending { outlines, mut nodes, .. }: Pending<W>,
        moves: &[Move<W>],
        cell: usize,
        pending: &mut [Pending<W>],
        meter: &mut Meter,
    ) -> Option<Self> {
        let end = pending.len() - 1;
        let mut edges = Vec::new();
        for (outline, node) in outlines.iter().zip(&mut nodes) {
            let (first_edge, mut found) = (edges.len(), 0);
            for (index, Move { choice, needs, closes }) in moves.iter().enumerate() {
                let lanes = choice.spend.after(node.lanes);
                if let Some(reserve) = choice.spend.take_from(outline.reserve)
                    && lanes != 0
                    && (*needs - outline.free).is_empty()
                {
                    let free = outline.free - *closes;
                    let layer = free.first().unwrap_or(end);
                    let known = pending[layer].nodes.len();
                    let node = pending[layer].reach(Outline { free, reserve }, lanes);
                    found += u64::from(node as usize == known);
                    edges.push(Edge {
                        choice: index as u16,
                        skips: (layer - cell - 1) as u16,
                        node,
                    });
                }
            }
            node.edges = first_edge as u32..edges.len() as u32;

            let added = node.edges.len() as u64;
            let lane_work = LANE_WORK * u64::from(node.lanes.count_ones());
            meter.spend(added * (EDGE_WORK + WORD_WORK * W as u64 + lane_work))?;
            meter.spend(found * NODE_WORK)?;
            meter.hold(added * EDGE_BYTES + lane_bytes(node))?;
            meter.hold(found * (NODE_BYTES + Pending::<W>::OUTLINE_BYTES))?;
        }
        meter.release(outlines.len() as u64 * Pending::<W>::OUTLINE_BYTES);
        nodes.shrink_to_fit();
        edges.shrink_to_fit();
        let choices = moves.iter().map(|each| each.choice).collect();
        Some(Self { choices, nodes, edges, ..Self::default() })
    }
}
