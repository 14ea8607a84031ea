//! Where the sunk ships must lie, when nobody said.

use crate::inference::{Allowance, NoLayout};
use crate::position::Position;
use crate::rules::{Answer, Cell, Direction, Shot, Span};

/// The steps for all the wrecks.
const WORK: u64 = 300_000_000;

/// The same position, with a span added to each sinking that is shown to have only one reading.
pub fn with_wrecks(position: &Position) -> Position {
    let mut spelt = position.clone();
    let unplaced = |shot: &&Shot| shot.answer.sank() && shot.answer.span().is_none();
    if !position.history().iter().any(|shot| unplaced(&shot)) {
        return spelt;
    }
    let mut allowance = Allowance::new(WORK);
    let Ok(layout) = allowance.search(position) else { return spelt };
    for &Shot { cell, .. } in position.history().iter().filter(unplaced) {
        let Some(found) = layout.ship_at(cell).map(|ship| ship.span()) else { continue };
        let lying_on = |span| spelt.after(Shot { cell, answer: Answer::Sunk(None, Some(span)) });
        let mut is_ruled_out = |span| {
            lying_on(span).is_ok_and(|claim| allowance.search(&claim) == Err(NoLayout::Impossible))
        };
        if readings(position, cell).into_iter().all(|span| span == found || is_ruled_out(span))
            && let Ok(located) = lying_on(found)
        {
            spelt = located;
        }
    }
    spelt
}

/// The spans through the cell that are wholly struck and as long as some ship.
fn readings(position: &Position, cell: Cell) -> Vec<Span> {
    let struck = position.struck();
    let mut spans = Vec::new();
    for (kind, _) in position.rules().fleet().kinds() {
        for direction in [Direction::East, Direction::South] {
            spans.extend(
                struck.iter().filter_map(|start| Span::new(start, direction, kind.length())),
            );
        }
    }
    spans.retain(|span| span.contains(cell) && span.cells().all(|part| struck.contains(part)));
    spans
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{brute_force, positions, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_span_is_added_exactly_when_every_layout_agrees(position in positions()) {
            let (layouts, spelt) = (brute_force(&position), with_wrecks(&position));
            prop_assert_eq!(&brute_force(&spelt), &layouts);
            for shot in spelt.history().iter().filter(|shot| shot.answer.sank()) {
                let mut spans: Vec<_> = (layouts.iter())
                    .map(|layout| layout.ship_at(shot.cell).map(|ship| ship.span()))
                    .collect();
                spans.dedup();
                if let [agreed] = spans[..] {
                    prop_assert_eq!(shot.answer.span(), agreed);
                }
            }
        }
    }
}
