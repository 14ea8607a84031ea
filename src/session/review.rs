//! A game gone over shot by shot, with each shot shown as soon as it is judged.

use serde::Serialize;

use super::board::{BoardView, ShotView};
use super::heat::{HeatView, SEED};
use crate::analysis::{Review, ReviewError, ReviewStep, ReviewSummary};
use crate::game::{Save, Side};
use crate::inference::{Budget, NoLayout, Prior};
use crate::message::numbers::{Numeral, standard_error};
use crate::message::{Argument, Message, messages};
use crate::position::Log;
use crate::rules::{Cell, Lettering, Turns};

/// A review multiplies this work for its opening shots, where it is enough to count five ships.
const GLANCE: Budget = Budget { count_work: 1_200_000, ..Budget::MOVE };

messages! {
    enum ReviewMessage in review {
        Step { volley: usize, judgement: Argument, was_dodged: bool },
        Forced { cell: Cell },
        Chance { cell: Cell, chance: Numeral },
        UnknownChance,
        CorneredLess { cell: Cell, better: Cell },
        LessLikely { cell: Cell, taken: Numeral, better: Cell, offered: Numeral },
        Mistake { number: usize, judgement: Argument },
        Mistakes { count: usize },
        Tally { shots: usize, hits: usize, is_sunk: bool },
        Estimates { points: Numeral },
        UnknownChances { shots: usize },
    }
}

messages! {
    enum FigureMessage in figure {
        Skill,
        Cornering,
        Percent { figure: Numeral },
        SkillMeaning,
        VolleysMeaning,
        CorneringMeaning,
        Unknown,
        UnknownMeaning,
        NoChoice,
        NoChoiceMeaning,
        Luck,
        LuckValue { hits: Numeral },
        LuckMeaning { expected: Numeral, deviation: Numeral },
        Dodges,
        DodgesValue { count: usize },
        DodgesMeaning,
        Forced,
        ForcedValue { forced: usize, hits: usize },
        ForcedMeaning { first: usize },
    }
}

