//! Chooses a whole volley from one count.
//!
//! The cells are appraised one after another, as single shots are. A placement that the volley
//! already covers needs no more hunting, and a second hit on it tells less than a first, so it
//! counts for less. A wounded ship counts for less too: it can be sunk a few shots a turn while the
//! hunt goes on, whereas a ship that is found last costs whole turns.

use super::Tuning;
use super::appraisal::Appraisal;
use crate::inference::{Budget, Odds, Prior, odds_given};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, Grid, Span};

pub fn choose(
    position: &Position,
    prior: &Prior,
    shots: usize,
    tuning: &Tuning,
    seed: u64,
) -> Option<Vec<Cell>> {
    let odds = odds_given(position, prior, Budget::MOVE, seed).ok()?;
    let random = &mut Random::new(seed, "near ties", position.history().len() as u64);
    let mut volley = Vec::new();
    while volley.len() < shots {
        let left = left_by(&volley, position, &odds, tuning);
        let appraisal = Appraisal::new(position, prior, &left, tuning, random);
        let Some(&cell) = appraisal.shots.first() else { break };
        volley.push(cell);
    }
    Some(volley)
}

/// What a shot at each cell would add to the `others` of its volley, against 1 for a sure hit.
pub fn worth_beside(others: &[Cell], position: &Position, prior: &Prior, odds: &Odds) -> Grid<f64> {
    let (tuning, random) = (&Tuning { near_tie: 0.0, ..Tuning::BEST }, &mut Random::new(0, "", 0));
    let left = (!others.is_empty()).then(|| left_by(others, position, odds, tuning));
    Appraisal::new(position, prior, left.as_ref().unwrap_or(odds), tuning, random).scores
}

/// The odds as the volley's next shot should see them, with each chance scaled by its worth.
fn left_by(volley: &[Cell], position: &Position, odds: &Odds, tuning: &Tuning) -> Odds {
    let is_covered = |span: Span| volley.iter().any(|&cell| span.contains(cell));
    let mut worth = Grid::filled(position.rules().size(), 0.0);
    for &(span, mut chance) in &odds.spans {
        if span.cells().any(|cell| position.fired().contains(cell)) {
            chance *= tuning.volley_wounded;
        }
        if is_covered(span) {
            chance *= tuning.volley_covered;
        }
        span.cells().for_each(|cell| worth[cell] += chance);
    }
    volley.iter().for_each(|&cell| worth[cell] = 0.0);
    let spans = odds.spans.iter().copied().filter(|&(span, _)| !is_covered(span)).collect();
    Odds { layouts: odds.layouts.clone(), probability: worth, spans, fired: odds.fired }
}
