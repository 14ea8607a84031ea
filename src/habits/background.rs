//! What an opponent with no habits would do, against which a habit stands out.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::aspect::HABITS;
use super::people;
use crate::inference::{Budget, odds};
use crate::position::Position;
use crate::rules::{Rules, Span, Touch};

/// Habits are told from whole classes of spans, so rough odds will do on a crowded board.
const BUDGET: Budget = Budget { count_work: 20_000_000, estimate_work: 10_000_000, ..Budget::MOVE };
/// The least chance of a span, as a share of an even one, since an estimate may never meet it.
const FLOOR: f64 = 0.02;

/// Every span that a ship of the fleet could take. The other lists go by their places in this one.
pub struct Background {
    pub spans: Vec<Span>,
    pub places: FxHashMap<Span, usize>,
    /// For each span, the index of its length among the fleet's.
    pub length_indices: Vec<usize>,
    /// The number of ships of each length.
    pub ships: Vec<f64>,
    /// For each of the [`HABITS`], the class of each span.
    pub classes: Vec<Vec<usize>>,
    pub people: Vec<f64>,
    /// Under the rules' own touch rule, and then under each stricter one that leaves room.
    pub baselines: Vec<Baseline>,
}

/// Uniform layouts under one touch rule.
pub struct Baseline {
    pub rules: Rules,
    pub layouts: f64,
    /// How likely each span is, in proportion to the others of its length.
    pub chances: Vec<f64>,
}

impl Background {
    /// `None` if no layout of the rules is found. The last is kept, since every game of a series
    /// asks for it.
    pub fn of(rules: &Rules) -> Option<Arc<Self>> {
        static KEPT: Mutex<Option<(Rules, Option<Arc<Background>>)>> = Mutex::new(None);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(its_rules, _)| its_rules != rules);
        kept.get_or_insert_with(|| (*rules, Self::new(rules).map(Arc::new))).1.clone()
    }

    fn new(rules: &Rules) -> Option<Self> {
        let (size, fleet) = (rules.size(), rules.fleet());
        let (mut spans, mut length_indices, mut ships) = (Vec::new(), Vec::new(), Vec::new());
        for (index, length) in fleet.lengths().enumerate() {
            spans.extend(size.spans(length));
            length_indices.resize(spans.len(), index);
            ships.push(fleet.ships().iter().filter(|it| it.length() == length).count() as f64);
        }
        let classes = HABITS
            .iter()
            .map(|(aspect, _)| spans.iter().map(|&span| aspect.class_of(size, span)).collect());
        let mut background = Self {
            places: spans.iter().copied().zip(0..).collect(),
            classes: classes.collect(),
            people: spans.iter().map(|&span| people::favour(size, span)).collect(),
            baselines: Vec::new(),
            spans,
            length_indices,
            ships,
        };
        let own = background.baseline(rules, rules.touch())?;
        let stricter = rules.touch().stricter().iter();
        let stricter = stricter.filter_map(|&touch| background.baseline(rules, touch));
        let mut baselines: Vec<_> = stricter.filter(|it| it.layouts < own.layouts).collect();
        baselines.insert(0, own);
        background.baselines = baselines;
        Some(background)
    }

    /// Numbers in proportion to these within each length, which add up to 1 for each.
    pub fn shares(&self, weights: impl Iterator<Item = f64>) -> Vec<f64> {
        let (mut shares, mut totals): (Vec<f64>, _) =
            (weights.collect(), vec![0.0; self.ships.len()]);
        shares.iter().zip(&self.length_indices).for_each(|(share, &at)| totals[at] += share);
        shares.iter_mut().zip(&self.length_indices).for_each(|(share, &at)| *share /= totals[at]);
        shares
    }

    fn baseline(&self, rules: &Rules, touch: Touch) -> Option<Baseline> {
        let rules = rules.with_touch(touch)?;
        let odds = odds(&Position::empty(rules), BUDGET, 0).ok()?;
        let mut chances =
            vec![FLOOR * self.ships.len() as f64 / self.spans.len() as f64; self.spans.len()];
        odds.spans.iter().for_each(|(span, chance)| chances[self.places[span]] += chance);
        Some(Baseline { rules, layouts: odds.layouts.approximate(), chances })
    }
}
