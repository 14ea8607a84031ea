//! What a shot saves in the hunt for the unfound ships of one length.
//!
//! Hunting such a ship alone means shooting a lattice, likeliest cell first. A shot now saves the
//! wait for each placement that it covers. If it is on the lattice it also brings every later cell
//! one turn forward, which is why a good shot need not be the likeliest.

use super::super::Tuning;
use super::super::lattice::Lattice;
use crate::ranking::rank_by;
use crate::rules::{Cell, Direction, Grid, Size, Span};

pub struct Hunt {
    pub length: usize,
    /// The expected number of such ships.
    pub ships: f64,
    /// The expected shots to find one, on the best lattice.
    pub shots: f64,
    /// The shots that one at each cell would save.
    pub saved: Grid<f64>,
}

/// The order of the shots on one lattice.
struct Plan {
    lattice: Lattice,
    /// The turn of each lattice cell, from 1, and the chance that the ship outlasts it.
    turns: Grid<(f64, f64)>,
    shots: f64,
}

impl Hunt {
    /// `spans` are the unstruck places for a ship of this length, with their chances.
    pub fn new(size: Size, length: usize, spans: &[(Span, f64)], tuning: &Tuning) -> Self {
        let ships: f64 = spans.iter().map(|(_, chance)| chance).sum();
        let mut heat = Grid::filled(size, 0.0);
        for &(span, chance) in spans {
            span.cells().for_each(|cell| heat[cell] += chance / ships);
        }
        let mut likeliest: Vec<Cell> = size.cells().filter(|&cell| heat[cell] > 0.0).collect();
        rank_by(&mut likeliest, |&at| heat[at]);

        let plans: Vec<Plan> =
            Lattice::all(length).map(|on| Plan::new(on, &likeliest, &heat)).collect();
        let shots = plans.iter().map(|plan| plan.shots).fold(f64::MAX, f64::min);
        let says: Vec<f64> = plans
            .iter()
            .map(|plan| libm::exp((shots - plan.shots) / tuning.indifference))
            .collect();
        let all_says: f64 = says.iter().sum();

        let mut waits = vec![0.0; spans.len()];
        let mut saved = Grid::filled(size, 0.0);
        for (plan, say) in plans.iter().zip(says.iter().map(|say| say / all_says)) {
            if say > tuning.least_say {
                likeliest.iter().for_each(|&cell| saved[cell] += say * plan.turns[cell].1);
                waits
                    .iter_mut()
                    .zip(spans)
                    .for_each(|(wait, &(span, _))| *wait += say * plan.wait(span));
            }
        }
        for (&(span, chance), wait) in spans.iter().zip(waits) {
            span.cells().for_each(|cell| saved[cell] += wait * chance / ships);
        }
        Self { length, ships, shots, saved }
    }
}

impl Plan {
    fn new(lattice: Lattice, likeliest: &[Cell], heat: &Grid<f64>) -> Self {
        let mut turns = Grid::filled(heat.size(), (0.0, 0.0));
        let (mut turn, mut unfound, mut shots) = (0.0, 1.0, 0.0);
        for &cell in likeliest.iter().filter(|&&cell| lattice.contains(cell)) {
            shots += unfound;
            turn += 1.0;
            unfound -= heat[cell];
            turns[cell] = (turn, unfound);
        }
        Self { lattice, turns, shots }
    }

    /// The turn at which a ship on the span would be found.
    fn wait(&self, span: Span) -> f64 {
        let steps = self.lattice.steps_from(span.start(), span.direction() == Direction::South);
        self.turns[Span::at(span.start(), span.direction(), steps + 1).end()].0
    }
}
