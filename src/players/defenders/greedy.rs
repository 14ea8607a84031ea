//! The defender that lets first-fit decide, except where that would be a lie.

use super::evil::first_allowed;
use super::first_fit::FirstFit;
use crate::inference::Evidence;
use crate::rules::{Answer, Cell, Layout};

pub(super) fn respond(evidence: &Evidence, witness: &Layout, cell: Cell) -> Layout {
    let (miss, hit) = (Answer::Miss, Answer::Hit(None));
    let first_fit = FirstFit::around(evidence, witness, cell);
    let wanted = if first_fit.stuck.is_none() { [miss, hit] } else { [hit, miss] };
    first_fit
        .into_witness(evidence)
        .unwrap_or_else(|| first_allowed(wanted, evidence, witness, cell))
}
