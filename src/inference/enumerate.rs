//! Lists the layouts, once few are left.

use super::Odds;
use super::node::{Node, Part, Step};
use super::placements::{Geometry, Placements};
use super::problem::with_problem;
use crate::position::Position;
use crate::rules::{Ship, ShipKind};

/// Visits the ships of every layout that fits the position, in no particular order.
///
/// The position's exact `odds` keep the walk off placements that are in no layout.
pub fn for_each_layout(position: &Position, odds: &Odds, visit: impl FnMut(&[Ship])) {
    with_problem!(position, |problem| {
        let geometry = &problem.geometry;
        let (mut kinds, mut parts) = (Vec::new(), Vec::new());
        for (group, (kind, count)) in problem.rules.fleet().kinds().enumerate() {
            let length = kind.length();
            let used = (odds.spans.iter().filter(|(span, _)| span.length() == length))
                .fold(Placements::EMPTY, |all, &(span, _)| {
                    all | Placements::single(geometry.slot(span))
                });
            kinds.push(kind);
            parts.push(Part {
                group,
                length,
                count,
                candidates: problem.candidates_of(kind) & used,
            });
        }
        Walk { geometry, kinds, placed: Vec::new(), visit }
            .descend(&Node::new(parts, problem.struck));
    });
}

struct Walk<'a, const W: usize, Visit> {
    geometry: &'a Geometry<W>,
    /// The kind of each part's group.
    kinds: Vec<ShipKind>,
    placed: Vec<Ship>,
    visit: Visit,
}

impl<const W: usize, Visit: FnMut(&[Ship])> Walk<'_, W, Visit> {
    fn descend(&mut self, node: &Node<W>) {
        match node.step(self.geometry, 0) {
            Step::Dead => {}
            Step::Leaf => (self.visit)(&self.placed),
            Step::Pin(cell) => {
                for owner in node.owners(self.geometry, cell) {
                    let mut child = node.clone();
                    child.pin(self.geometry, owner, cell);
                    self.descend(&child);
                }
            }
            Step::Place(part) => {
                let mut child = node.clone();
                for slot in node.parts()[part].candidates.iter() {
                    child.reset_to(node);
                    let kind = self.kinds[child.place(self.geometry, part, slot).group];
                    self.placed.push(Ship::on(kind, self.geometry.span(slot, kind.length())));
                    self.descend(&child);
                    self.placed.pop();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::inference::{Budget, odds};
    use crate::rules::Layout;
    use crate::testing::{brute_force, positions, seeded};

    fn spelled(ships: &[Ship]) -> Vec<String> {
        let mut ships: Vec<String> = ships.iter().map(Ship::to_string).collect();
        ships.sort();
        ships
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn lists_each_layout_once(position in positions()) {
            let mut listed = Vec::new();
            if let Ok(odds) = odds(&position, Budget::DESKTOP, 0) {
                for_each_layout(&position, &odds, |ships| listed.push(spelled(ships)));
            }
            let mut expected: Vec<_> =
                brute_force(&position).iter().map(Layout::ships).map(spelled).collect();
            listed.sort();
            expected.sort();
            prop_assert_eq!(listed, expected);
        }
    }
}
