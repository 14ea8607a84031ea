//! Advice that is worked out before it is asked for.

use std::sync::{Arc, OnceLock};

use evil_battleship::frontend::{AdviceView, Advisor, Effort, Habits, Message};

use super::worker::{Task, Worker};

/// The advice for one position. Whichever thread wants it first works it out, and any other then
/// waits for that same work, so a request is never queued behind another position's.
pub struct Prospect {
    bare: Advisor,
    habits: Result<Habits, Message>,
    glance: OnceLock<Result<AdviceView, Message>>,
}

impl Prospect {
    pub fn advice(&self, effort: Effort) -> Result<AdviceView, Message> {
        let work_out = || self.bare.advice(self.habits.as_ref().map_err(Message::clone)?, effort);
        if effort == Effort::Glance {
            self.glance.get_or_init(work_out).clone()
        } else {
            work_out()
        }
    }
}

/// The position on show, and those that are likely next.
pub struct Forecast {
    worker: Worker,
    present: Option<Arc<Prospect>>,
    /// `None` until the present position's advice has said which they are.
    next: Option<Vec<(Arc<Prospect>, Task<()>)>>,
}

impl Forecast {
    pub fn new() -> Self {
        Self { worker: Worker::new(), present: None, next: None }
    }

    /// Turns to a position, with any work that was done for it, and gives up the others.
    pub fn arrive(&mut self, advisor: &Advisor, habits: Result<Habits, Message>) -> Arc<Prospect> {
        let (bare, next) = (advisor.bare(), self.next.take().into_iter().flatten());
        let mut known = next.map(|(prospect, _)| prospect).chain(self.present.take());
        let prospect = (known.find(|it| it.bare == bare && it.habits == habits))
            .unwrap_or_else(|| Arc::new(Prospect { bare, habits, glance: OnceLock::new() }));
        Arc::clone(self.present.insert(prospect))
    }

    /// Begins on the positions that are likely next, unless that has been done.
    pub fn work_ahead(&mut self, advisor: &Advisor, advice: &AdviceView) {
        let (Some(present), None) = (&self.present, &self.next) else { return };
        let begin = |bare| {
            let (habits, glance) = (present.habits.clone(), OnceLock::new());
            let prospect = Arc::new(Prospect { bare, habits, glance });
            let shared = Arc::clone(&prospect);
            (prospect, self.worker.start(move || drop(shared.advice(Effort::Glance))))
        };
        self.next = Some(advisor.likely_next(Some(advice)).into_iter().map(begin).collect());
    }
}

#[cfg(test)]
mod tests {
    use evil_battleship::frontend::{AdvisorCommand, AnswerKind};

    use super::*;

    #[test]
    fn advice_that_was_worked_out_ahead_is_taken_up_and_is_the_same() {
        let mut advisor = Advisor::new("size=6x6 fleet=3,2".parse().unwrap());
        let mut forecast = Forecast::new();
        let mut prospect = forecast.arrive(&advisor, Ok(Habits::Uniform));
        for kind in [AnswerKind::Miss, AnswerKind::Hit, AnswerKind::Sunk] {
            let advice = prospect.advice(Effort::Glance).unwrap();
            forecast.work_ahead(&advisor, &advice);
            let mut after_the_rest = Some(forecast.worker.start(|| ()));
            while crate::tui::worker::finished(&mut after_the_rest).is_none() {
                std::thread::yield_now();
            }
            advisor.apply(AdvisorCommand::Answer { cell: advice.cells[0], kind }).unwrap();
            prospect = forecast.arrive(&advisor, Ok(Habits::Uniform));
            let afresh = advisor.advice(&Habits::Uniform, Effort::Glance);
            assert_eq!(prospect.glance.get(), Some(&afresh));
        }
        assert_eq!(forecast.arrive(&advisor, Ok(Habits::People)).glance.get(), None);
    }
}
