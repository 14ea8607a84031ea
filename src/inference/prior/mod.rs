//! Odds for an opponent to whom some layouts come more readily than others.
//!
//! A layout's weight is the product of its ships' own weights, times a factor if the ships keep
//! apart, plus something more if the whole layout is one that has been seen.

mod draw;
mod mixture;
#[cfg(test)]
mod tests;

pub use draw::{guess_layout, sample_favouring};
pub use mixture::odds_given;

use super::Weights;
use super::estimate::rough_count;
use super::problem::with_problem;
use crate::error::Error;
use crate::position::Position;
use crate::rules::{Fleet, Layout, Rules, Ship, Size, Span, Touch, keep_to};

/// The steps for a rough total, which is then good to a few parts in a hundred.
const ROUGH_WORK: u64 = 2_000_000;

/// How readily an opponent chooses each layout of one board, fleet and touch rule. It never rules
/// out a legal layout.
///
/// ```
/// use evil_battleship::{Layout, Position, Prior};
///
/// let rules = "size=5x5 fleet=S3,P2".parse()?;
/// let favourite = Layout::parse(&rules, "S:A1-A3 P:D5-E5")?;
/// let prior = Prior::learn(&rules, &vec![favourite; 5])?;
///
/// let (position, corner) = (Position::new(rules)?, "A1".parse()?);
/// assert!(position.odds_given(&prior)?.probability(corner) > position.odds()?.probability(corner));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Prior {
    /// What it was made for, unless it suits any rules.
    made_for: Option<(Size, Fleet, Touch)>,
    weights: Option<Weights>,
    spacing: Option<Spacing>,
    /// Each with the weight that it gains.
    remembered: Vec<(Layout, f64)>,
}

/// A liking for, or a dislike of, layouts that keep to a stricter touch rule than they must.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spacing {
    pub touch: Touch,
    /// What such a layout's weight is multiplied by. It must be positive.
    pub factor: f64,
}

impl Prior {
    /// Every layout is as likely, under any rules.
    pub const UNIFORM: Self =
        Self { made_for: None, weights: None, spacing: None, remembered: Vec::new() };

    /// A prior for these rules' board and fleet, in which each span has a positive `favour`.
    pub fn favouring(rules: &Rules, favour: impl Fn(Span) -> f64) -> Self {
        let made_for = Some((rules.size(), *rules.fleet(), rules.touch()));
        Self { made_for, weights: Some(Weights::new(rules, favour)), ..Self::UNIFORM }
    }

    /// The same prior, with a liking for ships that keep apart.
    #[must_use]
    pub(crate) fn with_spacing(self, spacing: Spacing) -> Self {
        Self { spacing: Some(spacing), ..self }
    }

    /// The same prior, with the weight of each of these layouts raised by so much.
    #[must_use]
    pub(crate) fn remembering(self, remembered: Vec<(Layout, f64)>) -> Self {
        Self { remembered, ..self }
    }

    /// The same prior, with each span's weight multiplied by a positive factor.
    #[must_use]
    pub(crate) fn tilted(&self, rules: &Rules, factor: impl Fn(Span) -> f64) -> Self {
        let weights = Weights::new(rules, |span| self.weight_of_span(rules, span) * factor(span));
        Self { weights: Some(weights), ..self.clone() }
    }

    /// Refuses rules whose layouts are not those that it was made for.
    pub(crate) fn check(&self, rules: &Rules) -> Result<&Self, Error> {
        let asked = (rules.size(), *rules.fleet(), rules.touch());
        self.made_for.is_none_or(|it| it == asked).then_some(self).ok_or(Error::OtherRules)
    }

    /// Whether every layout is as likely.
    pub(crate) fn is_uniform(&self) -> bool {
        *self == Self::UNIFORM
    }

    /// The stricter touch rule that it favours, if any.
    pub(crate) fn usual_touch(&self) -> Option<Touch> {
        self.spacing.filter(|spacing| spacing.factor > 1.0).map(|spacing| spacing.touch)
    }

    /// How many whole layouts it remembers.
    pub(crate) fn remembered(&self) -> usize {
        self.remembered.len()
    }

    /// The weight of a layout of the rules, whose ships may come in any order.
    pub(crate) fn weight_of(&self, rules: &Rules, ships: &[Ship]) -> f64 {
        let own: f64 = ships.iter().map(|ship| self.weight_of_span(rules, ship.span())).product();
        let spacing = self.spacing.filter(|spacing| keep_to(spacing.touch, ships));
        let is_it = |layout: &Layout| ships.iter().all(|ship| layout.ships().contains(ship));
        let more = self.remembered.iter().filter(|(layout, _)| is_it(layout)).map(|(_, more)| more);
        own * spacing.map_or(1.0, |spacing| spacing.factor) + more.sum::<f64>()
    }

    /// The weight of one ship on the span.
    pub(crate) fn weight_of_span(&self, rules: &Rules, span: Span) -> f64 {
        self.weights_for(rules).map_or(1.0, |weights| weights.of(span))
    }

    /// About what the ships' own weights add up to, over all the layouts of the rules. `None` if
    /// there are none, or they are too hard to find.
    pub(crate) fn rough_total(&self, rules: &Rules) -> Option<f64> {
        with_problem!(&Position::empty(*rules), |problem| {
            let solutions = rough_count(problem, self.weights_for(rules), ROUGH_WORK)?;
            Some(solutions * problem.letterings() as f64)
        })
    }

    /// Weights that were made for another board or fleet say nothing about this one.
    fn weights_for(&self, rules: &Rules) -> Option<&Weights> {
        self.weights.as_ref().filter(|weights| weights.suit(rules))
    }
}
