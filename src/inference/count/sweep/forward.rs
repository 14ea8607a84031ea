//! The forward pass: how many solutions use each placement?
//!
//! The solutions through an edge are the ways to reach its start times the ways to finish from
//! its end, summed over the lanes.

use multiversion::multiversion;

use super::backward::Completions;
use super::chunk::{CHUNK, Chunk, Ways};
use super::graph::Layer;
use crate::rules::Span;

/// Each placement, as a group's index and a span, with the solutions that use it.
pub fn shares<T: Ways>(completions: Completions<T>) -> Vec<((usize, Span), u128)> {
    let Completions { graph, counts: mut to_finish } = completions;
    // Laid out like `to_finish`. A layer is allocated when the first edge reaches it.
    let mut to_reach = vec![Vec::new(); graph.layers.len()];
    to_reach[graph.start] = vec![T::from(1); to_finish[graph.start].len()];

    let mut shares = Vec::new();
    for (cell, layer) in graph.layers.iter().enumerate() {
        to_finish[cell] = Vec::new();
        let arrivals = std::mem::take(&mut to_reach[cell]);
        let later = Later {
            layers: &graph.layers[cell + 1..],
            to_finish: &to_finish[cell + 1..],
            to_reach: &mut to_reach[cell + 1..],
        };
        for (choice, sums) in layer.choices.iter().zip(cross_layer(layer, &arrivals, later)) {
            shares.extend(choice.ship.map(|ship| (ship, sums.map(T::widen).iter().sum())));
        }
    }
    shares
}

/// The layers after the one being crossed.
struct Later<'a, T> {
    layers: &'a [Layer],
    to_finish: &'a [Vec<T>],
    to_reach: &'a mut [Vec<T>],
}

/// Carries the ways to reach a layer along its edges. Returns, for each choice, numbers that add
/// up to the solutions that make it.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn cross_layer<T: Ways>(layer: &Layer, arrivals: &[T], later: Later<'_, T>) -> Vec<[T; CHUNK]> {
    let mut through = vec![[T::default(); CHUNK]; layer.choices.len()];
    for node in &layer.nodes {
        for edge in node.edges_in(&layer.edges) {
            let (choice, skips) = (usize::from(edge.choice), usize::from(edge.skips));
            let spend = &layer.choices[choice].spend;
            let next = &later.layers[skips].nodes[edge.node as usize];
            let (to_finish, to_reach) = (&later.to_finish[skips], &mut later.to_reach[skips]);
            if to_reach.is_empty() {
                to_reach.resize(to_finish.len(), T::default());
            }
            let (to_finish, to_reach) = (to_finish.as_slice(), to_reach.as_mut_slice());
            let (origin, mut sums) = (next.origin as usize + spend.stride, through[choice]);
            for chunk in Chunk::split(node.lanes & spend.before(next.lanes)) {
                let before = chunk.read(arrivals, node.origin as usize);
                let after = &to_finish[origin + chunk.start..][..CHUNK];
                for lane in 0..CHUNK {
                    sums[lane] = sums[lane] + before[lane] * after[lane];
                }
                chunk.add(to_reach, origin, before);
            }
            through[choice] = sums;
        }
    }
    through
}
