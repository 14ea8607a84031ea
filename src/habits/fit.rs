//! The habits that best account for a run of layouts.
//!
//! It starts from people's weights, as far as they predict these layouts better than even ones do.
//! Then, a few times over, it finds the [aspect](super::aspect) in which the ships stray furthest
//! from the weights so far, and multiplies each class's weights by what that [skew](super::skew) is
//! trusted to be.

use super::aspect::{Aspect, HABITS, Scope};
use super::background::{Background, Baseline};
use super::skew::{Count, Skew};
use crate::rules::{Layout, Span, keep_to};

/// The odds, before any game, that an opponent places as people do rather than evenly.
const PEOPLE_ODDS: f64 = 4.0;
const MOST_HABITS: usize = 5;
/// A skew that is trusted less than this is left out.
pub const LEAST_TRUST: f64 = 0.3;

pub struct Fit {
    /// The logarithm of how much likelier the layouts are with these habits than with none.
    pub position: f64,
    /// How far the opponent is taken to place as people do, from 0 to 1.
    pub like_people: f64,
    /// For each span.
    pub favours: Vec<f64>,
    /// The strongest first.
    pub leanings: Vec<Leaning>,
}

/// The class that stands out most in one habit.
pub struct Leaning {
    pub aspect: Aspect,
    pub scope: Scope,
    /// A span of the class.
    pub example: Span,
    pub count: Count,
    /// The ships that could have been in it.
    pub ships: f64,
    pub trust: f64,
}

impl Fit {
    pub fn of(background: &Background, layouts: &[Layout]) -> Self {
        let ships = layouts.iter().flat_map(Layout::ships);
        let seen: Vec<usize> = ships.map(|ship| background.places[&ship.span()]).collect();
        let (baseline, spacing_position) = likeliest_baseline(background, layouts);
        let shares_under = |favours: &[f64]| {
            background.shares(baseline.chances.iter().zip(favours).map(|(a, b)| a * b))
        };

        let even = background.shares(baseline.chances.iter().copied());
        let usual = shares_under(&background.people);
        let gain: f64 = seen.iter().map(|&span| libm::log(usual[span] / even[span])).sum();
        let log_odds = gain + libm::log(PEOPLE_ODDS);
        let like_people = 1.0 / (1.0 + libm::exp(-log_odds));
        let either = log_odds.max(0.0) + libm::log1p(libm::exp(-log_odds.abs()));
        let mut fit = Self {
            position: spacing_position + either - libm::log1p(PEOPLE_ODDS),
            like_people,
            favours: background.people.iter().map(|&it| libm::pow(it, like_people)).collect(),
            leanings: Vec::new(),
        };
        while fit.leanings.len() < MOST_HABITS {
            let shares = shares_under(&fit.favours);
            let tallies = (0..HABITS.len()).map(|it| Tally::of(background, it, &seen, &shares));
            let best = tallies.max_by(|a, b| a.skew.position.total_cmp(&b.skew.position));
            let Some(best) = best.filter(|it| it.skew.trust() >= LEAST_TRUST) else { break };
            fit.add(background, &best);
        }
        fit
    }

    fn add(&mut self, background: &Background, tally: &Tally) {
        let Tally { habit, counts, classes, slots, skew } = tally;
        let factors: Vec<f64> = counts.chunks(*classes).flat_map(|set| skew.factors(set)).collect();
        self.favours.iter_mut().zip(slots).for_each(|(favour, &slot)| *favour *= factors[slot]);
        self.position += skew.position;

        let surprise = |slot: usize| counts[slot].seen * libm::log(factors[slot]);
        let spans = slots.iter().zip(&background.spans);
        let striking = spans.max_by(|a, b| surprise(*a.0).total_cmp(&surprise(*b.0)));
        self.leanings.extend(striking.map(|(&slot, &example)| Leaning {
            aspect: HABITS[*habit].0,
            scope: HABITS[*habit].1,
            example,
            count: counts[slot],
            ships: counts[slot - slot % classes..][..*classes].iter().map(|it| it.seen).sum(),
            trust: skew.trust(),
        }));
    }
}

/// The ships in each class of one habit.
struct Tally {
    habit: usize,
    /// One set of classes, or one for each length.
    counts: Vec<Count>,
    classes: usize,
    /// Where each span is counted.
    slots: Vec<usize>,
    skew: Skew,
}

impl Tally {
    fn of(background: &Background, habit: usize, seen: &[usize], shares: &[f64]) -> Self {
        let Background { length_indices, ships, .. } = background;
        let classes = background.classes[habit].iter().max().map_or(1, |last| last + 1);
        let (sets, stride) = match HABITS[habit].1 {
            Scope::Fleet => (1, 0),
            Scope::Length => (ships.len(), classes),
        };
        let slots = background.classes[habit].iter().zip(length_indices);
        let slots: Vec<usize> = slots.map(|(class, length)| length * stride + class).collect();
        let mut counts = vec![Count::default(); sets * classes];
        let layouts = seen.len() as f64 / ships.iter().sum::<f64>();
        for ((&slot, &length), share) in slots.iter().zip(length_indices).zip(shares) {
            counts[slot].expected += layouts * ships[length] * share;
        }
        seen.iter().for_each(|&span| counts[slots[span]].seen += 1.0);
        Self { habit, skew: Skew::of(&counts, classes), counts, classes, slots }
    }
}

/// How many layouts keep to the baseline's touch rule and how many do not, if `share` should.
pub fn spacing_counts(baseline: &Baseline, share: f64, layouts: &[Layout]) -> [Count; 2] {
    let apart = layouts.iter().filter(|it| keep_to(baseline.rules.touch(), it.ships())).count();
    let (apart, all) = (apart as f64, layouts.len() as f64);
    let count = |seen, share: f64| Count { seen, expected: all * share };
    [count(apart, share), count(all - apart, 1.0 - share)]
}

/// The baseline that most of the layouts keep to, since keeping apart pushes ships outwards by
/// itself; and the position for any habit of spacing.
fn likeliest_baseline<'a>(background: &'a Background, layouts: &[Layout]) -> (&'a Baseline, f64) {
    let own = &background.baselines[0];
    let rivals = background.baselines[1..].iter().map(|baseline| {
        let counts = spacing_counts(baseline, baseline.layouts / own.layouts, layouts);
        let mostly = counts[0].seen > counts[1].seen;
        (if mostly { baseline } else { own }, Skew::of(&counts, counts.len()).position)
    });
    rivals.fold((own, 0.0), |best, rival| if rival.1 > best.1.max(1.0) { rival } else { best })
}
