//! Stepping through a finished game.

use std::collections::VecDeque;
use std::sync::Arc;

use evil_battleship::analysis::{Review, ReviewStep, ReviewSummary};
use evil_battleship::inference::NoLayout;

use super::{Notice, Route, Screen};
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, Worker};

/// How many shots Page Up and Page Down move.
const PAGE: usize = 10;

pub struct Reviewing {
    pub review: Arc<Review>,
    /// The shot being looked at.
    pub index: usize,
    /// The shots that have been judged so far, from the first.
    pub steps: Vec<ReviewStep>,
    /// Once all have been.
    pub summary: Option<ReviewSummary>,
    pub notice: Option<Notice>,
    tasks: VecDeque<Task<Option<Result<ReviewStep, NoLayout>>>>,
}

impl Reviewing {
    pub fn new(review: Review) -> Self {
        let (review, worker) = (Arc::new(review), Worker::new());
        let judge = |index| {
            let review = Arc::clone(&review);
            worker.start(move || review.step(index, Review::BUDGET, 0))
        };
        let tasks = (0..review.shots().len()).map(judge).collect();
        Self { review, index: 0, steps: Vec::new(), summary: None, notice: None, tasks }
    }

    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.review.shots().len().saturating_sub(1));
    }

    /// Goes to the entry after the current shot in a list of shots, or else to the first.
    fn go_round(&mut self, list: fn(&ReviewSummary) -> &[usize]) {
        let shots = self.summary.as_ref().map_or(&[][..], list);
        let next = shots.iter().skip_while(|&&shot| shot != self.index).nth(1);
        self.index = next.or(shots.first()).copied().unwrap_or(self.index);
    }
}

impl Screen for Reviewing {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Earlier, Later, NextCostly, NextForced};
        Keymap::new(&[Earlier, Later, NextCostly, NextForced, Back], 0)
    }

    fn obey(&mut self, command: Command) -> Option<Route> {
        match command {
            Command::Earlier => self.go_to(self.index.saturating_sub(1)),
            Command::Later => self.go_to(self.index + 1),
            Command::NextCostly => self.go_round(|summary| &summary.costliest),
            Command::NextForced => self.go_round(|summary| &summary.forced),
            _ => {}
        }
        None
    }

    fn handle(&mut self, input: Input) -> Option<Route> {
        self.go_to(match input {
            Input::Key(Key::Up) => self.index.saturating_sub(1),
            Input::Key(Key::Down | Key::Enter | Key::Char(' ')) => self.index + 1,
            Input::Key(Key::PageUp) => self.index.saturating_sub(PAGE),
            Input::Key(Key::PageDown) => self.index + PAGE,
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => usize::MAX,
            Input::Pick(index) => index,
            _ => self.index,
        });
        None
    }

    fn poll(&mut self) -> Option<Route> {
        while let Some(step) = self.tasks.front()?.take().flatten() {
            self.tasks.pop_front();
            match step {
                Ok(step) => self.steps.push(step),
                Err(cause) => {
                    let shot = self.steps.len() + 1;
                    self.notice =
                        Some(Notice::problem(format!("cannot judge shot {shot}: {cause}")));
                    self.tasks.clear();
                }
            }
            if self.steps.len() == self.review.shots().len() {
                self.summary = Some(ReviewSummary::of(&self.steps));
            }
        }
        None
    }

    fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }
}
