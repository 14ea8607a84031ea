//! A game gone over shot by shot, with each shot shown as soon as it is judged.

use serde::Serialize;

use super::Refusal;
use super::board::{BoardView, ShotView};
use super::heat::{HeatView, SEED};
use super::wording::{self, counted};
use crate::analysis::{Review, ReviewError, ReviewStep, ReviewSummary};
use crate::game::{Save, Side};
use crate::inference::{Budget, NoLayout, Prior};
use crate::position::Log;
use crate::rules::{Cell, Lettering, Turns};

/// A review multiplies this work for its opening shots, where it is enough to count five ships.
const GLANCE: Budget = Budget { count_work: 1_200_000, ..Budget::MOVE };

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
    pub text: String,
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
    pub tally: String,
    /// Each figure's name, its value, and what it means. The first is the headline.
    pub figures: Vec<(&'static str, String, String)>,
    /// The worst few shots, worst first: the index of each, and what was wrong with it.
    pub mistakes: Vec<(usize, String)>,
    /// What to say over the mistakes, or in their place.
    pub mistakes_title: &'static str,
    pub forced: Vec<usize>,
    /// How far the chances can be trusted, unless all were counted.
    pub caveat: Option<String>,
}

impl Reviewer {
    pub fn of_position(position: &Log) -> Result<Self, ReviewError> {
        let review = Review::of_position(position)?;
        let (budget, lettering) = (review.budget(false), Lettering::usual(&position.rules));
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
        let new = Self::of_position(&save.game.log(side))?;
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
        self.review.step_given(&self.prior, index, self.budget, self.seed)
    }

    /// Takes the judgement of the next shot, and gives its view.
    pub fn add(&mut self, step: ReviewStep) -> StepView {
        let view = self.step_view(self.steps.len(), &step);
        self.steps.push(step);
        view
    }

    /// A quick judgement of one shot, to show until [`Reviewer::advance`] has reached it.
    pub fn glance(&self, index: usize) -> Option<Result<StepView, NoLayout>> {
        let step = self.review.step_given(&self.prior, index, GLANCE, self.seed)?;
        Some(step.map(|step| self.step_view(index, &step)))
    }

    /// What the shots add up to, once all have been judged.
    pub fn summary(&self) -> Result<SummaryView, Refusal> {
        if self.steps.is_empty() {
            return Err(Refusal::new("there are no shots to review"));
        }
        let summary = ReviewSummary::of(&self.steps);
        let (shots, hits) = (counted(self.steps.len(), "shot"), counted(summary.hits, "hit"));
        let fleet = if self.review.position().is_over() { "was sunk" } else { "is still afloat" };
        let mistake = |&index: &usize| {
            Some((index, format!("Shot {}: {}", index + 1, self.mistake(&self.steps[index])?)))
        };
        let errors = self.steps.iter().filter(|step| step.odds.is_known());
        let error = errors.filter_map(|step| step.odds.estimate_error()).reduce(f64::max);
        let estimates = error.map(wording::standard_error).map(|points| {
            format!("~ marks an estimate, with a standard error of at most {points} points.")
        });
        let unknown = self.steps.iter().filter(|step| !step.odds.is_known()).count();
        let unknown = (unknown > 0).then(|| {
            format!("The chances of {} could not be worked out.", counted(unknown, "shot"))
        });
        Ok(SummaryView {
            tally: format!("{shots}, {hits}; the fleet {fleet}."),
            figures: self.figures(&summary),
            mistakes: summary.mistakes.iter().filter_map(mistake).collect(),
            mistakes_title: match summary.mistakes.len() {
                0 => "No shot was a clear mistake.",
                _ => "The costliest mistakes:",
            },
            forced: summary.forced,
            caveat: estimates.into_iter().chain(unknown).reduce(|one, two| format!("{one} {two}")),
        })
    }

