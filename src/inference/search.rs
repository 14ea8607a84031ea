//! Is there a layout that fits the evidence?
//!
//! A depth-first search that covers the struck cells first and then places the ship with the
//! fewest candidates. A placement that failed is struck from its group, so twins are tried in one
//! order only.

use super::Evidence;
use super::bits::Bits;
use super::placements::{Geometry, Placements};
use super::problem::{Group, Problem, with_problem};
use crate::rules::{Layout, Span};

/// The placements that one search may try.
const BUDGET: u64 = 5_000_000;

/// Why no layout came back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoLayout {
    /// It is proven that there is none.
    #[error("no layout of the fleet fits")]
    Impossible,
    /// The budget ran out first, so there may be one. Only huge custom rules come to this.
    #[error("the search ran out of budget before it could tell whether a layout fits")]
    Undecided,
}

/// Finds a layout that would have given every answer in the evidence.
pub fn search(evidence: &Evidence) -> Result<Layout, NoLayout> {
    with_problem!(evidence, |problem| solve(problem).map(|solution| problem.layout(&solution)))
}

/// Finds a group's index and a span for each ship.
pub(super) fn solve<const W: usize>(problem: &Problem<W>) -> Result<Vec<(usize, Span)>, NoLayout> {
    let mut search = Search { geometry: &problem.geometry, placed: Vec::new(), budget: BUDGET };
    search.extend(&mut problem.groups.clone(), problem.struck)?;
    Ok(search.placed)
}

struct Search<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    placed: Vec<(usize, Span)>,
    budget: u64,
}

impl<const W: usize> Search<'_, W> {
    fn extend(&mut self, groups: &mut [Group<W>], uncovered: Bits<W>) -> Result<(), NoLayout> {
        let cells_left: usize = groups.iter().map(|group| group.count * group.length).sum();
        if cells_left < uncovered.len() || groups.iter().any(|g| g.candidates.len() < g.count) {
            return Err(NoLayout::Impossible);
        }
        let unplaced: Vec<usize> = (0..groups.len()).filter(|&g| groups[g].count > 0).collect();
        if let Some(hit) = uncovered.first() {
            for index in unplaced {
                let covering =
                    self.geometry.covering(groups[index].length, self.geometry.cell(hit));
                match self.try_each(groups, uncovered, index, covering) {
                    Err(NoLayout::Impossible) => {}
                    outcome => return outcome,
                }
            }
            return Err(NoLayout::Impossible);
        }
        match unplaced.into_iter().min_by_key(|&index| groups[index].candidates.len()) {
            Some(index) => self.try_each(groups, uncovered, index, groups[index].candidates),
            None => Ok(()),
        }
    }

    /// Tries a ship of one group on each of its candidates among `options`.
    fn try_each(
        &mut self,
        groups: &mut [Group<W>],
        uncovered: Bits<W>,
        index: usize,
        options: Placements<W>,
    ) -> Result<(), NoLayout> {
        for slot in (groups[index].candidates & options).iter() {
            self.budget = self.budget.checked_sub(1).ok_or(NoLayout::Undecided)?;
            let span = self.geometry.span(slot, groups[index].length);
            let mut rest = groups.to_vec();
            rest[index].count -= 1;
            for group in &mut rest {
                group.candidates -= self.geometry.colliding(group.length, span);
            }
            self.placed.push((index, span));
            match self.extend(&mut rest, uncovered - self.geometry.cells_of(span)) {
                Err(NoLayout::Impossible) => self.placed.pop(),
                outcome => return outcome,
            };
            groups[index].candidates -= Placements::single(slot);
        }
        Err(NoLayout::Impossible)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{brute_force, evidence, positions, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn agrees_with_brute_force(evidence in positions()) {
            let layouts = brute_force(&evidence);
            match search(&evidence) {
                Ok(found) => prop_assert!(crate::testing::explains(&found, &evidence)),
                Err(cause) => prop_assert_eq!((cause, layouts.len()), (NoLayout::Impossible, 0)),
            }
        }
    }

    #[test]
    fn a_span_implies_only_the_hits_that_were_never_entered() {
        assert!(search(&evidence("classic", "B3 sunk P B2-B3")).is_ok());
        for log in ["B3 sunk P B2-B3; B2 hit", "B2 miss; B3 sunk P B2-B3", "B4 sunk P B2-B3"] {
            assert_eq!(search(&evidence("classic", log)), Err(NoLayout::Impossible), "{log}");
        }
    }
}
