//! What every exact counter returns.

use crate::inference::placements::Slot;
use crate::inference::problem::Problem;
use crate::rules::Span;

/// The solutions of a [`Problem`], in which the ships of a group are interchangeable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub solutions: u128,
    /// For each group and [`Slot`], the solutions with a ship of that group there.
    pub by_placement: Vec<Vec<u128>>,
}

impl Tally {
    pub fn zero<const W: usize>(problem: &Problem<W>) -> Self {
        let slots = 2 * problem.geometry.size.area();
        Self { solutions: 0, by_placement: vec![vec![0; slots]; problem.groups.len()] }
    }

    /// Each span that a group's ship can lie on, with the solutions in which one does.
    pub fn spans<const W: usize>(
        &self,
        problem: &Problem<W>,
    ) -> impl Iterator<Item = (Span, u128)> {
        problem.groups.iter().zip(&self.by_placement).flat_map(|(group, counts)| {
            (counts.iter().enumerate().filter(|&(_, &solutions)| solutions > 0)).map(
                |(slot, &solutions)| (problem.geometry.span(Slot(slot), group.length), solutions),
            )
        })
    }
}
