//! The defender that lets first-fit decide, except where that would be a lie.

use super::evil::first_allowed;
use super::first_fit::FirstFit;
use crate::position::Position;
use crate::rules::{Answer, Cell, Layout};

pub(super) fn respond(position: &Position, witness: &Layout, cell: Cell) -> Layout {
    let (miss, hit) = (Answer::Miss, Answer::Hit(None));
    let first_fit = FirstFit::around(position, witness, cell);
    let wanted = if first_fit.stuck.is_none() { [miss, hit] } else { [hit, miss] };
    first_fit
        .into_witness(position)
        .unwrap_or_else(|| first_allowed(wanted, position, witness, cell))
}
