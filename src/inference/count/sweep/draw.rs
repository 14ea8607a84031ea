//! Draws solutions by following the backward pass's counts.
//!
//! All the draws start together, and at each outline they are dealt to its edges in proportion to
//! the ways to finish, with chance only to round. So each solution is as likely as any other, and
//! many draws cover the solutions more evenly than separate ones would.

use super::EXACT_IN_F64;
use super::graph::Graph;
use super::meter::Meter;
use super::passes::Counts;
use crate::random::Random;
use crate::rules::Span;

/// A group's index and a span for each ship.
type Solution = Vec<(usize, Span)>;

/// A graph with the ways to finish from each of its nodes.
#[derive(Debug)]
pub struct Completions {
    graph: Graph,
    counts: Counts<f64>,
}

/// An outline, and the ships used on the way to it.
#[derive(Clone, Copy)]
struct State {
    node: usize,
    lane: usize,
}

impl State {
    const START: Self = Self { node: 0, lane: 0 };
}

/// One way to go on from a state.
struct Branch {
    ship: Option<(usize, Span)>,
    to: State,
    ways: f64,
}

impl Completions {
    /// `None` if the counts would not fit in memory.
    pub(super) fn new(graph: Graph, meter: Meter) -> Option<Self> {
        let mut counts = Counts::zero(&graph, u32::MAX, meter)?;
        counts.backward(&graph);
        Some(Self { graph, counts })
    }

    /// The number of solutions.
    pub fn total(&self) -> f64 {
        self.ways(State::START).unwrap_or(0.0)
    }

    /// One solution, if there is any.
    pub fn draw(&self, random: &mut Random) -> Option<Solution> {
        (self.total() > 0.0).then(|| self.draw_many(1, random))
    }

    /// So many solutions, one after another, if there is any.
    pub fn draw_many(&self, draws: usize, random: &mut Random) -> Solution {
        let mut drawn = Vec::new();
        if self.total() > 0.0 {
            self.deal((State::START, self.total()), draws, &mut Vec::new(), random, &mut drawn);
        }
        drawn
    }

    fn deal(
        &self,
        (mut state, mut ways): (State, f64),
        draws: usize,
        placed: &mut Solution,
        random: &mut Random,
        drawn: &mut Solution,
    ) {
        let rounding = loop {
            if Some(state.node) == self.graph.finish {
                return (0..draws).for_each(|_| drawn.extend_from_slice(placed));
            }
            let rounding = 1.0 - random.unit();
            // Most often the last edge, which leaves water, gets them all.
            let last = self.graph.edges_of(state.node).next_back();
            match last.and_then(|edge| self.branch(state, edge)) {
                Some(Branch { ship: None, to, ways: by_water })
                    if ways < EXACT_IN_F64
                        && (ways - by_water) / ways * draws as f64 + rounding < 1.0 =>
                {
                    (state, ways) = (to, by_water);
                }
                _ => break rounding,
            }
        };
        // A rounded count is summed again in this order, so that the last branch reaches it.
        let total = if ways < EXACT_IN_F64 {
            ways
        } else {
            let edges = self.graph.edges_of(state.node);
            edges.filter_map(|edge| Some(self.branch(state, edge)?.ways)).sum()
        };
        let (mut passed, mut dealt, depth) = (0.0, 0, placed.len());
        for edge in self.graph.edges_of(state.node) {
            let Some(branch) = self.branch(state, edge) else { continue };
            passed += branch.ways;
            let due = ((passed / total * draws as f64 + rounding) as usize).min(draws);
            if due > dealt {
                placed.extend(branch.ship);
                self.deal((branch.to, branch.ways), due - dealt, placed, random, drawn);
                placed.truncate(depth);
                dealt = due;
            }
            if dealt == draws {
                break;
            }
        }
    }

    /// `None` if there is no way to finish.
    #[inline]
    fn ways(&self, State { node, lane }: State) -> Option<f64> {
        self.counts.of(node, lane).filter(|&ways| ways > 0.0)
    }

    /// `None` if the edge is on no solution from this state.
    #[inline(always)]
    fn branch(&self, from: State, (choice, node): (usize, usize)) -> Option<Branch> {
        let choice = &self.graph.choices[choice];
        let to = State { node, lane: choice.spend.lane_after(from.lane)? };
        Some(Branch { ship: choice.ship, to, ways: self.ways(to)? })
    }
}
