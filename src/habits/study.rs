//! From an opponent's past layouts to a prior for the next, and the habits that are clear.

use super::aspect::{Scope, Whereabouts};
use super::background::Background;
use super::fit::{Fit, Leaning, spacing_counts};
use super::history::History;
use super::people;
use super::repeats::Repeats;
use super::skew::{Count, Skew};
use crate::inference::{Prior, Spacing};
use crate::message::messages;
use crate::rules::{Layout, Rules, Touch};

/// A change of habit must make the layouts this much likelier, as a logarithm, to be believed.
const CHANGE_COST: f64 = 5.0;
/// A habit is named from this trust up.
const WORTH_SAYING: f64 = 0.9;
/// The most that keeping apart can multiply or divide a layout's weight by.
const SPACING_RANGE: f64 = 1e5;

messages! {
    /// Something that an opponent clearly tends to do.
    pub enum Habit in habit {
        Changed { games: usize },
        Repeats { is_turned: bool, games: usize, studied: usize },
        Spacing { is_apart: bool, touch: Touch, games: usize, studied: usize },
        LikePeople,
        Shy,
        PutsShips { place: Whereabouts, seen: usize, ships: usize, expected: usize },
        PutsLength { length: usize, place: Whereabouts, seen: usize, ships: usize, expected: usize },
    }
}

/// What some past layouts say about the next.
#[derive(Debug, Clone, PartialEq)]
pub struct Study {
    pub prior: Prior,
    /// The layouts that it rests on.
    pub games: usize,
    pub habits: Vec<Habit>,
}

impl Study {
    /// The most layouts that are studied. Older ones are passed over.
    pub const MEMORY: usize = 100;

    /// Studies an opponent's layouts, oldest first. Those that break the rules are passed over.
    pub fn of(rules: &Rules, layouts: &[Layout]) -> Self {
        Self::of_history(History::of_layouts(&rules.without_islands(), layouts))
    }

    pub(super) fn of_history(mut history: History) -> Self {
        let (rules, games) = (&{ *history.rules() }, history.len());
        let Some(background) = (games > 0).then(|| Background::of(rules)).flatten() else {
            return Self { prior: people::prior(rules), games, habits: Vec::new() };
        };
        if history.has_guesses() {
            history.guess_again(&background);
        }
        // A layout that comes back says nothing new about where the ships of the next new one lie.
        let mut repeats = Repeats::among(rules, &history.layouts());
        let invented = history.loose_guesses();
        repeats.chances.retain(|(layout, _)| !invented.contains(&layout));
        let (mut fit, current) = since_last_change(&background, &repeats.distinct);
        let shyness = history.heed_our_shots(&background, &mut fit.favours);
        let prior = Prior::favouring(rules, |span| fit.favours[background.places[&span]]);

        let mut study = Self { prior, games, habits: Vec::new() };
        if shyness.is_some_and(|it| it.trust >= WORTH_SAYING && it.is_shy()) {
            study.habits.push(Habit::Shy);
        }
        if current.len() < repeats.distinct.len() {
            study.habits.push(Habit::Changed { games: current.len() });
        }
        let total = study.add_spacing(&background, current);
        study.add_repeats(repeats.chances, total.unwrap_or(background.baselines[0].layouts));
        for (count, is_turned) in [(repeats.exact, false), (repeats.turned, true)] {
            if count > 0 {
                study.habits.push(Habit::Repeats { is_turned, games: count, studied: games });
            }
        }
        let clear = fit.leanings.iter().filter(|leaning| leaning.trust >= WORTH_SAYING);
        study.habits.extend(clear.map(|leaning| habit_of(rules, leaning)));
        if fit.leanings.is_empty() && fit.like_people >= 1.0 - (1.0 - WORTH_SAYING) / 4.0 {
            study.habits.push(Habit::LikePeople);
        }
        study
    }

    /// Makes layouts keep apart as often as these did, if the ships' own weights do not see to that.
    /// Gives about what the weights of all layouts then add up to.
    fn add_spacing(&mut self, background: &Background, layouts: &[Layout]) -> Option<f64> {
        let total = self.prior.rough_total(&background.baselines[0].rules)?;
        let rivals = background.baselines[1..].iter().filter_map(|baseline| {
            let share =
                Some(self.prior.rough_total(&baseline.rules)? / total).filter(|&it| it < 1.0)?;
            let counts = spacing_counts(baseline, share, layouts);
            Some((Skew::of(&counts, counts.len()), counts, baseline.rules.touch(), share))
        });
        let best = rivals.max_by(|one, other| one.0.position.total_cmp(&other.0.position));
        // It doubles the time of a count, so it must be well trusted.
        let Some((skew, counts, touch, share)) = best.filter(|it| it.0.trust() > 0.5) else {
            return Some(total);
        };
        let factors: Vec<f64> = skew.factors(&counts).collect();
        let factor = (factors[0] / factors[1]).clamp(1.0 / SPACING_RANGE, SPACING_RANGE);
        self.prior = std::mem::take(&mut self.prior).with_spacing(Spacing { touch, factor });
        if skew.trust() >= WORTH_SAYING {
            let is_apart = factor > 1.0;
            let games = counts[usize::from(!is_apart)].seen as usize;
            self.habits.push(Habit::Spacing { is_apart, touch, games, studied: layouts.len() });
        }
        Some(total * (1.0 + (factor - 1.0) * share))
    }

    /// Gives the layouts these chances, beside new ones whose weights add up to `total`.
    fn add_repeats(&mut self, mut chances: Vec<(Layout, f64)>, total: f64) {
        let new = 1.0 - chances.iter().map(|(_, chance)| chance).sum::<f64>();
        chances.iter_mut().for_each(|(_, chance)| *chance *= total / new);
        self.prior = std::mem::take(&mut self.prior).remembering(chances);
    }
}

/// The layouts since the opponent last changed habit, with their fit. A change is found where two
/// fits account for the layouts much better than one does.
fn since_last_change<'a>(background: &Background, layouts: &'a [Layout]) -> (Fit, &'a [Layout]) {
    let whole = Fit::of(background, layouts);
    // Just when an old change came matters little, so the ages that are tried grow further apart.
    let ages = std::iter::successors(Some(1), |age| Some(age + 1 + age / 4));
    let splits = ages.take_while(|&age| age < layouts.len()).map(|age| {
        let (before, since) = layouts.split_at(layouts.len() - age);
        (Fit::of(background, before).position + Fit::of(background, since).position, since)
    });
    match splits.max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((position, since)) if position > whole.position + CHANGE_COST => {
            since_last_change(background, since)
        }
        _ => (whole, layouts),
    }
}

fn habit_of(rules: &Rules, leaning: &Leaning) -> Habit {
    let Leaning { aspect, scope, example, count: Count { seen, expected }, ships, .. } = *leaning;
    let [seen, ships, expected] = [seen, ships, expected].map(|count| count.round() as usize);
    let (length, place) = (example.length(), aspect.whereabouts(rules.size(), example));
    match scope {
        Scope::Fleet => Habit::PutsShips { place, seen, ships, expected },
        Scope::Length => Habit::PutsLength { length, place, seen, ships, expected },
    }
}
