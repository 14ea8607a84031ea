//! Sequential Monte Carlo: many fleets are built side by side, one ship at a time.
//!
//! Placing ships in turn favours fleets that left few choices, so each fleet carries a weight that
//! undoes this. When the weights grow uneven, heavy fleets are copied over light and dead ones.
//! The product of the mean weights is an unbiased estimate of the number of solutions.
//!
//! Weights are relative to the [`Guide`]'s count of the ways to finish, so that fleets that have
//! spent different ships on the struck cells can be compared.

use super::guide::{Guide, Hit};
use crate::inference::Weights;
use crate::inference::bits::Bits;
use crate::inference::placements::Slot;
use crate::inference::problem::Problem;
use crate::random::Random;
use crate::rules::{Fleet, Span};

/// The least steps to place one ship, and to take a fleet past one struck cell.
const SHIP_WORK: usize = 40;
const HIT_WORK: usize = 15;
/// The steps to weigh one place for a ship, on the mean over free and blocked ones.
const PLACE_WORK: usize = 2;

/// A fleet being built.
#[derive(Debug, Clone, Copy)]
struct Particle<const W: usize> {
    /// Zero once the fleet cannot be finished.
    weight: f64,
    free: Bits<W>,
    /// The ships that each group has left.
    left: [u8; Fleet::MAX_SHIPS],
    /// The group and slot of each ship so far.
    ships: [(u8, u16); Fleet::MAX_SHIPS],
    placed: u8,
}

/// Builds swarms for one problem.
#[derive(Debug)]
pub struct Builder<'a, const W: usize> {
    problem: &'a Problem<W>,
    weights: Option<&'a Weights>,
    guide: Guide<W>,
}

/// Weighted solutions, and what they say about the number of all solutions.
#[derive(Debug)]
pub struct Swarm<'a, const W: usize> {
    problem: &'a Problem<W>,
    /// Their weights average one.
    particles: Vec<Particle<W>>,
    pub log_solutions: f64,
}

impl<'a, const W: usize> Builder<'a, W> {
    pub fn new(problem: &'a Problem<W>, weights: Option<&'a Weights>) -> Self {
        Self { problem, weights, guide: Guide::new(problem) }
    }

    /// About how many fleets can be built in so many steps.
    pub fn fleets_within(&self, work: u64) -> u64 {
        let groups = self.problem.groups.iter();
        let weighing = if self.weights.is_some() { PLACE_WORK } else { 0 };
        let ships = groups.map(|group| {
            group.count * (SHIP_WORK + W * (group.length + 8) + weighing * group.candidates.len())
        });
        let hits = self.guide.hits.iter().map(|hit| HIT_WORK + hit.covers.len() * (1 + W / 4));
        work / ships.chain(hits).sum::<usize>().max(1) as u64
    }

    /// `None` if every fleet comes to a dead end.
    pub fn swarm(&self, fleets: usize, random: &mut Random) -> Option<Swarm<'a, W>> {
        let (problem, groups) = (self.problem, &self.problem.groups);
        let empty = Particle {
            weight: 1.0,
            free: problem.geometry.board(),
            left: std::array::from_fn(|index| groups.get(index).map_or(0, |it| it.count as u8)),
            ships: Default::default(),
            placed: 0,
        };
        let log_solutions = self.guide.log_solutions;
        let mut swarm = Swarm { problem, particles: vec![empty; fleets], log_solutions };

