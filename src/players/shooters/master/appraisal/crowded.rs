//! Scores shots on a crowded board, in misses saved over the rest of the game.
//!
//! The weights are a least-squares fit to how games went after exploratory shots, as
//! `docs/strength.md` describes. Each term is a chance, or a sum over the spans that cover the cell
//! weighted by their chances.

use super::afloat::{Afloat, surroundings};
use crate::rules::{Cell, Direction, Grid, Touch};

/// The chance `p` of a hit.
const CHANCE: f64 = 0.22;
/// `-p ln p`: a likelier cell is better, but by less and less.
const SURPRISE: f64 = 0.95;
/// How near the cell is to being its span's likeliest. If it is not, a better shot would find it.
const PROMINENCE: f64 = 0.47;
/// The span's share of the cell's chance. A hit that could be many ships tells more.
const CONCENTRATION: f64 = -0.30;
/// The hit would sink the ship.
const SINKING: f64 = 0.14;
/// The span is of the shortest ships still unfound, which are the hardest to find later.
const SHORTEST: f64 = 0.20;
/// The cell lies beside such a span, so that finding the ship would have cleared it for free.
const BESIDE_SHORTEST: f64 = -0.10;
/// The squared chances around the span: likely cells beside it will soon settle it anyway.
const LIKELY_SURROUNDINGS: f64 = -0.16;
/// How much more the spans reach out from the cell one way than the other. A hit then shows the way.
const ONE_WAY: f64 = 0.05;

pub fn scores(afloat: &Afloat, touch: Touch) -> Grid<f64> {
    let chance = &afloat.chance;
    let is_live = |cell: &Cell| chance.get(*cell).is_some_and(|&chance| chance > 0.0);
    let shortest = afloat.unfound.first().map(|(span, _)| span.length());
    let mut scores = Grid::filled(chance.size(), 0.0);
    let mut east_over_south = Grid::filled(chance.size(), 0.0);

    for &(span, weight) in afloat.unfound.iter().chain(&afloat.wounded) {
        let cells = || span.cells().filter(is_live);
        let mut shared = if cells().count() == 1 { SINKING } else { 0.0 };
        let is_shortest = Some(span.length()) == shortest;
        if is_shortest {
            shared += SHORTEST;
        }
        for beside in surroundings(span).filter(is_live).filter(|_| touch != Touch::Any) {
            shared += LIKELY_SURROUNDINGS * chance[beside] * chance[beside];
            if is_shortest {
                scores[beside] += BESIDE_SHORTEST * weight;
            }
        }
        let likeliest = cells().map(|cell| chance[cell]).fold(0.0, f64::max);
        let eastward = if span.direction() == Direction::East { weight } else { -weight };
        for cell in cells() {
            let own = PROMINENCE * chance[cell] / likeliest + CONCENTRATION * weight / chance[cell];
            scores[cell] += weight * (shared + own);
            let sides = u8::from(cell != span.start()) + u8::from(cell != span.end());
            east_over_south[cell] += eastward * f64::from(sides);
        }
    }
    for cell in chance.size().cells().filter(is_live) {
        scores[cell] += chance[cell] * (CHANCE - SURPRISE * libm::log(chance[cell]))
            + ONE_WAY * east_over_south[cell].abs();
    }
    scores
}
