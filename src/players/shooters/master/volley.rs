//! Chooses a whole volley from one count.
//!
//! The cells are appraised one after another, as single shots are. A placement that the volley
//! already covers needs no more hunting, and a second hit on it tells less than a first, so it
//! counts for less. A wounded ship counts for less too: it can be sunk a few shots a turn while the
//! hunt goes on, whereas a ship that is found last costs whole turns.

use super::appraisal::Appraisal;
use crate::inference::{Budget, Evidence, Odds, odds};
use crate::random::Random;
use crate::rules::{Cell, Grid, Span};

/// What a hit on a wounded ship is worth, against 1 for finding a ship.
const WOUNDED: f64 = 0.85;
/// The share of its worth that a placement keeps once the volley covers it.
const COVERED: f64 = 0.65;

/// Up to so many cells that may hold a ship. `None` if no layout is known to fit the evidence.
pub fn choose(evidence: &Evidence, shots: usize, seed: u64) -> Option<Vec<Cell>> {
    let odds = odds(evidence, Budget::MOVE, seed).ok()?;
    let random = &mut Random::new(seed, "near ties", evidence.shots().len() as u64);
    let mut volley = Vec::new();
    while volley.len() < shots {
        let appraisal = Appraisal::new(evidence, &left_by(&volley, evidence, &odds), random);
        let Some(&cell) = appraisal.shots.first() else { break };
        volley.push(cell);
    }
    Some(volley)
}

/// The odds as the volley's next shot should see them, with each chance scaled by its worth.
fn left_by(volley: &[Cell], evidence: &Evidence, odds: &Odds) -> Odds {
    let is_covered = |span: Span| volley.iter().any(|&cell| span.contains(cell));
    let mut worth = Grid::filled(evidence.rules().size(), 0.0);
    for &(span, mut chance) in &odds.spans {
        if span.cells().any(|cell| evidence.fired().contains(cell)) {
            chance *= WOUNDED;
        }
        if is_covered(span) {
            chance *= COVERED;
        }
        span.cells().for_each(|cell| worth[cell] += chance);
    }
    volley.iter().for_each(|&cell| worth[cell] = 0.0);
    let spans = odds.spans.iter().copied().filter(|&(span, _)| !is_covered(span)).collect();
    Odds { layouts: odds.layouts.clone(), probability: worth, spans }
}
