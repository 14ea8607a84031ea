//! The part of the sweep's graph that belongs to one cell.

use std::ops::Range;

use super::moves::Choice;
use super::usage::{LANES, LaneSet};

/// The lanes that a pass takes in one operation.
pub const CHUNK: usize = 8;

/// The outlines whose first free cell is the same one.
#[derive(Debug, Default)]
pub struct Layer {
    pub choices: Vec<Choice>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// How many counts a pass keeps for the layer.
    pub width: usize,
    /// How many of the next layers its edges reach into.
    pub reach: usize,
}

/// One outline.
#[derive(Debug, Clone, Default)]
pub struct Node {
    /// The usages with which the outline can be reached and, once pruned, also finished.
    pub lanes: LaneSet,
    /// Where lane zero would be among the layer's counts.
    pub origin: u32,
    pub edges: Range<u32>,
}

/// A choice, and the node that it leads to.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub choice: u16,
    /// How many layers the edge passes over.
    pub skips: u16,
    pub node: u32,
}

impl Layer {
    /// Takes out the lanes that lead to no live lane of the `later` layers.
    pub fn prune(&mut self, later: &[Layer]) {
        for node in &mut self.nodes {
            let live = node.edges_in(&self.edges).iter().map(|edge| {
                self.choices[usize::from(edge.choice)].spend.before(edge.end(later).lanes)
            });
            node.lanes &= live.fold(0, |all, lanes| all | lanes);
        }
        self.reach = self.edges.iter().map(|edge| usize::from(edge.skips) + 1).max().unwrap_or(0);
    }

    /// Gives each node room for its counts, from its first live lane to its last. Padding at both
    /// ends keeps origins from being negative, and lets a chunk overhang.
    pub fn lay_out(&mut self) {
        let mut end = LANES as u32;
        for node in self.nodes.iter_mut().filter(|node| node.lanes != 0) {
            node.origin = end - node.lanes.trailing_zeros();
            end = node.origin + node.lanes.ilog2() + 1;
            self.width = end as usize + CHUNK;
        }
    }
}

impl Node {
    /// The node's own part of its layer's edges.
    #[inline]
    pub fn edges_in<'a>(&self, edges: &'a [Edge]) -> &'a [Edge] {
        &edges[self.edges.start as usize..self.edges.end as usize]
    }

    /// Where the lane's count is, if it is live.
    pub fn place_of(&self, lane: u32) -> Option<usize> {
        (self.lanes >> lane & 1 == 1).then_some((self.origin + lane) as usize)
    }
}

impl Edge {
    /// The node that the edge leads to, among the layers after its own.
    #[inline]
    pub fn end<'a>(&self, later: &'a [Layer]) -> &'a Node {
        &later[usize::from(self.skips)].nodes[self.node as usize]
    }
}
