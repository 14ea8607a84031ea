//! Exact counting: how many solutions a problem has, and how many use each placement.
//!
//! The cost of [`branch`] grows with the number of ships, and that of [`sweep`] with the width of
//! the board. Both give the same tally, so the choice between them is only about time.

mod branch;
pub(super) mod sweep;
mod tally;
mod weighted;

pub use tally::Tally;
pub use weighted::{Masses, weigh};

use super::Budget;
use super::problem::Problem;
use super::settle::Settled;

/// With more ships than this to find, branching is hopeless and its forecast is mostly noise.
const FEW_SHIPS: usize = 8;
/// Branching that is forecast to take fewer steps than this is not worth trying to beat.
const QUICK: u64 = 100_000;
/// The steps that branching may take however low its forecast: ample for any classic position.
const ALLOWANCE: u64 = 30_000_000;
/// How many times its forecast branching may take beyond that.
const OVERRUN: u64 = 4;

/// Counts by the method that suits the problem. `None` if that would pass the budget or `u128`.
pub fn count<const W: usize>(problem: &Problem<W>, budget: Budget) -> Option<Tally> {
    let Some(settled) = Settled::new(problem) else { return Some(Tally::zero(problem)) };
    let by_sweeping = |work| sweep::count(&settled, work, budget.memory);

    let ships: usize = settled.rest.groups.iter().map(|group| group.count).sum();
    let forecast = (ships <= FEW_SHIPS).then(|| branch::cost(problem));
    let Some(forecast) = forecast.filter(|&steps| steps <= budget.count_work) else {
        return by_sweeping(budget.count_work);
    };
    // The sweep has no forecast, but it soon gives up on a limit that it cannot meet.
    let sooner = if forecast > QUICK { by_sweeping(forecast / 2) } else { None };
    let allowance = forecast.saturating_mul(OVERRUN).max(ALLOWANCE).min(budget.count_work);
    sooner.or_else(|| branch::count(problem, allowance)).or_else(|| by_sweeping(budget.count_work))
}
