//! The backward pass: in how many ways can the board be finished from each outline?

use multiversion::multiversion;

use super::chunk::{CHUNK, Chunk, Ways};
use super::graph::{Graph, Layer};
use super::meter::Meter;
use super::usage::{LANES, LaneSet};
use crate::random::Random;
use crate::rules::Span;

/// A graph with the ways to finish from each of its nodes, in each live lane.
#[derive(Debug)]
pub struct Completions<T> {
    pub graph: Graph,
    /// For each layer, each node's counts from its first live lane to its last. Padding at both
    /// ends lets a chunk overhang them.
    pub counts: Vec<Vec<T>>,
}

impl<T: Ways> Completions<T> {
    pub fn new(mut graph: Graph, mut meter: Meter) -> Option<Self> {
        let mut counts = vec![Vec::new(); graph.layers.len()];
        let mut buffer = Vec::new();
        for cell in (graph.start..graph.layers.len()).rev() {
            let (layer, later) = graph.layers[cell..].split_first_mut()?;
            if !layer.nodes.is_empty() {
                count_layer(layer, later, &counts[cell + 1..], &mut buffer);
                meter.hold(size_of_val(buffer.as_slice()) as u64)?;
                counts[cell] = buffer.clone();
            }
        }
        // The forward pass frees these layers as it fills its own, but keeps a few ahead.
        let largest = counts.iter().map(|layer| size_of_val(layer.as_slice())).max()?;
        meter.hold(CHUNK as u64 * largest as u64)?;
        Some(Self { graph, counts })
    }

    /// The number of solutions.
    pub fn total(&self) -> T {
        self.count(self.graph.start, 0, 0).unwrap_or_default()
    }

    /// `None` if the lane is not live.
    fn count(&self, layer: usize, node: usize, lane: usize) -> Option<T> {
        let node = &self.graph.layers[layer].nodes[node];
        (node.lanes >> lane & 1 == 1).then(|| self.counts[layer][node.origin as usize + lane])
    }
}

impl Completions<f64> {
    /// A group's index and a span for each ship of one solution, with every solution as likely:
    /// each edge is taken in proportion to the ways to finish after it. `None` if there is none.
    pub fn draw(&self, random: &mut Random) -> Option<Vec<(usize, Span)>> {
        let (mut cell, mut node, mut lane) = (self.graph.start, 0, 0);
        self.count(cell, node, lane)?;
        let (mut solution, mut options) = (Vec::new(), Vec::new());
        while cell + 1 < self.graph.layers.len() {
            let Layer { choices, nodes, edges } = &self.graph.layers[cell];
            options.clear();
            options.extend(nodes[node].edges_in(edges).iter().filter_map(|edge| {
                let choice = &choices[usize::from(edge.choice)];
                let next = (cell + 1 + usize::from(edge.skips), edge.node as usize);
                let lane = choice.spend.after(1 << lane).checked_ilog2()? as usize;
                Some(((choice.ship, next, lane), self.count(next.0, next.1, lane)?))
            }));
            let ship;
            (ship, (cell, node), lane) = random.pick_weighted(&options)?;
            solution.extend(ship);
        }
        Some(solution)
    }
}

/// Fills `counts` for one layer from the layers after it, and keeps only its live lanes.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn count_layer<T: Ways>(
    layer: &mut Layer,
    later: &[Layer],
    later_counts: &[Vec<T>],
    counts: &mut Vec<T>,
) {
    counts.clear();
    counts.resize(LANES, T::default());
    let mut sums = [T::default(); LANES];
    for node in &mut layer.nodes {
        let mut live: LaneSet = 0;
        if later.is_empty() && node.lanes != 0 {
            live = node.lanes;
            sums[live.ilog2() as usize] = T::from(1);
        }
        for edge in node.edges_in(&layer.edges) {
            let spend = &layer.choices[usize::from(edge.choice)].spend;
            let next = &later[usize::from(edge.skips)].nodes[edge.node as usize];
            let next_counts = later_counts[usize::from(edge.skips)].as_slice();
            let lanes = node.lanes & spend.before(next.lanes);
            for chunk in Chunk::split(lanes) {
                chunk.add(
                    &mut sums,
                    0,
                    chunk.read(next_counts, next.origin as usize + spend.stride),
                );
            }
            live |= lanes;
        }
        node.lanes = live;
        if let Some(last) = live.checked_ilog2() {
            let first = live.trailing_zeros() as usize;
            node.origin = (counts.len() - first) as u32;
            counts.extend_from_slice(&sums[first..=last as usize]);
            sums[first..=last as usize].fill(T::default());
        }
    }
    counts.resize(counts.len() + CHUNK, T::default());
}
