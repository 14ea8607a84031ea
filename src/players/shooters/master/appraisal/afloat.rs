//! Where the ships afloat may lie.

use crate::inference::Odds;
use crate::position::Position;
use crate::rules::{Cell, Grid, Span};

/// The spans that have an open cell, with their chances.
pub struct Afloat {
    /// The spans without a hit, shortest first.
    pub unfound: Vec<(Span, f64)>,
    pub wounded: Vec<(Span, f64)>,
    /// The chance of a hit on each cell, which is none on a cell already shot.
    pub chance: Grid<f64>,
}

impl Afloat {
    pub fn new(position: &Position, odds: &Odds) -> Self {
        let is_open = |cell| !position.fired().contains(cell);
        let mut spans = odds.spans.clone();
        spans.retain(|(span, _)| span.cells().any(is_open));
        spans.sort_by_key(|&(span, _)| (span.length(), span));
        let merged = (spans.chunk_by(|one, other| one.0 == other.0))
            .map(|same| (same[0].0, same.iter().map(|(_, chance)| chance).sum()));
        let (unfound, wounded) =
            merged.partition(|(span, _): &(Span, f64)| span.cells().all(is_open));
        let chance_at = |cell| if is_open(cell) { odds.probability[cell] } else { 0.0 };
        Self { unfound, wounded, chance: Grid::from_fn(position.rules().size(), chance_at) }
    }

    /// Leans halfway from uniform layouts to fleets that were placed longest ship first.
    ///
    /// Uniform layouts push a long ship to the edge, where the water that it keeps clear costs the
    /// others less room. Someone who places it first gives the others no such thought.
    pub fn hedge_for_placing_in_turn(&mut self, lean: f64) {
        let is_live = |cell: &Cell| self.chance.get(*cell).is_some_and(|&chance| chance > 0.0);
        let (mut hedged, mut shorter_ships) = (self.chance.clone(), 0.0);
        for spans in self.unfound.chunk_by_mut(|one, other| one.0.length() == other.0.length()) {
            let leant = |&(span, chance): &(Span, f64)| {
                let kept_clear = surroundings(span).filter(is_live).count() as f64;
                chance * libm::exp(lean * shorter_ships * kept_clear)
            };
            let leaning: Vec<f64> = spans.iter().map(leant).collect();
            let ships: f64 = spans.iter().map(|(_, chance)| chance).sum();
            let scale = ships / leaning.iter().sum::<f64>();
            for ((span, chance), leaning) in spans.iter_mut().zip(leaning) {
                span.cells().for_each(|cell| hedged[cell] += leaning * scale - *chance);
                *chance = leaning * scale;
            }
            shorter_ships += ships;
        }
        self.chance = hedged;
    }
}

/// The cells that touch the span, corners included.
fn surroundings(span: Span) -> impl Iterator<Item = Cell> {
    let (start, end) = (span.start(), span.end());
    let cols = start.col().saturating_sub(1)..=end.col() + 1;
    (start.row().saturating_sub(1)..=end.row() + 1)
        .flat_map(move |row| cols.clone().filter_map(move |col| Cell::new(row, col)))
        .filter(move |&cell| !span.contains(cell))
}
