//! Adding up weighted solutions.

use crate::inference::placements::Slot;
use crate::inference::problem::Problem;
use crate::rules::{Grid, Span};

/// The weight of the solutions seen with a ship on each placement.
pub struct Shares<'a, const W: usize> {
    problem: &'a Problem<W>,
    by_placement: Vec<Vec<f64>>,
}

impl<'a, const W: usize> Shares<'a, W> {
    pub fn new(problem: &'a Problem<W>) -> Self {
        let slots = 2 * problem.geometry.size.area();
        Self { problem, by_placement: vec![vec![0.0; slots]; problem.groups.len()] }
    }

    pub fn add(&mut self, ships: impl Iterator<Item = (usize, Slot)>, weight: f64) {
        ships.for_each(|(group, slot)| self.by_placement[group][slot.0] += weight);
    }

    pub fn merge(&mut self, other: &Self) {
        let pairs = self.by_placement.iter_mut().flatten().zip(other.by_placement.iter().flatten());
        pairs.for_each(|(own, other)| *own += other);
    }

    fn spans(&self) -> impl Iterator<Item = (Span, f64)> {
        let Problem { geometry, groups, .. } = self.problem;
        groups.iter().zip(&self.by_placement).flat_map(|(group, weights)| {
            let seen = weights.iter().enumerate().filter(|&(_, &weight)| weight > 0.0);
            seen.map(|(slot, &weight)| (geometry.span(Slot(slot), group.length), weight))
        })
    }

    pub fn covering(&self) -> Grid<f64> {
        let mut covering = Grid::filled(self.problem.geometry.size, 0.0);
        for (span, weight) in self.spans() {
            span.cells().for_each(|cell| covering[cell] += weight);
        }
        covering
    }

    /// The chance of a ship on each cell and on each span, given the weight of all solutions seen.
    pub fn chances(&self, whole: f64) -> (Grid<f64>, Vec<(Span, f64)>) {
        let chance = |weight: f64| (weight / whole).min(1.0);
        let spans = self.spans().map(|(span, weight)| (span, chance(weight)));
        (self.covering().map(|&weight| chance(weight)), spans.collect())
    }
}
