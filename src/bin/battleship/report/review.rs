//! A game shot by shot, and what it adds up to.

use std::fmt;

use evil_battleship::frontend::{
    Grid, Message, ReviewStep, ReviewSummary, Reviewer, ShotMark, StepView,
};
use evil_battleship::{Answer, Cell, Rules};
use serde::Serialize;

use super::lettered;

pub struct ReviewReport<'a> {
    pub reviewer: &'a Reviewer,
    pub views: &'a [StepView],
}

impl ReviewReport<'_> {
    fn table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reviewer, views } = self;
        let lettering = reviewer.lettering();
        writeln!(f, "  #  {:<20} {:>6}   Best on offer", "Shot", "Chance")?;
        for (step, view) in reviewer.steps().iter().zip(*views) {
            let [taken, best] = [step.shot.cell, step.best]
                .map(|cell| step.shown_chance(cell).map_or("?".into(), |it| it.to_string()));
            let remark = match view.mark {
                Some(ShotMark::Mistake) => "mistake",
                Some(ShotMark::Forced) => "forced",
                Some(ShotMark::Dodged) => "dodged",
                None => "",
            };
            let (number, shot) = (view.index + 1, lettered(step.shot, lettering));
            let likeliest =
                if step.odds.is_known() { lettering.name(step.best) } else { "?".into() };
            let row =
                format!("{number:>3}  {shot:<20} {taken:>6}   {likeliest:<3} {best:>6}   {remark}");
            writeln!(f, "{}", row.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for ReviewReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let summary = match self.reviewer.summary() {
            Ok(summary) => summary,
            Err(refusal) => return writeln!(f, "{}", Message::from(refusal).into_sentence()),
        };
        self.table(f)?;
        writeln!(f, "\n{}", summary.tally)?;
        for [name, value, meaning] in &summary.figures {
            writeln!(f, "{name}: {value}. {meaning}")?;
        }
        writeln!(f, "{}", summary.mistakes_title)?;
        summary.mistakes.iter().try_for_each(|(_, text)| writeln!(f, "  {text}"))?;
        summary.caveats.iter().try_for_each(|caveat| writeln!(f, "{caveat}"))
    }
}

/// Shots are numbered from 1. A figure is null if it rests on chances that could not be worked out.
#[derive(Serialize)]
pub struct ReviewJson<'a> {
    rules: &'a Rules,
    finished: bool,
    exact: bool,
    shots: Vec<StepJson<'a>>,
    hits: usize,
    expected_hits: Option<f64>,
    best_hits: Option<f64>,
    blind_hits: f64,
    grade: Option<f64>,
    mistakes: Vec<usize>,
    dodging: bool,
    dodges: Option<Vec<usize>>,
    luck: Option<f64>,
    luck_deviation: Option<f64>,
    forced: Vec<usize>,
    first_certain: Option<usize>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    number: usize,
    cell: Cell,
    answer: Answer,
    chance: Option<f64>,
    best: Option<Cell>,
    best_chance: Option<f64>,
    blind_chance: f64,
    forced: bool,
    better: Option<Cell>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability_error: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<&'a Grid<f64>>,
}

impl<'a> ReviewJson<'a> {
    /// The shot at the index that is `shown` comes with the chances of every cell.
    pub fn of(reviewer: &'a Reviewer, shown: Option<usize>) -> Self {
        let (position, summary) =
            (reviewer.review().position(), ReviewSummary::of(reviewer.steps()));
        let numbers = |indices: &[usize]| indices.iter().map(|index| index + 1).collect();
        let step = |(index, step): (usize, &'a ReviewStep)| {
            let ReviewStep { shot, odds, .. } = step;
            StepJson {
                number: index + 1,
                cell: shot.cell,
                answer: shot.answer,
                chance: odds.is_known().then_some(step.chance),
                best: odds.is_known().then_some(step.best),
                best_chance: odds.is_known().then_some(step.best_chance),
                blind_chance: step.blind_chance,
                forced: step.forced,
                better: step.better,
                exact: odds.is_exact(),
                probability_error: odds.estimate_error(),
                probability: (shown == Some(index) && odds.is_known())
                    .then(|| odds.probabilities()),
            }
        };
        let if_known = |figure| summary.is_known.then_some(figure);
        Self {
            rules: position.rules(),
            finished: position.is_over(),
            exact: summary.exact,
            shots: reviewer.steps().iter().enumerate().map(step).collect(),
            hits: summary.hits,
            expected_hits: if_known(summary.expected_hits),
            best_hits: if_known(summary.best_hits),
            blind_hits: summary.blind_hits,
            grade: summary.grade,
            mistakes: numbers(&summary.mistakes),
            dodging: summary.dodging,
            dodges: reviewer.dodged().map(numbers),
            luck: if_known(summary.luck),
            luck_deviation: if_known(summary.luck_deviation),
            forced: numbers(&summary.forced),
            first_certain: summary.first_certain.map(|index| index + 1),
        }
    }
}
