//! Play against a defender that seems to miss whenever it can.
//!
//! Every cell in doubt is then a miss, so the shooter picks the whole line: where to leave the
//! fleet, and the misses that rule out everywhere else. With few layouts the prover finds the
//! shortest line. With more, [`search`] finds a short one in open water, and [`lines`] on a crowded
//! board. Certain hits wait until the end, since their answers are the defender's one choice.

mod lines;
mod search;

use super::appraisal::Crowding;
use super::{Master, Tuning};
use crate::inference::{Odds, exact_odds};
use crate::position::Position;
use crate::rules::{Cell, CellSet};
use crate::solver::{Mask, Prover, Table, indices};

/// The work for the count behind a plan. Rules that need more are not worth the wait.
const COUNT_WORK: u64 = 10_000_000;

/// The next miss, if the fleet seems to dodge and is not yet cornered.
pub fn choose(master: &Master, position: &Position, odds: &Odds) -> Option<Cell> {
    let plan_from =
        |start: &Position| master.plans.recall(start, || plan_misses(start, &master.tuning));
    // The plan is made when suspicion first arises, and stands for as long as it is followed.
    let (opening, since) =
        position.history().split_at(misses_to_suspect(position, &master.tuning)?);
    let first = plan_from(&Position::from_shots_unchecked(*position.rules(), opening).ok()?);
    let followed = first.filter(|plan| since.iter().all(|shot| plan.contains(shot.cell)));
    let Some(plan) = followed.or_else(|| plan_from(position)) else {
        return lines::choose(position, odds, master.tuning.cornering_breadth);
    };
    let mut cells = odds.ranked().into_iter();
    cells.find(|&(cell, chance)| chance > 0.0 && plan.contains(cell)).map(|(cell, _)| cell)
}

/// If nothing has been hit, the number of shots after which even blind ones should have been.
fn misses_to_suspect(position: &Position, tuning: &Tuning) -> Option<usize> {
    let rules = position.rules();
    if rules.size().area() > Mask::BITS as usize || !position.struck().is_empty() {
        return None;
    }
    let open = rules.size().area() - rules.islands().len();
    let water = 1.0 - rules.fleet().area() as f64 / open as f64;
    let all_missing = std::iter::successors(Some(1.0), |chance| Some(chance * water));
    all_missing.take(position.history().len() + 1).position(|chance| chance < tuning.suspicion)
}

/// Few misses that leave the fleet one set of cells.
fn plan_misses(position: &Position, tuning: &Tuning) -> Option<CellSet> {
    let odds = exact_odds(position, COUNT_WORK)?;
    let proven = Table::new(position, &odds, tuning.provable_layouts).and_then(|table| {
        let line = Prover::new(&table, 0, tuning.cornering_work as u64).shortest().ok()??;
        Some(indices(line.misses).map(|index| table.cells()[index]).collect())
    });
    match Crowding::of(position.rules(), tuning) {
        Crowding::Open => proven.or_else(|| search::misses(position, &odds, tuning)),
        Crowding::Crowded => proven,
    }
}
