//! Stepping through one side's shots, each as soon as it is judged.

use evil_battleship::frontend::{Message, NoLayout, Reviewer, StepView, SummaryView};

use super::{Effect, Outcome, Screen, next_round, step};
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

/// The reviewer, back from judging a shot if any was left.
type Judged = (Reviewer, Option<Result<StepView, NoLayout>>);

pub struct ReviewScreen {
    pub title: String,
    /// The shots that have been judged so far, from the first.
    pub steps: Vec<StepView>,
    /// Once all have been.
    pub summary: Option<SummaryView>,
    /// The shot that was asked for, which may not be judged yet.
    wanted: usize,
    judging: Option<Task<Judged>>,
}

impl ReviewScreen {
    pub fn new(title: String, reviewer: Reviewer) -> Self {
        Self { title, steps: Vec::new(), summary: None, wanted: 0, judging: Some(judge(reviewer)) }
    }

    /// The shot on show.
    pub fn current(&self) -> Option<&StepView> {
        self.steps.get(self.wanted).or(self.steps.last())
    }

    fn index(&self) -> usize {
        self.current().map_or(0, |step| step.index)
    }
}

fn judge(mut reviewer: Reviewer) -> Task<Judged> {
    Task::start(move || {
        let step = reviewer.advance();
        (reviewer, step)
    })
}

impl Screen for ReviewScreen {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Earlier, Later, NextCostly, NextForced};
        let has_costly = self.summary.as_ref().is_some_and(|it| !it.mistakes.is_empty());
        let has_forced = self.summary.as_ref().is_some_and(|it| !it.forced.is_empty());
        let jumps = [(NextCostly, has_costly), (NextForced, has_forced)];
        Keymap::new(
            &[[(Earlier, true), (Later, true)].as_slice(), &jumps, &[(Back, true)]].concat(),
            0,
        )
    }

    fn perform(&mut self, command: Command) -> Outcome {
        let shots = match (command, &self.summary) {
            (Command::NextCostly, Some(summary)) => {
                summary.mistakes.iter().map(|it| it.0).collect()
            }
            (Command::NextForced, Some(summary)) => summary.forced.clone(),
            (Command::Earlier, _) => vec![step(self.index(), Key::Left)],
            _ => vec![step(self.index(), Key::Right)],
        };
        self.wanted = next_round(&shots, self.index()).unwrap_or(self.wanted);
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        match *input {
            Input::Key(key) => self.wanted = step(self.index(), key),
            Input::Pick(index) => self.wanted = index,
            _ => {}
        }
        Ok(Effect::None)
    }

    fn poll(&mut self) -> Outcome {
        match finished(&mut self.judging) {
            Some((reviewer, Some(step))) => {
                let number = self.steps.len() + 1;
                let refusal = Message::new("terminal-review-cannot-judge").with("number", number);
                self.steps.push(step.map_err(|cause| refusal.with("cause", Message::from(cause)))?);
                self.judging = Some(judge(reviewer));
            }
            Some((reviewer, None)) => self.summary = Some(reviewer.summary()?),
            None => {}
        }
        Ok(Effect::None)
    }

    fn is_busy(&self) -> bool {
        self.judging.is_some()
    }
}
