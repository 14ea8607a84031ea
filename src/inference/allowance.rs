//! One budget for a task that asks many questions.

use super::count::count;
use super::estimate::rough_count;
use super::problem::{Problem, with_problem};
use super::search::{Verdict, solve};
use super::{Budget, NoLayout};
use crate::position::Position;
use crate::rules::Layout;

/// A question may take one part in so many of what is left, so that a hard one starves no other.
const PARTS: u64 = 4;
/// The steps to turn position into a problem, for each cell of the board.
const SETUP_WORK: u64 = 600;
/// The steps for each way of counting roughly.
const ROUGH_WORK: u64 = 4_000_000;

/// The steps that a task has left. Once they are gone, every question is undecided at once.
#[derive(Debug)]
pub struct Allowance {
    left: u64,
}

impl Allowance {
    pub fn new(work: u64) -> Self {
        Self { left: work }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
    }

    /// A layout that fits the position.
    pub fn search(&mut self, position: &Position) -> Result<Layout, NoLayout> {
        self.set_up(position)?;
        with_problem!(position, |problem| Ok(problem.layout(&self.solve(problem)?)))
    }

    /// About how many layouts fit the position: enough to compare one reading with another.
    pub fn count_roughly(&mut self, position: &Position) -> Option<f64> {
        self.set_up(position).ok()?;
        self.spend(ROUGH_WORK);
        with_problem!(position, |problem| {
            let counted = count(problem, Budget { count_work: ROUGH_WORK, ..Budget::MOVE });
            let solutions = counted.map(|tally| tally.solutions as f64).or_else(|| {
                self.spend(2 * ROUGH_WORK);
                rough_count(problem, None, ROUGH_WORK)
            })?;
            Some(solutions * problem.letterings() as f64)
        })
    }

    pub(super) fn solve<const W: usize>(&mut self, problem: &Problem<W>) -> Verdict {
        let share = self.left / PARTS;
        let mut unused = share;
        let verdict = solve(problem, &mut unused);
        self.spend(share - unused);
        verdict
    }

    fn set_up(&mut self, position: &Position) -> Result<(), NoLayout> {
        self.spend(SETUP_WORK * position.rules().size().area() as u64);
        if self.is_spent() { Err(NoLayout::Undecided) } else { Ok(()) }
    }
}
