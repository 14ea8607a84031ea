//! Where the passes keep their counts, all in one array.
//!
//! Memory is scarce on a phone, and slow at its first use, so two things keep the array small.
//!
//! - Lanes are stored in *chunks* of four, and a chunk with no live lane gets no room.
//! - The *early* nodes, about the first third, lend their room to later ones once the forward pass
//!   has left them, and are counted again when the backward pass needs them. The nodes that they
//!   lead to are not among the borrowers, since those are needed at the same time.

use std::ops::Range;

use super::chunks::ChunkSet;
use super::graph::Graph;

/// Where one node's counts are.
#[derive(Debug, Clone, Copy, Default)]
pub struct Place {
    pub chunks: ChunkSet,
    /// The index of the lowest of them. The others follow it.
    pub first: u32,
}

impl Place {
    /// The index of one of the node's chunks.
    #[inline(always)]
    pub fn of_chunk(self, chunk: usize) -> usize {
        (self.first + (self.chunks & ((1 << chunk) - 1)).count_ones()) as usize
    }

    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.first as usize..(self.first + self.chunks.count_ones()) as usize
    }

    /// Takes room from `next` on.
    fn put_at(&mut self, next: &mut u32) {
        self.first = *next;
        *next += self.chunks.count_ones();
    }
}

#[derive(Debug)]
pub struct Packing {
    /// For each node.
    pub places: Vec<Place>,
    /// The number of early nodes.
    pub early: usize,
    /// The chunks that are lent, which come first.
    pub lent: u32,
    pub chunks: u32,
}

impl Packing {
    /// Room is lent only if there are more than `roomy` chunks.
    pub fn new(graph: &Graph, roomy: u32) -> Self {
        let size = |node: usize| graph.live[node].count_ones();
        let all: u32 = (0..graph.live.len()).map(size).sum();
        let mut places: Vec<_> =
            graph.live.iter().map(|&chunks| Place { chunks, first: 0 }).collect();

        // Nodes become early until they take as much room as those that could borrow it.
        let mut is_reached = vec![false; places.len()];
        let (mut early, mut lent, mut borrowing) = (0, 0, all - size(0));
        while all > roomy && lent < borrowing {
            for (_, end) in graph.edges_of(early) {
                borrowing -= size(end) * u32::from(!is_reached[end]);
                is_reached[end] = true;
            }
            places[early].put_at(&mut lent);
            early += 1;
        }
        let (mut borrowed, mut chunks) = (0, lent);
        for (place, is_reached) in places.iter_mut().zip(is_reached).skip(early) {
            place.put_at(if is_reached || early == 0 { &mut chunks } else { &mut borrowed });
        }
        Self { places, early, lent, chunks }
    }
}
