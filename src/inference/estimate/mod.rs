//! Estimates, for when counting would pass the budget.
//!
//! Several independent [swarms](swarm) each estimate the number of solutions and every placement's
//! share. The result is their weighted mean, and its errors come from how they differ.

mod guide;
mod shares;
mod swarm;
mod walk;

use rustc_hash::FxHashSet;

use super::problem::Problem;
use super::search::{self, solve};
use super::settle::Settled;
use super::{NoLayout, Weights};
use crate::random::Random;
use crate::rules::{Grid, Span};
use shares::Shares;
use swarm::Builder;

/// Enough swarms to know the errors to about a sixth. More would make each one smaller, and small
/// swarms die out on tight boards.
const SWARMS: u64 = 20;
/// The fleets in a swarm: the fewest whatever the budget, and the most that memory should hold.
const FLEETS: (u64, u64) = (8, 100_000);
/// The steps for the swarm from which one solution is drawn.
const DRAW_WORK: u64 = 5_000_000;
/// The most times that a walk moves every ship, and the steps for a pair of ships and a word.
const WALK_ROUNDS: usize = 300;
const PAIR_WORK: usize = 8;
/// If every swarm dies out, the search for a walk's start gets this many times their work.
const SEARCH_FACTOR: u64 = 5;
/// With a relative error above this, one swarm is nearly the whole estimate, and nothing checks it.
const LONE_SWARM: f64 = 0.9;
/// A probability with so large a standard error says nothing.
const USELESS_ERROR: f64 = 0.5;

/// What is known of a problem's solutions.
#[derive(Debug)]
pub struct Estimate {
    pub solutions: f64,
    /// `None` if `solutions` is only a lower bound, and the chances come from too few to mean much.
    pub errors: Option<Errors>,
    pub probability: Grid<f64>,
    pub spans: Vec<(Span, f64)>,
}

/// An estimate's standard errors.
#[derive(Debug, PartialEq)]
pub struct Errors {
    pub relative_error: f64,
    /// The largest for any cell.
    pub probability_error: f64,
}

/// Estimates in about `work` steps. Only a proof makes it fail with [`NoLayout::Impossible`].
///
/// With `weights`, each solution counts for the product of its placements' weights.
pub fn estimate<const W: usize>(
    problem: &Problem<W>,
    weights: Option<&Weights>,
    work: u64,
    seed: u64,
) -> Result<Estimate, NoLayout> {
    let Settled { forced, rest } = Settled::new(problem).ok_or(NoLayout::Impossible)?;
    let mut estimate = match by_swarms(&rest, weights, work, seed) {
        Some(estimate) => estimate,
        None => {
            let start = solve(&rest, &mut search::WORK.min(work.saturating_mul(SEARCH_FACTOR)))?;
            by_walking(&rest, start, work, seed)
        }
    };
    estimate.solutions *= weight_of(&forced, weights);
    // Only what is proven may reach certainty.
    estimate.probability = estimate.probability.map(|chance| chance.min(1.0_f64.next_down()));
    estimate.spans.extend(forced.iter().map(|&(_, span)| (span, 1.0)));
    let struck = problem.struck.iter().map(|hit| problem.geometry.cell(hit));
    for cell in struck.chain(forced.iter().flat_map(|(_, span)| span.cells())) {
        estimate.probability[cell] = 1.0;
    }
    Ok(estimate)
}

/// About how many solutions there are, from one swarm. `None` if it dies out.
pub fn rough_count<const W: usize>(
    problem: &Problem<W>,
    weights: Option<&Weights>,
    work: u64,
) -> Option<f64> {
    let Settled { forced, rest } = Settled::new(problem)?;
    let builder = Builder::new(&rest, weights);
    let fleets = builder.fleets_within(work).clamp(FLEETS.0, FLEETS.1);
    let swarm = builder.swarm(fleets as usize, &mut Random::new(0, "rough count", 0))?;
    Some(libm::exp(swarm.log_solutions) * weight_of(&forced, weights))
}

fn weight_of(ships: &[(usize, Span)], weights: Option<&Weights>) -> f64 {
    weights.map_or(1.0, |weights| ships.iter().map(|&(_, span)| weights.of(span)).product())
}