    fn figures(&self, summary: &ReviewSummary) -> Vec<(&'static str, String, String)> {
        let ReviewSummary { hits, expected_hits, luck, luck_deviation, dodging, .. } = *summary;
        let (name, ideal) = match dodging {
            true => ("Cornering", "shots that corner a dodging fleet fastest"),
            false if self.has_volleys() => ("Skill", "well-spread volleys"),
            false => ("Skill", "the likeliest cells"),
        };
        let is_known = self.steps.iter().all(|step| step.odds.is_known());
        let grade = match summary.grade {
            None if !is_known => (name, "unknown".into(), "It takes the chances to tell.".into()),
            None => (name, "none".into(), "No choice could have mattered.".into()),
            Some(grade) => {
                let meaning = format!("Blind shots score 0%, and {ideal} 100%.");
                (name, format!("{}%", (grade * 100.0).round() as i64), meaning)
            }
        };
        let luck = (!dodging && is_known).then(|| {
            let meaning = format!(
                "These shots earn {expected_hits:.1} hits on average, give or take \
                 {luck_deviation:.1}."
            );
            // Adding zero takes the sign off a negative one.
            ("Luck", format!("{:+.1} hits", (luck * 10.0).round() / 10.0 + 0.0), meaning)
        });
        let dodges = self.dodged.as_ref().filter(|_| dodging).map(|dodged| {
            ("Dodges", dodged.len().to_string(), "Shots that a ship slid out from under.".into())
        });
        let forced = summary.forced.first().map(|first| {
            let meaning = format!("No layout allowed a miss; the first was shot {}.", first + 1);
            ("Forced hits", format!("{} of {hits}", summary.forced.len()), meaning)
        });
        [Some(grade), luck, dodges, forced].into_iter().flatten().collect()
    }

    fn step_view(&self, index: usize, step: &ReviewStep) -> StepView {
        let before = self.review.position_before(index);
        let was_dodged = self.dodged.as_ref().is_some_and(|dodged| dodged.contains(&index));
        let marks = [
            (step.better.is_some(), ShotMark::Mistake),
            (step.forced, ShotMark::Forced),
            (was_dodged, ShotMark::Dodged),
        ];
        let name = self.lettering.name(step.shot.cell);
        let judgement = self.mistake(step).unwrap_or_else(|| {
            match wording::step_chance(step, step.shot.cell) {
                _ if step.forced => format!("No layout allowed a miss at {name}."),
                Some(chance) => format!("{name} had {chance}."),
                None => "Its chance could not be worked out.".into(),
            }
        });
        let (number, volley) = self.review.volley(index);
        let lead = if self.has_volleys() { format!("Volley {number}: ") } else { String::new() };
        StepView {
            index,
            shots: self.review.shots().len(),
            shot: ShotView::of(before.rules(), step.shot, self.lettering),
            volley: volley.iter().map(|shot| shot.cell).collect(),
            board: BoardView::hidden(&before, self.lettering),
            heat: HeatView::new(String::new(), &step.odds),
            chances: step.odds.is_known().then_some((step.chance, step.best_chance)),
            mark: marks.into_iter().find(|&(applies, _)| applies).map(|(_, mark)| mark),
            better: step.better,
            text: lead + &judgement + if was_dodged { " A ship dodged it." } else { "" },
        }
    }

    fn has_volleys(&self) -> bool {
        self.review.position().rules().turns() == Turns::Salvo
    }

    fn mistake(&self, step: &ReviewStep) -> Option<String> {
        let (cell, better) = (step.shot.cell, step.better?);
        let [name, better_name] = [cell, better].map(|cell| self.lettering.name(cell));
        let (taken, offered) =
            (wording::step_chance(step, cell)?, wording::step_chance(step, better)?);
        Some(match step.cornering {
            Some(_) => format!("{name} did less to corner the fleet than {better_name}."),
            None => format!("{name} had {taken} when {better_name} had {offered}."),
        })
    }
}
