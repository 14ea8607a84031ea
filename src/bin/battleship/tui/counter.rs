//! The odds for a position that keeps changing.

use std::sync::Arc;

use evil_battleship::Log;
use evil_battleship::frontend::{AdviceView, Effort, HeatView, Message};

use super::worker::{Task, Worker, finished};

type Count<T> = Arc<dyn Fn(Effort) -> Result<T, Message> + Send + Sync>;

/// A view that holds a count of layouts.
pub trait Counted: Send + 'static {
    fn heat(&self) -> &HeatView;
}

impl Counted for HeatView {
    fn heat(&self) -> &HeatView {
        self
    }
}

impl Counted for AdviceView {
    fn heat(&self) -> &HeatView {
        &self.heat
    }
}

/// Counts in two steps: a glance, and then, if that was only an estimate, the full count.
///
/// Each step has a worker of its own, so that a long count of an old position does not hold up the
/// first look at a new one.
pub struct Counter<T> {
    quick: Worker,
    thorough: Worker,
    task: Option<Task<Result<T, Message>>>,
    second_step: Option<Count<T>>,
    result: Option<Result<T, Message>>,
}

impl<T: Counted> Counter<T> {
    pub fn new() -> Self {
        let (quick, thorough) = (Worker::new(), Worker::new());
        Self { quick, thorough, task: None, second_step: None, result: None }
    }

    /// Turns to another position, and forgets the last.
    pub fn start(&mut self, count: impl Fn(Effort) -> Result<T, Message> + Send + Sync + 'static) {
        let count: Count<T> = Arc::new(count);
        (self.result, self.second_step) = (None, Some(Arc::clone(&count)));
        self.task = Some(self.quick.start(move || count(Effort::Glance)));
    }

    /// Forgets the position, and turns to no other.
    pub fn stop(&mut self) {
        (self.task, self.second_step, self.result) = (None, None, None);
    }

    /// The best that is known so far.
    pub fn latest(&self) -> Option<&T> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.result.as_ref()?.as_ref().err()
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// Whether not even the glance is done.
    pub fn is_glancing(&self) -> bool {
        self.second_step.is_some()
    }

    pub fn poll(&mut self) {
        let Some(result) = finished(&mut self.task) else { return };
        let is_estimate = result.as_ref().is_ok_and(|view| !view.heat().exact);
        if let Some(count) = self.second_step.take().filter(|_| is_estimate) {
            self.task = Some(self.thorough.start(move || count(Effort::Desktop)));
        }
        if result.is_ok() || self.result.is_none() {
            self.result = Some(result);
        }
    }
}

impl Counter<HeatView> {
    pub fn count(&mut self, log: &Log) {
        let log = log.clone();
        self.start(move |effort| HeatView::of_log(&log, effort));
    }
}