/// A nearly uniform solution: one from a swarm, or failing that from the search, after a walk.
pub fn draw<const W: usize>(
    problem: &Problem<W>,
    random: &mut Random,
) -> Result<Vec<(usize, Span)>, NoLayout> {
    let builder = Builder::new(problem, None);
    let fleets = builder.fleets_within(DRAW_WORK).clamp(FLEETS.0, FLEETS.1);
    let drawn = builder.swarm(fleets as usize, random).and_then(|swarm| swarm.draw(random));
    let mut solution = drawn.map_or_else(|| solve(problem, &mut { search::WORK }), Ok)?;
    (0..WALK_ROUNDS).for_each(|_| walk::stir(problem, &mut solution, random));
    Ok(solution)
}

/// `None` if every swarm dies out.
fn by_swarms<const W: usize>(
    problem: &Problem<W>,
    weights: Option<&Weights>,
    work: u64,
    seed: u64,
) -> Option<Estimate> {
    let builder = Builder::new(problem, weights);
    let fleets = builder.fleets_within(work / SWARMS).clamp(FLEETS.0, FLEETS.1);
    let mut pooled = Shares::new(problem);
    // Each swarm's number of solutions, and how many of those cover each cell.
    let mut results: Vec<(f64, Grid<f64>)> = Vec::new();
    let mut example = None;
    for index in 0..SWARMS {
        let (mut solutions, mut shares) = (0.0, Shares::new(problem));
        let random = &mut Random::new(seed, "estimate", index);
        if let Some(swarm) = builder.swarm(fleets as usize, random) {
            solutions = libm::exp(swarm.log_solutions);
            swarm.solutions().for_each(|(ships, share)| shares.add(ships, share * solutions));
            example = example.or_else(|| swarm.draw(random));
        }
        results.push((solutions, shares.covering()));
        pooled.merge(&shares);
    }

    let sum = Some(results.iter().map(|(solutions, _)| solutions).sum::<f64>());
    let sum = sum.filter(|sum| sum.is_normal())?;
    let covering = pooled.covering();
    let cell_errors = covering.iter().map(|(cell, all)| {
        let without = results.iter().map(|(count, own)| (all - own[cell]) / (sum - count));
        // With one swarm alive, or as good as, this divides by zero, and `min` drops the NaN.
        jackknife(without).min(USELESS_ERROR)
    });
    let totals = results.iter().map(|(count, _)| (sum - count) / (SWARMS - 1) as f64);
    let solutions = sum / SWARMS as f64;
    let (probability, spans) = pooled.chances(sum);
    let errors = Errors {
        relative_error: jackknife(totals) / solutions,
        probability_error: cell_errors.fold(0.0, f64::max),
    };
    if errors.relative_error > LONE_SWARM || errors.probability_error >= USELESS_ERROR {
        return Some(Estimate { probability, spans, ..by_walking(problem, example?, work, seed) });
    }
    Some(Estimate { solutions, errors: Some(errors), probability, spans })
}

/// The standard error of a figure, from its value with each swarm left out in turn.
fn jackknife(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let swarms = SWARMS as f64;
    let mean = values.clone().sum::<f64>() / swarms;
    let squares: f64 = values.map(|value| (value - mean) * (value - mean)).sum();
    (squares * (swarms - 1.0) / swarms).sqrt()
}

/// Counts the different solutions that a walk meets, which is only a lower bound.
fn by_walking<const W: usize>(
    problem: &Problem<W>,
    mut solution: Vec<(usize, Span)>,
    work: u64,
    seed: u64,
) -> Estimate {
    let round_work = (PAIR_WORK * W * solution.len().pow(2)).max(1);
    let rounds = (work / round_work as u64).clamp(1, WALK_ROUNDS as u64);
    let mut random = Random::new(seed, "walk", 0);
    let (mut shares, mut met) = (Shares::new(problem), FxHashSet::default());
    for _ in 0..rounds {
        walk::stir(problem, &mut solution, &mut random);
        shares.add(solution.iter().map(|&(group, span)| (group, problem.geometry.slot(span))), 1.0);
        let mut ships = solution.clone();
        ships.sort_by_cached_key(|&(_, span)| span);
        met.insert(ships);
    }
    let (probability, spans) = shares.chances(rounds as f64);
    let solutions = met.len() as f64;
    Estimate { solutions, errors: None, probability, spans }
}

#[cfg(test)]
mod tests;