        let mut options = Vec::new();
        for hit in &self.guide.hits {
            swarm.advance(random, |fleet, random| self.cover(fleet, hit, &mut options, random))?;
        }
        for (index, group) in groups.iter().enumerate() {
            for left in (1..=group.count as u8).rev() {
                swarm.advance(random, |fleet, random| {
                    if fleet.left[index] == left {
                        self.drop(fleet, index, random)
                    } else {
                        Some(1.0)
                    }
                })?;
            }
        }
        Some(swarm)
    }

    /// Puts a ship on the struck cell unless it has one. Returns the factor for the weight.
    fn cover(
        &self,
        fleet: &mut Particle<W>,
        hit: &Hit<W>,
        options: &mut Vec<((usize, Span), f64)>,
        random: &mut Random,
    ) -> Option<f64> {
        let shrinkage = hit.shrinkage.iter();
        let kept: f64 = shrinkage.map(|(group, by)| by[usize::from(fleet.left[*group])]).product();
        // No candidate closes a struck cell without covering it.
        if !fleet.free.contains(hit.cell) {
            return Some(kept);
        }
        options.clear();
        for cover in &hit.covers {
            let ships = fleet.left[cover.group];
            if ships > 0 && (cover.cells - fleet.free).is_empty() {
                let favour = self.weights.map_or(1.0, |weights| weights.of(cover.span));
                options.push(((cover.group, cover.span), f64::from(ships) * cover.weight * favour));
            }
        }
        let (group, span) = random.pick_weighted(options)?;
        self.place(fleet, group, span);
        Some(kept * options.iter().map(|(_, weight)| weight).sum::<f64>())
    }

    /// Puts a ship of one group on any free place. Returns the factor for the weight.
    fn drop(&self, fleet: &mut Particle<W>, index: usize, random: &mut Random) -> Option<f64> {
        let (geometry, group) = (&self.problem.geometry, &self.problem.groups[index]);
        let places = group.candidates & geometry.within(group.length, fleet.free);
        let span_of = |slot| geometry.span(slot, group.length);
        let (span, mass) = match self.weights {
            None => (span_of(places.pick(random)?), places.len() as f64),
            Some(weights) => {
                let options: Vec<_> =
                    places.iter().map(span_of).map(|span| (span, weights.of(span))).collect();
                (random.pick_weighted(&options)?, options.iter().map(|(_, weight)| weight).sum())
            }
        };
        self.place(fleet, index, span);
        Some(mass / self.guide.last_masses[index])
    }

    fn place(&self, fleet: &mut Particle<W>, group: usize, span: Span) {
        let geometry = &self.problem.geometry;
        fleet.free -= geometry.closed_by(span);
        fleet.left[group] -= 1;
        fleet.ships[usize::from(fleet.placed)] = (group as u8, geometry.slot(span).0 as u16);
        fleet.placed += 1;
    }
}

impl<const W: usize> Swarm<'_, W> {
    /// Each solution's ships, as a group's index and a slot, with its share of the whole.
    pub fn solutions(&self) -> impl Iterator<Item = (impl Iterator<Item = (usize, Slot)>, f64)> {
        self.particles.iter().filter(|fleet| fleet.weight > 0.0).map(|fleet| {
            let ships = fleet.ships[..fleet.placed.into()].iter();
            let ships = ships.map(|&(group, slot)| (group.into(), Slot(slot.into())));
            (ships, fleet.weight / self.particles.len() as f64)
        })
    }

    /// One of the solutions, by weight. The larger the swarm, the nearer this is to uniform.
    pub fn draw(&self, random: &mut Random) -> Option<Vec<(usize, Span)>> {
        let Problem { geometry, groups, .. } = self.problem;
        let shares: Vec<_> = self.solutions().map(|(_, share)| share).enumerate().collect();
        let (ships, _) = self.solutions().nth(random.pick_weighted(&shares)?)?;
        Some(
            ships.map(|(group, slot)| (group, geometry.span(slot, groups[group].length))).collect(),
        )
    }

    /// Takes every live fleet one step on. A step gives a factor for its weight, or a dead end.
    fn advance(
        &mut self,
        random: &mut Random,
        mut step: impl FnMut(&mut Particle<W>, &mut Random) -> Option<f64>,
    ) -> Option<()> {
        // The weights' mean square is the swarm's size over its effective size.
        if self.mean(|weight| weight * weight) > 2.0 {
            self.resample(random);
        }
        for fleet in self.particles.iter_mut().filter(|fleet| fleet.weight > 0.0) {
            fleet.weight *= step(fleet, random).unwrap_or(0.0);
        }
        let mean = Some(self.mean(|weight| weight)).filter(|mean| mean.is_normal())?;
        self.particles.iter_mut().for_each(|fleet| fleet.weight /= mean);
        self.log_solutions += libm::log(mean);
        Some(())
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.particles.iter().map(|fleet| of(fleet.weight)).sum::<f64>()
            / self.particles.len() as f64
    }

    /// Systematic resampling: a fleet is copied as many times as its weight, rounded at random.
    fn resample(&mut self, random: &mut Random) {
        let mut copies = Vec::with_capacity(self.particles.len());
        let mut owed = random.unit();
        for fleet in &self.particles {
            owed += fleet.weight;
            copies.extend(std::iter::repeat_n(Particle { weight: 1.0, ..*fleet }, owed as usize));
            owed = owed.fract();
        }
        self.particles = copies;
    }
}