#[derive(Debug, Clone)]
pub struct Reviewer {
    review: Review,
    lettering: Lettering,
    /// The shots that the fleet dodged, which only a save records.
    dodged: Option<Vec<usize>>,
    prior: Prior,
    budget: Budget,
    seed: u64,
    /// The shots that have been judged, from the first.
    steps: Vec<ReviewStep>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepView {
    pub index: usize,
    /// How many shots there are.
    pub shots: usize,
    pub shot: ShotView,
    /// The cells that were fired at in the same turn, its own among them.
    pub volley: Vec<Cell>,
    /// The board and the odds before the shot.
    pub board: BoardView,
    pub heat: HeatView,
    /// The shot's chance of a hit and the best on offer, from 0 to 1, for a chart.
    pub chances: Option<(f64, f64)>,
    pub mark: Option<ShotMark>,
    /// If the shot was a mistake, a cell that was better.
    pub better: Option<Cell>,
    /// The judgement, in a sentence or two.
    pub text: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ShotMark {
    Mistake,
    /// A hit that no layout could have avoided.
    Forced,
    Dodged,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SummaryView {
    /// Such as `43 shots, 17 hits; the fleet was sunk.`
    pub tally: Message,
    /// Each figure's name, its value, and what it means. The first is the headline.
    pub figures: Vec<[Message; 3]>,
    /// The worst few shots, worst first: the index of each, and what was wrong with it.
    pub mistakes: Vec<(usize, Message)>,
    /// What to say over the mistakes, or in their place.
    pub mistakes_title: Message,
    pub forced: Vec<usize>,
    /// How far the chances can be trusted, unless all were counted.
    pub caveats: Vec<Message>,
}

impl Reviewer {
    pub fn of_log(log: &Log) -> Result<Self, ReviewError> {
        let review = Review::of(log)?;
        let (budget, lettering) = (review.budget(false), Lettering::usual(&log.rules));
        Ok(Self {
            review,
            lettering,
            dodged: None,
            prior: Prior::UNIFORM,
            budget,
            seed: SEED,
            steps: Vec::new(),
        })
    }

    /// One side's shots in a game.
    pub fn of_game(save: &Save, side: Side) -> Result<Self, ReviewError> {
        let new = Self::of_log(&save.game.log(side))?;
        let review = match side {
            Side::First if save.setup.puzzle().is_some() => new.review.of_puzzle(),
            Side::First if save.setup.dodges() => new.review.against_dodger(),
            _ => new.review.against_fixed_layout(),
        };
        Ok(Self {
            review,
            dodged: Some(save.game.dodged(side)),
            lettering: save.lettering(),
            ..new
        })
    }

    /// The same review with another seed for estimates, and if `thorough`, far more effort.
    #[must_use]
    pub fn with_effort(self, thorough: bool, seed: u64) -> Self {
        Self { budget: self.review.budget(thorough), seed, ..self }
    }

    /// The same review, with the chances weighed by the opponent's habits.
    #[must_use]
    pub fn with_prior(self, prior: Prior) -> Self {
        Self { prior, ..self }
    }

    #[must_use]
    pub fn with_lettering(self, lettering: Lettering) -> Self {
        Self { lettering, ..self }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn lettering(&self) -> Lettering {
        self.lettering
    }

    /// The indices of the shots that the fleet dodged, if the game was saved.
    pub fn dodged(&self) -> Option<&[usize]> {
        self.dodged.as_deref()
    }

    pub fn steps(&self) -> &[ReviewStep] {
        &self.steps
    }

    /// Judges the next shot, which is the slow part, and gives its view. `None` after the last.
    pub fn advance(&mut self) -> Option<Result<StepView, NoLayout>> {
        Some(self.judge(self.steps.len())?.map(|step| self.add(step)))
    }

    /// The slow part alone, for a front end that judges several shots at once.
    pub fn judge(&self, index: usize) -> Option<Result<ReviewStep, NoLayout>> {
        self.review.step(&self.prior, index, self.budget, self.seed)
    }

    /// Takes the judgement of the next shot, and gives its view.
    pub fn add(&mut self, step: ReviewStep) -> StepView {
        let view = self.step_view(self.steps.len(), &step);
        self.steps.push(step);
        view
    }

    /// A quick judgement of one shot, to show until [`Reviewer::advance`] has reached it.
    pub fn glance(&self, index: usize) -> Option<Result<StepView, NoLayout>> {
        let step = self.review.step(&self.prior, index, GLANCE, self.seed)?;
        Some(step.map(|step| self.step_view(index, &step)))
    }

    /// What the shots add up to, once all have been judged.
    pub fn summary(&self) -> Result<SummaryView, ReviewError> {
        if self.steps.is_empty() {
            return Err(ReviewError::NoShots);
        }
        let summary = ReviewSummary::of(&self.steps);
        let mistake = |&index: &usize| {
            let judgement = mistake(&self.steps[index])?.into();
            Some((index, self.say(ReviewMessage::Mistake { number: index + 1, judgement })))
        };
        let error = self.steps.iter().filter_map(|it| it.odds.estimate_error()).reduce(f64::max);
        let unknown = self.steps.iter().filter(|step| !step.odds.is_known()).count();
        let caveats = [
            error.map(|error| ReviewMessage::Estimates { points: standard_error(error) }),
            (unknown > 0).then_some(ReviewMessage::UnknownChances { shots: unknown }),
        ];
        let (shots, is_sunk) = (self.steps.len(), self.review.position().is_over());
        Ok(SummaryView {
            tally: ReviewMessage::Tally { shots, hits: summary.hits, is_sunk }.into(),
            figures: self.figures(&summary),
            mistakes: summary.mistakes.iter().filter_map(mistake).collect(),
            mistakes_title: ReviewMessage::Mistakes { count: summary.mistakes.len() }.into(),
            forced: summary.forced,
            caveats: caveats.into_iter().flatten().map(Message::from).collect(),
        })
    }

    fn figures(&self, summary: &ReviewSummary) -> Vec<[Message; 3]> {
        use FigureMessage::*;
        let ReviewSummary { hits, expected_hits, luck, luck_deviation, dodging, is_known, .. } =
            *summary;
        let (name, meaning) = match dodging {
            true => (Cornering, CorneringMeaning),
            false if self.has_volleys() => (Skill, VolleysMeaning),
            false => (Skill, SkillMeaning),
        };
        let grade = match summary.grade.map(|grade| (grade * 100.0).round() as i64) {
            Some(percent) => [name, Percent { figure: Numeral::new(percent.to_string()) }, meaning],
            None if is_known => [name, NoChoice, NoChoiceMeaning],
            None => [name, Unknown, UnknownMeaning],
        };
        let luck = (!dodging && is_known).then(|| {
            let [expected, deviation] =
                [expected_hits, luck_deviation].map(|it| Numeral::new(format!("{it:.1}")));
            // Adding zero takes the sign off a negative one.
            let hits = Numeral::new(format!("{:+.1}", (luck * 10.0).round() / 10.0 + 0.0));
            [Luck, LuckValue { hits }, LuckMeaning { expected, deviation }]
        });
        let dodges = (self.dodged().filter(|_| dodging))
            .map(|dodged| [Dodges, DodgesValue { count: dodged.len() }, DodgesMeaning]);
        let forced = summary.forced.first().map(|first| {
            let value = ForcedValue { forced: summary.forced.len(), hits };
            [Forced, value, ForcedMeaning { first: first + 1 }]
        });
        let figures = [Some(grade), luck, dodges, forced].into_iter().flatten();
        figures.map(|figure| figure.map(Message::from)).collect()
    }

    fn step_view(&self, index: usize, step: &ReviewStep) -> StepView {
        let (before, cell) = (self.review.position_before(index), step.shot.cell);
        let was_dodged = self.dodged().is_some_and(|dodged| dodged.contains(&index));
        let marks = [
            (step.better.is_some(), ShotMark::Mistake),
            (step.forced, ShotMark::Forced),
            (was_dodged, ShotMark::Dodged),
        ];
        let judgement = Argument::from(mistake(step).unwrap_or(match step.shown_chance(cell) {
            _ if step.forced => ReviewMessage::Forced { cell },
            Some(chance) => ReviewMessage::Chance { cell, chance },
            None => ReviewMessage::UnknownChance,
        }));
        let (number, fired) = self.review.volley(index);
        let volley = if self.has_volleys() { number } else { 0 };
        StepView {
            index,
            shots: self.review.shots().len(),
            shot: ShotView::of(before.rules(), step.shot, self.lettering),
            volley: fired.iter().map(|shot| shot.cell).collect(),
            board: BoardView::hidden(&before, self.lettering),
            heat: HeatView::new(&step.odds),
            chances: step.odds.is_known().then_some((step.chance, step.best_chance)),
            mark: marks.into_iter().find(|&(applies, _)| applies).map(|(_, mark)| mark),
            better: step.better,
            text: self.say(ReviewMessage::Step { volley, judgement, was_dodged }),
        }
    }

    fn has_volleys(&self) -> bool {
        self.review.position().rules().turns() == Turns::Salvo
    }

    fn say(&self, message: ReviewMessage) -> Message {
        Message::from(message).lettered(self.lettering)
    }
}

fn mistake(step: &ReviewStep) -> Option<ReviewMessage> {
    let (cell, better) = (step.shot.cell, step.better?);
    let (taken, offered) = (step.shown_chance(cell)?, step.shown_chance(better)?);
    Some(match step.cornering {
        Some(_) => ReviewMessage::CorneredLess { cell, better },
        None => ReviewMessage::LessLikely { cell, taken, better, offered },
    })
}
