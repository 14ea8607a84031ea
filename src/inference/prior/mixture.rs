//! Weighted odds, as a sum of parts that the counters can each take whole.
//!
//! The layouts that keep to a stricter touch rule are those of another problem. So a factor `f` for
//! keeping apart is every layout once, plus those that keep apart `f - 1` times. The remembered
//! layouts are few, and are checked one by one.

use super::{Prior, Spacing};
use crate::inference::count::weigh;
use crate::inference::estimate::estimate;
use crate::inference::problem::{Problem, with_problem};
use crate::inference::{Budget, Layouts, NoLayout, Odds, Weights, odds};
use crate::position::Position;
use crate::rules::{Grid, Layout, Span};

/// The odds for the position under a prior. The chances are weighted, and the counts are not.
pub fn odds_given(
    position: &Position,
    prior: &Prior,
    budget: Budget,
    seed: u64,
) -> Result<Odds, NoLayout> {
    let plain = odds(position, budget, seed)?;
    if prior.is_uniform() || !plain.is_known() {
        return Ok(plain);
    }
    let rules = position.rules();
    let even = || Weights::new(rules, |_| 1.0);
    let weights = &prior.weights_for(rules).cloned().unwrap_or_else(even);
    // What the plain count could not do, the weighted one need not try.
    let budget = if plain.is_exact() { budget } else { Budget { count_work: 0, ..budget } };
    let mut sum = Sum::default();
    with_problem!(position, |problem| {
        sum.add_solutions(problem, weights, 1.0, budget, seed);
        if let Some(Spacing { touch, factor }) = prior.spacing {
            let apart = problem.keeping_to(touch, position);
            sum.add_solutions(&apart, weights, factor - 1.0, budget, seed);
        }
        for (layout, weight) in prior.remembered.iter().filter(|(it, _)| problem.admits(it)) {
            sum.add_layout(layout, *weight);
        }
    });
    Ok(sum.into_odds(position, plain))
}

/// The weight of some layouts, and of those with a ship on each span.
#[derive(Default)]
struct Sum {
    total: f64,
    spans: Vec<(Span, f64)>,
    /// The standard error of the weight on any one cell, if some part was estimated.
    error: Option<f64>,
    /// Whether some part could not even be estimated.
    is_unknown: bool,
}

impl Sum {
    fn add_solutions<const W: usize>(
        &mut self,
        problem: &Problem<W>,
        weights: &Weights,
        times: f64,
        budget: Budget,
        seed: u64,
    ) {
        let times = times * problem.letterings() as f64;
        if let Some(masses) = weigh(problem, weights, budget) {
            self.total += times * masses.solutions;
            return self.spans.extend(masses.spans(problem).map(|(span, it)| (span, times * it)));
        }
        match estimate(problem, Some(weights), budget.estimate_work, seed) {
            Ok(estimate) => {
                let mass = times * estimate.solutions;
                self.total += mass;
                self.spans.extend(estimate.spans.iter().map(|&(span, it)| (span, mass * it)));
                let error = estimate.errors.map(|errors| mass.abs() * errors.probability_error);
                self.is_unknown |= error.is_none();
                self.error = error.map(|error| error + self.error.unwrap_or(0.0));
            }
            Err(NoLayout::Impossible) => {}
            Err(NoLayout::Undecided) => self.is_unknown = true,
        }
    }

    fn add_layout(&mut self, layout: &Layout, weight: f64) {
        self.total += weight;
        self.spans.extend(layout.ships().iter().map(|ship| (ship.span(), weight)));
    }

    /// What is certain, and what is not, is the same under any prior, whatever rounding says.
    fn into_odds(self, position: &Position, plain: Odds) -> Odds {
        let total = plain.layouts.approximate();
        if self.is_unknown || self.total <= 0.0 {
            return Odds { layouts: Layouts::AtLeast { total: 1.0 }, ..plain };
        }
        let spans = merged(self.spans, self.total);
        let mut chances = Grid::filled(position.rules().size(), 0.0);
        for &(span, chance) in &spans {
            span.cells().for_each(|cell| chances[cell] += chance);
        }
        let probability = Grid::from_fn(chances.size(), |cell| match plain.probability[cell] {
            1.0 => 1.0,
            _ => chances[cell].min(1.0_f64.next_down()),
        });
        let layouts = match (self.error.map(|error| error / self.total), plain.layouts) {
            (Some(probability_error), Layouts::Estimate { relative_error, .. }) => {
                Layouts::Estimate { total, relative_error, probability_error }
            }
            (Some(probability_error), _) => {
                Layouts::Estimate { total, relative_error: 0.0, probability_error }
            }
            (None, layouts) => layouts,
        };
        Odds { layouts, probability, spans, fired: *position.fired() }
    }
}

/// Each span once, with its share of the total.
fn merged(spans: Vec<(Span, f64)>, total: f64) -> Vec<(Span, f64)> {
    let mut places = rustc_hash::FxHashMap::default();
    let mut merged: Vec<(Span, f64)> = Vec::new();
    for (span, mass) in spans {
        let place = *places.entry(span).or_insert(merged.len());
        match merged.get_mut(place) {
            Some((_, chance)) => *chance += mass / total,
            None => merged.push((span, mass / total)),
        }
    }
    // Only an estimate of the layouts that keep apart can take away more than there was.
    merged.retain(|&(_, chance)| chance > 0.0);
    merged
}
