//! Skill apart from luck.
//!
//! Against a fleet drawn evenly from all layouts, a shot hits as often as its chance says. So the
//! chances taken add up to the hits that the choices earned, and what is left over is luck.

use super::ReviewStep;
use crate::ranking::rank_by;

/// The mistakes that a summary names.
const NAMED_MISTAKES: usize = 3;
/// If all the choices together could gain less than this, there is nothing to grade.
const LEAST_ON_OFFER: f64 = 0.01;

/// What the steps of a review add up to.
#[derive(Debug, Clone, PartialEq)]
pub struct ReviewSummary {
    /// The shots that struck a ship.
    pub hits: usize,
    /// The sum of the chances taken: the hits that these choices earn on average.
    pub expected_hits: f64,
    /// The same sum for the likeliest cell at each turn.
    pub best_hits: f64,
    /// The same sum for a blind shot at each turn.
    pub blind_hits: f64,
    /// The hits beyond those expected.
    pub luck: f64,
    /// The standard deviation of `luck` for these chances.
    pub luck_deviation: f64,
    /// The indices of the hits that no layout could have dodged.
    pub forced: Vec<usize>,
    /// The index of the first step at which some cell was counted as certain to hit.
    pub first_certain: Option<usize>,
    /// Whether every chance could be worked out. If not, the sums and the luck mean nothing.
    pub is_known: bool,
    /// Whether every chance was counted, not estimated.
    pub exact: bool,
    /// The headline: how far the choices went from blind (0) to good (1). It does not mind a
    /// certain hit left for later, and against a fleet that dodges it measures cornering.
    /// It is negative for worse than blind, and `None` if no choice could matter.
    pub grade: Option<f64>,
    /// The indices of the worst few steps that have a `better` cell, worst first.
    pub mistakes: Vec<usize>,
    /// Whether the shots were judged as against a fleet that dodges.
    pub dodging: bool,
}

impl ReviewSummary {
    /// Sums up the steps, which are in the order of their shots.
    pub fn of(steps: &[ReviewStep]) -> Self {
        let sum =
            |term: fn(&ReviewStep) -> f64| steps.iter().map(term).fold(0.0, |sum, term| sum + term);
        let indices = |keep: fn(&ReviewStep) -> bool| -> Vec<usize> {
            (0..steps.len()).filter(|&index| keep(&steps[index])).collect()
        };
        let hits = steps.iter().filter(|step| step.shot.answer.struck()).count();
        let expected_hits = sum(|step| step.chance);

        let given_up = |step: &ReviewStep| {
            step.better.map_or(0.0, |it| step.odds.probability[it] - step.chance)
        };
        let mut mistakes = indices(|step| step.better.is_some());
        rank_by(&mut mistakes, |&at| given_up(&steps[at]));
        mistakes.truncate(NAMED_MISTAKES);
        let (gained, on_offer) = (sum(|step| step.merit.gained), sum(|step| step.merit.on_offer));
        Self {
            hits,
            expected_hits,
            best_hits: sum(|step| step.best_chance),
            blind_hits: sum(|step| step.blind_chance),
            luck: hits as f64 - expected_hits,
            luck_deviation: sum(|step| step.chance * (1.0 - step.chance)).sqrt(),
            forced: indices(|step| step.forced),
            first_certain: steps.iter().position(|step| step.odds.is_certain(step.best)),
            grade: (on_offer >= LEAST_ON_OFFER).then(|| (gained / on_offer).min(1.0)),
            mistakes,
            dodging: steps.iter().any(|step| step.cornering.is_some()),
            is_known: steps.iter().all(|step| step.odds.is_known()),
            exact: steps.iter().all(|step| step.odds.is_exact()),
        }
    }
}
