//! The forward pass: how many solutions use each placement?
//!
//! The solutions through an edge are the ways to reach its start times the ways to finish from
//! its end, summed over the lanes.

use multiversion::multiversion;

use super::backward::Completions;
use super::layer::{CHUNK, Layer};
use super::transfer::{Ways, add, for_each_batch, times};
use crate::rules::Span;

/// Each placement, as a group's index and a span, with the solutions that use it.
pub fn shares<T: Ways>(completions: Completions<T>) -> Vec<((usize, Span), T)> {
    let Completions { graph, counts: mut to_finish } = completions;
    // Laid out like `to_finish`. A layer is allocated once edges reach it, and freed once crossed.
    let mut to_reach = vec![Vec::new(); graph.layers.len()];
    to_reach[graph.start] = vec![T::from(1_u8); graph.layers[graph.start].width];

    let mut shares = Vec::new();
    for (cell, layer) in graph.layers.iter().enumerate() {
        to_finish[cell] = Vec::new();
        let arrivals = std::mem::take(&mut to_reach[cell]);
        for (counts, ahead) in
            to_reach.iter_mut().zip(&graph.layers).skip(cell + 1).take(layer.reach)
        {
            counts.resize(ahead.width, T::default());
        }
        let later = Later {
            layers: &graph.layers[cell + 1..],
            to_finish: &to_finish[cell + 1..],
            to_reach: &mut to_reach[cell + 1..],
        };
        for (choice, sums) in layer.choices.iter().zip(cross_layer(layer, &arrivals, later)) {
            shares.extend(
                choice.ship.map(|ship| (ship, sums.into_iter().fold(T::default(), T::add))),
            );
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
    for_each_batch(layer, later.layers, |batch| {
        for transfer in batch {
            let skips = usize::from(transfer.skips);
            let before = times(arrivals, transfer.here, transfer.mask());
            let products = times(&later.to_finish[skips], transfer.there, before);
            add(&mut through[usize::from(transfer.choice)], 0, products);
            add(&mut later.to_reach[skips], transfer.there, before);
        }
    });
    through
}
