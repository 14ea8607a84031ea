//! Counting for small fleets, by placing the ships one after another.

use super::Tally;
use crate::inference::bits::Bits;
use crate::inference::placements::{Placements, Slot};
use crate::inference::problem::{Group, Problem};

/// `None` if the count would take more than `work` steps.
pub fn count<const W: usize>(problem: &Problem<W>, mut work: u64) -> Option<Tally> {
    let mut tally = Tally::zero(problem);
    tally.solutions =
        place(problem, &mut problem.groups.clone(), problem.struck, &mut tally, &mut work)?;
    Some(tally)
}

fn place<const W: usize>(
    problem: &Problem<W>,
    groups: &mut [Group<W>],
    uncovered: Bits<W>,
    tally: &mut Tally,
    work: &mut u64,
) -> Option<u128> {
    let unplaced = (0..groups.len()).filter(|&index| groups[index].count > 0);
    let Some(index) = unplaced.min_by_key(|&index| groups[index].candidates.len()) else {
        return Some(uncovered.is_empty().into());
    };
    let mut total = 0;
    for slot @ Slot(at) in groups[index].candidates.iter() {
        *work = work.checked_sub(50)?;
        groups[index].candidates -= Placements::single(slot);
        let span = problem.geometry.span(slot, groups[index].length);
        let mut rest = groups.to_vec();
        rest[index].count -= 1;
        rest.iter_mut()
            .for_each(|group| group.candidates -= problem.geometry.colliding(group.length, span));
        let solutions =
            place(problem, &mut rest, uncovered - problem.geometry.cells_of(span), tally, work)?;
        tally.by_placement[index][at] += solutions;
        total += solutions;
    }
    Some(total)
}
