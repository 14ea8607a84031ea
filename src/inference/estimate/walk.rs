//! The last resort on a board so tight that no fleet built at random fits: start from a solution
//! that the search found, and move one ship at a time.
//!
//! The walk is uniform over the solutions that it can reach, which may not be all of them.

use crate::inference::problem::Problem;
use crate::random::Random;
use crate::rules::Span;

/// Moves each ship in turn to any place that the others leave it, which may be where it is.
pub fn stir<const W: usize>(
    problem: &Problem<W>,
    solution: &mut [(usize, Span)],
    random: &mut Random,
) {
    let geometry = &problem.geometry;
    for ship in 0..solution.len() {
        let (index, span) = solution[ship];
        let (length, mut places) = (problem.groups[index].length, problem.groups[index].candidates);
        for &(_, other) in solution[..ship].iter().chain(&solution[ship + 1..]) {
            places -= geometry.colliding(length, other);
        }
        for hit in (geometry.cells_of(span) & problem.struck).iter() {
            places &= geometry.covering(length, geometry.cell(hit));
        }
        solution[ship].1 = places.pick(random).map_or(span, |slot| geometry.span(slot, length));
    }
}
