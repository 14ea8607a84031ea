//! The odds for a position that keeps changing.

use evil_battleship::inference::{Budget, Evidence, NoLayout, Odds, odds};

use super::worker::{Task, Worker, finished};

/// Counts in two steps: a quick look, and then, if that was only an estimate, the full count.
///
/// Each step has a worker of its own, so that a long count of an old position does not hold up the
/// first look at a new one.
pub struct Counter {
    quick: Worker,
    thorough: Worker,
    evidence: Evidence,
    task: Option<Task<(Budget, Result<Odds, NoLayout>)>>,
    odds: Option<Odds>,
}

impl Counter {
    pub fn new(evidence: &Evidence) -> Self {
        let (quick, thorough) = (Worker::new(), Worker::new());
        let mut counter =
            Self { quick, thorough, evidence: evidence.clone(), task: None, odds: None };
        counter.start(Budget::MOVE);
        counter
    }

    /// Turns to this position, and forgets the odds of the last.
    pub fn follow(&mut self, evidence: &Evidence) {
        if self.evidence != *evidence {
            self.evidence = evidence.clone();
            self.odds = None;
            self.start(Budget::MOVE);
        }
    }

    /// The best that is known so far about the current position.
    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    pub fn poll(&mut self) {
        let Some((budget, result)) = finished(&mut self.task) else { return };
        self.odds = result.ok().or(self.odds.take());
        if budget == Budget::MOVE && !self.odds().is_some_and(Odds::is_exact) {
            self.start(Budget::DESKTOP);
        }
    }

    fn start(&mut self, budget: Budget) {
        let worker = if budget == Budget::MOVE { &self.quick } else { &self.thorough };
        let evidence = self.evidence.clone();
        self.task = Some(worker.start(move || (budget, odds(&evidence, budget, 0))));
    }
}
