//! What every exact counter returns.

use crate::inference::placements::Slot;
use crate::inference::problem::Problem;
use crate::rules::Span;

/// The solutions of a [`Problem`], in which the ships of a group are interchangeable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally<T = u128> {
    pub solutions: T,
    /// For each group and [`Slot`], the solutions with a ship of that group there.
    pub by_placement: Vec<Vec<T>>,
}

impl<T: Copy + Default + PartialOrd> Tally<T> {
    pub fn zero<const W: usize>(problem: &Problem<W>) -> Self {
        let slots = 2 * problem.geometry.size.area();
        let by_placement = vec![vec![T::default(); slots]; problem.groups.len()];
        Self { solutions: T::default(), by_placement }
    }

    /// Each span that a group's ship can lie on, with the solutions in which one does.
    pub fn spans<const W: usize>(&self, problem: &Problem<W>) -> impl Iterator<Item = (Span, T)> {
        problem.groups.iter().zip(&self.by_placement).flat_map(|(group, counts)| {
            (counts.iter().enumerate().filter(|&(_, &solutions)| solutions > T::default())).map(
                |(slot, &solutions)| (problem.geometry.span(Slot(slot), group.length), solutions),
            )
        })
    }
}
