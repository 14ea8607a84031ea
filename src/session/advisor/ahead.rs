//! Which positions are likely next, so that their advice can be ready before it is asked for.
//!
//! Advice is a pure function of a [bare](Advisor::bare) advisor and the opponent's habits. So a
//! front end may keep it under those two, and working ahead cannot change what is shown.

use super::{AdviceView, Advisor, AdvisorCommand, Sheet};
use crate::analysis::Advice;
use crate::ranking::rank_by;
use crate::rules::{Cell, Reveal};
use crate::session::board::AnswerKind;

impl Advisor {
    /// Only what the advice depends on: no name, no history and no question.
    #[must_use]
    pub fn bare(&self) -> Self {
        let labels = self.labels.clone();
        let sheet = Sheet { their_shots: Vec::new(), ..self.sheet.clone() };
        Self { sheet, labels, ..Self::new(*self.rules()) }
    }

    /// The bare positions that the next tap may lead to, in the order in which to work them out.
    ///
    /// They are each name of a ship that has just been struck, and then each answer at the cell that
    /// the person chose, or else at the one that `advice` suggests.
    pub fn likely_next(&self, advice: Option<&AdviceView>) -> Vec<Self> {
        if self.sheet.copying {
            return Vec::new();
        }
        // Under other rules, the board nearly always gives the name away.
        let is_told = matches!(self.rules().reveal(), Reveal::Name | Reveal::Hits);
        let naming = self.naming.filter(|_| is_told).and_then(|cell| self.naming(cell));
        let names = naming.into_iter().flat_map(|it| {
            let name =
                move |(letter, _)| AdvisorCommand::Name { cell: it.cell, letter: Some(letter) };
            it.ships.into_iter().map(name)
        });
        let asked = self.chosen.or(advice.and_then(|advice| advice.cells.first().copied()));
        let answers = asked.into_iter().flat_map(|cell| {
            let kinds = self.likely_answers(cell, advice.map(|advice| &advice.figures));
            kinds.into_iter().map(move |kind| AdvisorCommand::Answer { cell, kind })
        });
        let after = |command| {
            let mut next = self.bare();
            next.apply(command).ok().map(|_| next.bare())
        };
        names.chain(answers).filter_map(after).collect()
    }

    /// The answers that a shot at the cell may get, the likeliest first.
    fn likely_answers(&self, cell: Cell, advice: Option<&Advice>) -> Vec<AnswerKind> {
        let mut answers = self.answers();
        let Some(Advice { position, odds, .. }) = advice else { return answers };
        let (struck, tells_sinkings) = (position.struck(), answers.contains(&AnswerKind::Sunk));
        let (mut hit, mut sunk) = (0.0, 0.0);
        for (span, chance) in odds.spans.iter().filter(|(span, _)| span.contains(cell)) {
            let sinks = span.cells().all(|part| part == cell || struck.contains(part));
            *(if sinks && tells_sinkings { &mut sunk } else { &mut hit }) += chance;
        }
        let chance = |kind: &AnswerKind| match kind {
            AnswerKind::Miss => 1.0 - odds.probability(cell),
            AnswerKind::Hit => hit,
            AnswerKind::Sunk => sunk,
        };
        answers.retain(|kind| chance(kind) > 0.0 || !odds.is_exact());
        rank_by(&mut answers, chance);
        answers
    }
}
