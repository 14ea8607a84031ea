//! The backward pass: in how many ways can the board be finished from each outline?

use multiversion::multiversion;

use super::graph::Graph;
use super::layer::Layer;
use super::meter::Meter;
use super::transfer::{Ways, add, for_each_batch, times};

/// A graph with the ways to finish from each of its nodes, in each live lane.
#[derive(Debug)]
pub struct Completions<T> {
    pub graph: Graph,
    /// For each layer.
    pub counts: Vec<Vec<T>>,
}

impl<T: Ways> Completions<T> {
    /// `None` if the counts of the two passes would not fit in memory.
    pub fn new(graph: Graph, mut meter: Meter) -> Option<Self> {
        meter.hold(graph.most_counts() * size_of::<T>() as u64)?;
        let mut counts = vec![Vec::new(); graph.layers.len()];
        for (cell, layer) in graph.layers.iter().enumerate().rev() {
            counts[cell] = match &graph.layers[cell + 1..] {
                [] => vec![T::from(1_u8); layer.width],
                later => count_layer(layer, later, &counts[cell + 1..]),
            };
        }
        Some(Self { graph, counts })
    }

    /// The number of solutions.
    pub fn total(&self) -> T {
        self.count(self.graph.start, 0, 0).unwrap_or_default()
    }

    /// `None` if the lane is not live.
    #[inline]
    pub(super) fn count(&self, cell: usize, node: usize, lane: u32) -> Option<T> {
        Some(self.counts[cell][self.graph.layers[cell].nodes[node].place_of(lane)?])
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn count_layer<T: Ways>(layer: &Layer, later: &[Layer], later_counts: &[Vec<T>]) -> Vec<T> {
    let mut counts = vec![T::default(); layer.width];
    for_each_batch(layer, later, |batch| {
        for transfer in batch {
            let after = &later_counts[usize::from(transfer.skips)];
            add(&mut counts, transfer.here, times(after, transfer.there, transfer.mask()));
        }
    });
    counts
}
