//! Exact counting: how many solutions a problem has, and how many use each placement.

mod branch;
mod tally;

pub use tally::Tally;

use super::Budget;
use super::problem::Problem;

/// Counts by the method that suits the problem. `None` if that would pass the budget or `u128`.
pub fn count<const W: usize>(problem: &Problem<W>, budget: Budget) -> Option<Tally> {
    branch::count(problem, budget.count_work)
}
