//! Placing the ships that have no choice, so that no solver spends effort on them.

use super::placements::{Placements, Slot};
use super::problem::Problem;
use crate::rules::Span;

/// A [`Problem`] split into the ships that every solution agrees on, and the rest.
#[derive(Debug, Clone)]
pub struct Settled<const W: usize> {
    /// A group's index and a span for each ship that has one place only.
    pub forced: Vec<(usize, Span)>,
    /// The other ships and the struck cells that they must cover. Groups keep their indices, so
    /// some may have no ships, and those have no candidates.
    pub rest: Problem<W>,
}

impl<const W: usize> Settled<W> {
    /// `None` if it turns out that the problem has no solution.
    pub fn new(problem: &Problem<W>) -> Option<Self> {
        let mut settled = Self { forced: Vec::new(), rest: problem.clone() };
        loop {
            let before = settled.rest.groups.clone();
            for hit in problem.struck.iter() {
                if settled.rest.struck.contains(hit) {
                    settled.cover(hit)?;
                }
            }
            for index in 0..before.len() {
                let group = settled.rest.groups[index];
                if group.candidates.len() < group.count {
                    return None;
                }
                if let Some(slot) = group.candidates.first()
                    && group.candidates.len() == group.count
                {
                    settled.force(index, slot);
                }
            }
            if settled.rest.groups == before {
                return Some(settled);
            }
        }
    }

    /// Draws what conclusions it can if only one group reaches a struck cell. `None` if none does.
    fn cover(&mut self, hit: usize) -> Option<()> {
        let geometry = &self.rest.geometry;
        let mut owners = (self.rest.groups.iter())
            .map(|group| group.candidates & geometry.covering(group.length, geometry.cell(hit)))
            .enumerate()
            .filter(|(_, covering)| !covering.is_empty());
        let (index, covering) = owners.next()?;
        if owners.next().is_none() {
            if covering.len() == 1 {
                self.force(index, covering.first()?);
            } else if self.rest.groups[index].count == 1 {
                self.rest.groups[index].candidates = covering;
            }
        }
        Some(())
    }

    fn force(&mut self, index: usize, slot: Slot) {
        let Problem { geometry, groups, struck, .. } = &mut self.rest;
        let span = geometry.span(slot, groups[index].length);
        self.forced.push((index, span));
        *struck -= geometry.cells_of(span);
        groups[index].count -= 1;
        for group in groups {
            group.candidates = match group.count {
                0 => Placements::EMPTY,
                _ => group.candidates - geometry.colliding(group.length, span),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inference::bits::NARROW;
    use crate::testing::position;

    fn forced(rules: &str, log: &str) -> Option<Vec<String>> {
        let settled = Settled::new(&Problem::<NARROW>::new(&position(rules, log)))?;
        Some(settled.forced.iter().map(|(_, span)| span.to_string()).collect())
    }

    #[test]
    fn one_forced_ship_can_force_the_next() {
        let rules = "size=1x7 fleet=3,2 touch=none";
        assert_eq!(forced(rules, "").unwrap(), [""; 0]);
        assert_eq!(forced(rules, "A3 miss").unwrap(), [""; 0]);
        assert_eq!(forced(rules, "A3 miss; A7 miss").unwrap(), ["A4-A6", "A1-A2"]);
        assert_eq!(forced(rules, "A3 miss; A7 miss; A1 miss"), None);
    }
}
