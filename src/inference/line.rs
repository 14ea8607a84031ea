//! Following a list of shots against a fleet that misses whenever it can.

use super::Allowance;
use super::problem::{Problem, with_problem};
use crate::position::Position;
use crate::rules::{Cell, Span};

/// The steps to suppose one thing about a cell, for each cell of the board.
const SUPPOSING_WORK: u64 = 40;

/// The misses that leave the fleet one set of cells, if every cell in doubt is shot in turn: those
/// of `first`, and then those of `rest`.
///
/// If the allowance runs out, all that is left of `first` is taken to be needed, and none of `rest`.
pub fn misses_to_corner(
    position: &Position,
    first: &[Cell],
    rest: &[Cell],
    allowance: &mut Allowance,
) -> Vec<Cell> {
    with_problem!(position, |problem| {
        let mut line = Line { problem: problem.clone(), witness: allowance.solve(problem).ok() };
        let mut misses = Vec::new();
        for (index, &cell) in first.iter().chain(rest).enumerate() {
            if line.shoot(cell, allowance).unwrap_or(index < first.len()) {
                misses.push(cell);
            }
        }
        misses
    })
}

struct Line<const W: usize> {
    problem: Problem<W>,
    /// A solution of the problem, if one was found.
    witness: Option<Vec<(usize, Span)>>,
}

impl<const W: usize> Line<W> {
    /// Whether the cell is in doubt, in which case it becomes a miss. `None` if that is not known.
    fn shoot(&mut self, cell: Cell, allowance: &mut Allowance) -> Option<bool> {
        allowance.spend(SUPPOSING_WORK * self.problem.geometry.size.area() as u64);
        let witness = self.witness.as_ref().filter(|_| !allowance.is_spent())?;
        let is_covered = witness.iter().any(|(_, span)| span.contains(cell));
        let other = allowance.solve(&self.problem.supposing(cell, !is_covered)).ok();
        let is_in_doubt = other.is_some();
        self.problem = self.problem.supposing(cell, is_covered && !is_in_doubt);
        if is_covered && is_in_doubt {
            self.witness = other;
        }
        Some(is_in_doubt)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Layout;
    use crate::testing::{brute_force, positions, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_misses_are_the_cells_in_doubt_at_their_turn(position in positions()) {
            let mut layouts = brute_force(&position);
            prop_assume!(!layouts.is_empty());
            let cells: Vec<Cell> = position.open_cells().collect();
            let mut expected = cells.clone();
            expected.retain(|&cell| {
                let misses = |layout: &Layout| layout.ship_at(cell).is_none();
                let is_in_doubt = layouts.iter().any(misses) && !layouts.iter().all(misses);
                layouts.retain(|layout| !is_in_doubt || misses(layout));
                is_in_doubt
            });
            let line = misses_to_corner(&position, &[], &cells, &mut Allowance::new(u64::MAX));
            prop_assert_eq!(line, expected);
        }
    }
}
