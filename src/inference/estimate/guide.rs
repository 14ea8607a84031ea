//! A rough model of the solutions, to steer the [swarm](super::swarm) among the struck cells.
//!
//! In the model each ship picks a placement on its own, with a weight that is the product of the
//! *pulls* of the struck cells that it covers. The pulls are scaled in turn, as in Sinkhorn's
//! method, until every struck cell has one ship on it on average. A group's *mass* is the weight of
//! the candidates still open to it, and a fleet with `k` of its ships left has `mass^k / k!` ways
//! to place them, over the pulls of the cells still to cover.
//!
//! A poor model would only make the estimate noisier, never biased.

use crate::inference::bits::Bits;
use crate::inference::problem::Problem;
use crate::rules::Span;

const SCALING_ROUNDS: usize = 30;
/// Pulls stay within this factor of one, so that the longest ship's weight is far inside `f64`.
const PULL_RANGE: f64 = 1e5;
/// A mass shrinks by no more than this at one struck cell, so that it is never zero.
const LEAST_KEPT: f64 = 1e-4;

/// The model for one problem.
#[derive(Debug)]
pub struct Guide<const W: usize> {
    /// The logarithm of the ways to place the whole fleet.
    pub log_solutions: f64,
    /// The struck cells, in the order in which they are to be covered.
    pub hits: Vec<Hit<W>>,
    /// Each group's mass once every struck cell is covered.
    pub last_masses: Vec<f64>,
}

/// A struck cell.
#[derive(Debug)]
pub struct Hit<const W: usize> {
    pub cell: usize,
    /// The placements that cover it and no earlier one, weighed against the mass that remains.
    pub covers: Vec<Cover<W>>,
    /// For each group that loses mass with those placements, and each number of ships left, the
    /// factor by which the ways to place them shrink.
    pub shrinkage: Vec<(usize, Vec<f64>)>,
}

/// A placement that covers a struck cell.
#[derive(Debug, Clone, Copy)]
pub struct Cover<const W: usize> {
    pub group: usize,
    pub span: Span,
    pub cells: Bits<W>,
    pub weight: f64,
}

impl<const W: usize> Guide<W> {
    pub fn new(problem: &Problem<W>) -> Self {
        let Problem { geometry, groups, struck, .. } = problem;
        let (mut covers, mut clear) = (Vec::new(), Vec::new());
        for (index, group) in groups.iter().enumerate() {
            let away = group.candidates & geometry.within(group.length, geometry.board() - *struck);
            clear.push(away.len() as f64);
            covers.extend((group.candidates - away).iter().map(|slot| {
                let span = geometry.span(slot, group.length);
                Cover { group: index, span, cells: geometry.cells_of(span), weight: 1.0 }
            }));
        }
        let pulls = balance(problem, &mut covers, &clear);

        let mut masses = masses_of(&covers, &clear);
        let ships = (groups.iter().zip(&masses))
            .flat_map(|(group, mass)| (1..=group.count).map(move |twin| mass / twin as f64));
        let log_solutions = ships.chain(pulls.iter().map(|pull| 1.0 / pull)).map(libm::log).sum();

        let mut hits = Vec::new();
        for cell in struck.iter() {
            let mut own: Vec<_> = covers.extract_if(.., |it| it.cells.contains(cell)).collect();
            let mut shrinkage = Vec::new();
            for (index, remaining) in masses_of(&covers, &clear).into_iter().enumerate() {
                if remaining < masses[index] {
                    let kept = (remaining / masses[index]).max(LEAST_KEPT);
                    let powers = std::iter::successors(Some(1.0), |power| Some(power * kept));
                    shrinkage.push((index, powers.take(groups[index].count + 1).collect()));
                    masses[index] *= kept;
                }
            }
            own.iter_mut().for_each(|cover| cover.weight /= masses[cover.group]);
            hits.push(Hit { cell, covers: own, shrinkage });
        }
        Self { log_solutions, hits, last_masses: masses }
    }
}

/// Each group's mass: its number of candidates that are `clear` of struck cells, and its covers.
fn masses_of<const W: usize>(covers: &[Cover<W>], clear: &[f64]) -> Vec<f64> {
    let mut masses = clear.to_vec();
    covers.iter().for_each(|cover| masses[cover.group] += cover.weight);
    masses
}

/// Finds the pull of each struck cell, and weighs the covers to match.
fn balance<const W: usize>(
    problem: &Problem<W>,
    covers: &mut [Cover<W>],
    clear: &[f64],
) -> Vec<f64> {
    let by_hit: Vec<Vec<usize>> = (problem.struck.iter())
        .map(|cell| (0..covers.len()).filter(|&index| covers[index].cells.contains(cell)).collect())
        .collect();
    let mut pulls = vec![1.0; by_hit.len()];
    for _ in 0..SCALING_ROUNDS {
        let mut masses = masses_of(covers, clear);
        for (pull, indices) in pulls.iter_mut().zip(&by_hit) {
            let ships = indices.iter().map(|&index| &covers[index]).map(|cover| {
                problem.groups[cover.group].count as f64 * cover.weight / masses[cover.group]
            });
            let scaled = (*pull / ships.sum::<f64>()).clamp(1.0 / PULL_RANGE, PULL_RANGE);
            let factor = scaled / std::mem::replace(pull, scaled);
            for &index in indices {
                let Cover { group, weight, .. } = &mut covers[index];
                masses[*group] += *weight * (factor - 1.0);
                *weight *= factor;
            }
        }
    }
    pulls
}
