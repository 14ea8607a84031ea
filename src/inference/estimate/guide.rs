//! A rough model of the solutions, to steer the [swarm](super::swarm) among the struck cells.
//!
//! In the model each ship picks a placement on its own, with a weight that is the product of the
//! *pulls* of the struck cells that it covers. The pulls are scaled in turn, as in Sinkhorn's
//! method, until every struck cell has one ship on it on average. A poor model would only make the
//! estimate noisier, never biased.

use crate::inference::bits::Bits;
use crate::inference::problem::Problem;
use crate::rules::Span;

const SCALING_ROUNDS: usize = 30;
/// Pulls stay within this factor of one, so that the longest ship's weight is far inside `f64`.
const PULL_RANGE: f64 = 1e5;

/// The model for one problem.
#[derive(Debug)]
pub struct Guide<const W: usize> {
    /// For each group, the weight of all its candidates.
    pub masses: Vec<f64>,
    /// The placements that cover a struck cell.
    pub covers: Vec<Cover<W>>,
    pub hits: Vec<Hit>,
}

/// A placement that covers a struck cell.
#[derive(Debug)]
pub struct Cover<const W: usize> {
    pub group: usize,
    pub span: Span,
    pub cells: Bits<W>,
    pub weight: f64,
}

/// A struck cell.
#[derive(Debug)]
pub struct Hit {
    pub cell: usize,
    /// Indices into [`Guide::covers`].
    pub covers: Vec<usize>,
    pull: f64,
}

impl<const W: usize> Guide<W> {
    pub fn new(problem: &Problem<W>) -> Self {
        let Problem { geometry, groups, struck, .. } = problem;
        let (mut covers, mut clear) = (Vec::new(), vec![0.0; groups.len()]);
        for (index, group) in groups.iter().enumerate() {
            let away = group.candidates & geometry.within(group.length, geometry.board() - *struck);
            clear[index] = away.len() as f64;
            covers.extend((group.candidates - away).iter().map(|slot| {
                let span = geometry.span(slot, group.length);
                Cover { group: index, span, cells: geometry.cells_of(span), weight: 1.0 }
            }));
        }
        let hit = |cell| {
            let covers = (0..covers.len()).filter(|&index| covers[index].cells.contains(cell));
            Hit { cell, covers: covers.collect(), pull: 1.0 }
        };
        let mut guide = Self { masses: Vec::new(), hits: struck.iter().map(hit).collect(), covers };
        guide.add_up(&clear);
        for _ in 0..SCALING_ROUNDS {
            (0..guide.hits.len()).for_each(|index| guide.scale(problem, index));
            guide.add_up(&clear);
        }
        guide
    }

    /// The logarithm of the number of solutions in the model, before any ship is placed.
    pub fn log_solutions(&self, problem: &Problem<W>) -> f64 {
        let ships = (problem.groups.iter().zip(&self.masses))
            .flat_map(|(group, mass)| (1..=group.count).map(move |twin| mass / twin as f64));
        ships.chain(self.hits.iter().map(|hit| 1.0 / hit.pull)).map(libm::log).sum()
    }

    /// How many of the `ships` of its group the model expects on a placement.
    #[inline]
    pub fn expected(&self, cover: &Cover<W>, ships: usize) -> f64 {
        ships as f64 * cover.weight / self.masses[cover.group]
    }

    /// Moves one struck cell's pull towards having one ship on it.
    fn scale(&mut self, problem: &Problem<W>, index: usize) {
        let covers = self.hits[index].covers.iter().map(|&cover| &self.covers[cover]);
        let ships: f64 = covers.map(|it| self.expected(it, problem.groups[it.group].count)).sum();
        let hit = &mut self.hits[index];
        let pull = (hit.pull / ships).clamp(1.0 / PULL_RANGE, PULL_RANGE);
        let factor = pull / std::mem::replace(&mut hit.pull, pull);
        for &cover in &hit.covers {
            let Cover { group, weight, .. } = &mut self.covers[cover];
            self.masses[*group] += *weight * (factor - 1.0);
            *weight *= factor;
        }
    }

    /// Sums the masses afresh, free of rounding drift, given each group's number of candidates
    /// that are clear of struck cells.
    fn add_up(&mut self, clear: &[f64]) {
        clear.clone_into(&mut self.masses);
        self.covers.iter().for_each(|cover| self.masses[cover.group] += cover.weight);
    }
}
