//! A game gone over shot by shot.

use evil_battleship::analysis::{Review, ReviewStep, ReviewSummary};
use serde::Serialize;

use crate::Result;
use crate::board::{BoardView, ShotView};
use crate::file::transcript;
use crate::menu::RulesView;
use crate::odds::{Effort, OddsView, SEED};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    rules: RulesView,
    steps: Vec<StepView>,
    hits: usize,
    expected_hits: f64,
    skill: Option<f64>,
    luck: f64,
    luck_deviation: f64,
    costliest: Vec<usize>,
    forced: Vec<usize>,
    only_forced_hits: bool,
    exact: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepView {
    shot: ShotView,
    chance: f64,
    best: String,
    best_chance: f64,
    forced: bool,
    odds: OddsView,
}

pub fn review(log: &str, effort: Effort) -> Result<ReviewView> {
    let review = Review::of_transcript(&transcript(log)?)?;
    let rules = review.evidence().rules();
    let budget = effort.budget(Review::BUDGET);
    let steps = (0..).map_while(|index| review.step(index, budget, SEED));
    let steps = steps.collect::<std::result::Result<Vec<_>, _>>()?;
    let summary = ReviewSummary::of(&steps);
    let step = |step: ReviewStep| StepView {
        shot: ShotView::of(rules.fleet(), step.shot),
        chance: step.chance,
        best: step.best.to_string(),
        best_chance: step.best_chance,
        forced: step.forced,
        odds: step.odds.into(),
    };
    Ok(ReviewView {
        rules: RulesView::of(rules),
        steps: steps.into_iter().map(step).collect(),
        hits: summary.hits,
        expected_hits: summary.expected_hits,
        skill: summary.skill,
        luck: summary.luck,
        luck_deviation: summary.luck_deviation,
        only_forced_hits: summary.only_forced_hits(),
        exact: summary.exact,
        costliest: summary.costliest,
        forced: summary.forced,
    })
}

/// The board after only so many of the log's shots.
pub fn rewind(log: &str, shots: usize) -> Result<BoardView> {
    Ok(BoardView::hidden(&Review::of_transcript(&transcript(log)?)?.evidence_before(shots)))
}
