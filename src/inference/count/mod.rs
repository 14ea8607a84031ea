//! Exact counting: how many solutions a problem has, and how many use each placement.
//!
//! The cost of [`branch`] grows with the number of ships, and that of [`sweep`] with the width of
//! the board. Both give the same tally, so the choice between them is only about time.

mod branch;
pub(super) mod sweep;
mod tally;

pub use tally::Tally;

use super::Budget;
use super::problem::Problem;

/// Branching that is forecast to take fewer steps than this is not worth trying to beat.
const QUICK: u64 = 300_000;
/// How many times its forecast the branching may take before the sweep gets its turn.
const OVERRUN: u64 = 8;

/// Counts by the method that suits the problem. `None` if that would pass the budget or `u128`.
pub fn count<const W: usize>(problem: &Problem<W>, budget: Budget) -> Option<Tally> {
    let by_branching = |work: u64| branch::count(problem, work.min(budget.count_work));
    let by_sweeping = |work: u64| sweep::count(problem, work, budget.memory);

    let forecast = branch::cost(problem);
    if forecast > budget.count_work {
        return by_sweeping(budget.count_work);
    }
    // The sweep has no forecast, but soon gives up on an allowance that it cannot meet.
    let allowance = forecast.max(QUICK).saturating_mul(OVERRUN);
    (forecast > QUICK)
        .then(|| by_sweeping(forecast / 2))
        .flatten()
        .or_else(|| by_branching(allowance))
        .or_else(|| by_sweeping(budget.count_work))
        .or_else(|| (allowance < budget.count_work).then(|| by_branching(u64::MAX))?)
}
