//! The defender that concedes nothing until it must.

use super::first_fit::FirstFit;
use crate::inference::{Evidence, search};
use crate::rules::{Answer, Cell, Layout, Shot};

pub(super) fn respond(evidence: &Evidence, witness: &Layout, cell: Cell) -> Layout {
    (FirstFit::around(evidence, witness, cell).into_witness(evidence)).unwrap_or_else(|| {
        first_allowed([Answer::Miss, Answer::Hit(None)], evidence, witness, cell)
    })
}

/// A layout that gives the first of these answers that any layout can give, or else the witness.
///
/// An answer is also passed over if its search runs out of budget.
pub(super) fn first_allowed(
    answers: [Answer; 2],
    evidence: &Evidence,
    witness: &Layout,
    cell: Cell,
) -> Layout {
    let standing = witness.answer(evidence.rules(), evidence.fired(), cell);
    (answers.into_iter())
        .take_while(|answer| {
            (answer.struck(), answer.sank()) != (standing.struck(), standing.sank())
        })
        .find_map(|answer| search(&evidence.after(Shot { cell, answer }).ok()?).ok())
        .unwrap_or_else(|| witness.clone())
}
