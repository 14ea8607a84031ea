//! The defender that concedes nothing until it must.

use super::first_fit::FirstFit;
use crate::inference::search;
use crate::position::Position;
use crate::rules::{Answer, Cell, Direction, Layout, Rules, Ship, Shot};

pub(super) fn respond(position: &Position, witness: &Layout, cell: Cell) -> Layout {
    let quick = match uses_first_fit(position.rules()) {
        true => FirstFit::around(position, witness, cell).into_witness(position),
        false => sidestep(position, witness, cell),
    };
    quick.unwrap_or_else(|| {
        first_allowed([Answer::Miss, Answer::Hit(None)], position, witness, cell)
    })
}

/// The assignment's first-fit keeps the ships huddled in one corner. Among islands, which it does
/// not have, they start anywhere and move as little as they can, so that a dodge is plain to see.
pub(super) fn uses_first_fit(rules: &Rules) -> bool {
    rules.islands().is_empty()
}

/// The witness with any ship on the cell moved to the nearest place on cells not yet shot. A ship
/// that has been hit is left to a search.
fn sidestep(position: &Position, witness: &Layout, cell: Cell) -> Option<Layout> {
    let Some(struck) = witness.ship_at(cell) else { return Some(witness.clone()) };
    let (rules, old) = (position.rules(), struck.span());
    if old.cells().any(|part| position.fired().contains(part)) {
        return None;
    }
    let is_clear = |ship: &Ship| {
        ship.span().cells().all(|part| part != cell && !position.fired().contains(part))
    };
    let ships =
        |start| [Direction::East, Direction::South].map(|way| Ship::new(struck.kind(), start, way));
    let mut places: Vec<Ship> =
        rules.size().cells().flat_map(ships).flatten().filter(is_clear).collect();
    let apart =
        |one: Cell, other: Cell| one.row().abs_diff(other.row()) + one.col().abs_diff(other.col());
    places.sort_by_cached_key(|ship| {
        apart(ship.span().start(), old.start()) + apart(ship.span().end(), old.end())
    });

    places.into_iter().find_map(|place| {
        let moved = witness.ships().iter().map(|&ship| if ship == struck { place } else { ship });
        Layout::new(rules, &moved.collect::<Vec<_>>()).ok()
    })
}

/// A layout that gives the first of these answers that any layout can give, or else the witness.
///
/// An answer is also passed over if its search runs out of budget.
pub(super) fn first_allowed(
    answers: [Answer; 2],
    position: &Position,
    witness: &Layout,
    cell: Cell,
) -> Layout {
    let standing = witness.answer(position.rules(), position.fired(), cell);
    (answers.into_iter())
        .take_while(|answer| answer.damage() != standing.damage())
        .find_map(|answer| search(&position.after(Shot { cell, answer }).ok()?).ok())
        .unwrap_or_else(|| witness.clone())
}
