//! A table in which a layout has more entries the likelier it is.

use std::mem::take;

use super::{Entry, Table, indices};
use crate::inference::{Odds, Prior};
use crate::position::Position;

/// The entries for each layout on the mean, unless that would make more than so many.
const COPIES: usize = 4;
const MOST_ENTRIES: usize = 2_000;
/// The table stands for the odds while no cell's share of it is further than this from its chance.
const TOLERANCE: f64 = 0.1;

impl Table {
    /// The table with each entry repeated in proportion to its weight, or dropped. `None` if that
    /// does not stand for the weighted odds, as when a cross-section lacks the layouts that matter.
    pub fn weighted(mut self, position: &Position, prior: &Prior, odds: &Odds) -> Option<Self> {
        let rules = position.rules();
        let weight = |berths: &[u16]| {
            let ships: Vec<_> =
                berths.iter().map(|&it| self.berths[usize::from(it)].ship).collect();
            prior.weight_of(rules, &ships)
        };
        let weights: Vec<f64> =
            take(&mut self.fleets).chunks(rules.fleet().ships().len()).map(weight).collect();
        let wanted = (COPIES * weights.len()).min(MOST_ENTRIES.max(weights.len()));
        let scale = wanted as f64 / weights.iter().sum::<f64>();
        let (mut owed, mut shares) = (0.5, vec![0.0; self.cells.len()]);
        let (entries, owners) = (take(&mut self.entries), take(&mut self.owners));
        for ((entry, owners), weight) in
            entries.iter().zip(owners.chunks(shares.len().max(1))).zip(weights)
        {
            owed += weight * scale;
            for _ in 0..owed as usize {
                self.entries.push(Entry { id: self.entries.len(), ..*entry });
                self.owners.extend(owners);
            }
            indices(entry.cells).for_each(|cell| shares[cell] += owed.floor() / wanted as f64);
            owed = owed.fract();
        }
        self.symmetries.truncate(1);
        let is_near =
            |(&cell, share): (_, f64)| (share - odds.probability[cell]).abs() <= TOLERANCE;
        self.cells.iter().zip(shares).all(is_near).then_some(self)
    }
}
