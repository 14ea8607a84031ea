//! The odds and the shots to take, which are slow to work out.

use serde::Serialize;

use super::words::{AdviceMessage, AdvisorError};
use super::{Advisor, Question};
use crate::analysis::Advice;
use crate::habits::Habits;
use crate::inference::{Budget, NoLayout, Prior};
use crate::message::Message;
use crate::message::numbers::cell_chance;
use crate::players::Strategy;
use crate::rules::Cell;
use crate::session::Assumption;
use crate::session::heat::{Effort, HeatView, SEED, reason_for};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdviceView {
    pub heat: HeatView,
    /// The cells to shoot this turn: none while copying, or once the fleet is sunk.
    pub cells: Vec<Cell>,
    pub text: Message,
    /// Why that is not the likeliest cell.
    pub reason: Option<Message>,
    /// The question about the first of the cells.
    pub question: Option<Question>,
    /// What the odds assume of the opponent, in sentences.
    pub assumptions: Vec<Message>,
    /// The offer of [`AddGame`](super::AdvisorCommand::AddGame), for a friend's finished game.
    pub offer: Option<Message>,
    /// The figures behind it all, for a report.
    #[serde(skip)]
    pub figures: Advice,
}

impl Advisor {
    /// The advice of `advise`, for the [opponent](Self::opponent)'s habits. The shots do not depend
    /// on `effort`.
    pub fn advice(&self, habits: &Habits, effort: Effort) -> Result<AdviceView, Message> {
        let advice = self.advice_by(Strategy::Master, SEED, habits, effort);
        advice.map_err(|cause| match cause {
            NoLayout::Impossible => AdvisorError::Impossible.into(),
            NoLayout::Undecided => AdvisorError::Undecided.into(),
        })
    }

    /// The same by any shooter, and with any seed.
    pub fn advice_by(
        &self,
        shooter: Strategy,
        seed: u64,
        habits: &Habits,
        effort: Effort,
    ) -> Result<AdviceView, NoLayout> {
        let position = self.log().assume_true().map_err(|_| NoLayout::Impossible)?;
        let Assumption { prior, sentences } =
            Assumption::new(&self.earlier_habits(habits), self.rules());
        // The shot takes a move's count anyway, so even a glance can have that.
        let budget = if effort == Effort::Glance { Budget::MOVE } else { effort.budget() };
        let mut figures = Advice::new(&position, &prior, shooter, budget, seed)?;
        figures.volley = self.rest_of_volley(&prior, shooter, seed, position.is_over());

        let Advice { odds, best, volley, .. } = &figures;
        let single = best.filter(|_| volley.is_none() && !self.sheet.copying);
        let cells = volley.clone().unwrap_or(Vec::from_iter(single));
        let text = match single.and_then(|cell| Some((cell, cell_chance(odds, cell)?))) {
            Some((cell, chance)) => AdviceMessage::ShootWithChance { cell, chance },
            None if position.is_over() => AdviceMessage::Sunk,
            None if cells.is_empty() => AdviceMessage::FinishCopying,
            None => AdviceMessage::Shoot { cells: cells.clone() },
        };
        let reason = single.filter(|_| odds.is_known()).and_then(|cell| reason_for(cell, odds));
        Ok(AdviceView {
            heat: HeatView::new(odds),
            question: cells.first().map(|&cell| self.question(cell)),
            cells,
            text: self.lettered(text),
            reason: reason.map(|reason| self.lettered(reason)),
            assumptions: sentences.into_iter().map(|sentence| self.lettered(sentence)).collect(),
            offer: self.offer(habits),
            figures,
        })
    }

    /// If a turn has several shots, the cells that `shooter` would name for the rest of this one.
    /// They stay the same while its answers are entered, since it was fired before any of them.
    fn rest_of_volley(
        &self,
        prior: &Prior,
        shooter: Strategy,
        seed: u64,
        is_over: bool,
    ) -> Option<Vec<Cell>> {
        let size = Some(self.sheet.volley_size()).filter(|&it| it > 1 && !self.sheet.copying)?;
        let answered = self.sheet.answered_in_volley();
        let mut before = self.log().clone();
        before.entries.truncate(before.entries.len() - answered);
        let cells = shooter.choose_volley_given(&before.assume_true().ok()?, prior, size, seed);
        let open = cells.into_iter().filter(|&cell| self.sheet.answer_at(cell).is_none());
        Some(open.take(if is_over { 0 } else { size - answered }).collect())
    }
}
