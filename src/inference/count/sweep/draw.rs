//! Draws solutions by following the backward pass's counts.
//!
//! All the draws start together, and at each outline they are dealt to its edges in proportion to
//! the ways to finish, with chance only to round. So each solution is as likely as any other, and
//! many draws cover the solutions more evenly than separate ones would.

use super::backward::Completions;
use super::layer::Layer;
use crate::random::Random;
use crate::rules::Span;

/// A group's index and a span for each ship.
type Solution = Vec<(usize, Span)>;

/// An outline, and the ships used on the way to it.
#[derive(Clone, Copy)]
struct State {
    cell: usize,
    node: usize,
    lane: u32,
}

/// One way to go on from a state.
struct Branch {
    ship: Option<(usize, Span)>,
    to: State,
    ways: f64,
}

impl Completions<f64> {
    /// One solution, if there is any.
    pub fn draw(&self, random: &mut Random) -> Option<Solution> {
        self.draw_many(1, random).pop()
    }

    /// So many solutions, if there is any.
    pub fn draw_many(&self, draws: usize, random: &mut Random) -> Vec<Solution> {
        let mut drawn = Vec::with_capacity(draws);
        let start = State { cell: self.graph.start, node: 0, lane: 0 };
        if self.total() > 0.0 {
            self.deal(start, draws, &mut Vec::new(), random, &mut drawn);
        }
        drawn
    }

    fn deal(
        &self,
        state: State,
        draws: usize,
        placed: &mut Solution,
        random: &mut Random,
        drawn: &mut Vec<Solution>,
    ) {
        if state.cell + 1 == self.graph.layers.len() {
            return drawn.extend(std::iter::repeat_n(placed.clone(), draws));
        }
        // Summed again in this order, so that the last branch reaches the total despite rounding.
        let total: f64 = self.branches(state).map(|branch| branch.ways).sum();
        let (rounding, depth) = (1.0 - random.unit(), placed.len());
        let (mut passed, mut dealt) = (0.0, 0);
        for branch in self.branches(state) {
            passed += branch.ways;
            let due = ((passed / total * draws as f64 + rounding) as usize).min(draws);
            if due > dealt {
                placed.extend(branch.ship);
                self.deal(branch.to, due - dealt, placed, random, drawn);
                placed.truncate(depth);
                dealt = due;
            }
            if dealt == draws {
                break;
            }
        }
    }

    fn branches(&self, State { cell, node, lane }: State) -> impl Iterator<Item = Branch> {
        let Layer { choices, nodes, edges, .. } = &self.graph.layers[cell];
        nodes[node].edges_in(edges).iter().filter_map(move |edge| {
            let choice = &choices[usize::from(edge.choice)];
            let (cell, node) = (cell + 1 + usize::from(edge.skips), edge.node as usize);
            let lane = choice.spend.after(1 << lane).checked_ilog2()?;
            let ways = self.count(cell, node, lane)?;
            Some(Branch { ship: choice.ship, to: State { cell, node, lane }, ways })
        })
    }
}
