//! Where an opponent is slow to look, from where they shot in earlier games.
//!
//! One game's shots say how long a ship would have stayed hidden on every span, and not only on
//! those that were used. Several forecasters, with short and long memories, rank the spans by that.
//! Each can be scored on the games that it did not yet know, as if it had placed the fleet, and the
//! better its record, the likelier it is to place the next. A uniform layout competes with them, and
//! takes over when the opponent cannot be foreseen, or learns to look where the ships hide.

use rustc_hash::FxHashMap;

use crate::inference::{NoLayout, sample, sample_favouring};
use crate::position::Position;
use crate::random::Random;
use crate::ranking::rank_by;
use crate::rules::{Cell, Grid, Layout, Rules, Ship, Span, Touch};

/// The most games that are studied.
pub const MEMORY: usize = 300;
/// For each forecaster, what a game counts for against the one after it.
const FADINGS: [f64; 3] = [0.6, 0.9, 0.99];
/// The latest games on which the forecasters are scored, and how fast those fade.
const SCORED_GAMES: usize = 60;
const RECORD_FADING: f64 = 0.97;
/// A record that is better by 1 makes a forecaster e to this power times as likely to be chosen.
const EAGERNESS: f64 = 3.0;
/// What hiding must gain in a game to be worth it, since it teaches the opponent something.
const TOLL: f64 = 0.15;
/// The record that each forecaster starts with. Most opponents can be foreseen.
const CREDIT: f64 = 1.0;
/// A ship chooses among about one span in so many: the shortest, when it is relied on, or else each.
const CHOOSINESS: f64 = 60.0;
const EVERY_SHIPS_CHOOSINESS: f64 = 100.0;
/// The gain in a game from which the shortest ship is relied on to be the last that is found.
const SURE_GAIN: f64 = 0.22;
/// A shot beside one of so many before it is taken to follow up a hit.
const FOLLOW_UP: usize = 4;
/// The layouts that are drawn to find one in which the shortest ships lie alone.
const DRAWS: usize = 10;

/// A layout for an opponent who shot these cells in each game, in order and the oldest game first.
pub fn hide(rules: &Rules, games: &[&[Cell]], random: &mut Random) -> Result<Layout, NoLayout> {
    let lengths = rules.fleet().lengths();
    let mut all: Vec<_> = lengths.map(|length| Forecasts::new(rules, length, random)).collect();
    let mut records = [CREDIT; FADINGS.len()];
    for (shots, age) in games.iter().zip((0..games.len()).rev()) {
        let (waits, is_scored) = (waits(rules, shots), age < SCORED_GAMES);
        records = records.map(|it| RECORD_FADING * it - if is_scored { TOLL } else { 0.0 });
        for forecasts in &mut all {
            let outcomes = forecasts.outcomes(&waits);
            if is_scored {
                forecasts.score(&outcomes, &mut records);
            }
            forecasts.learn(&outcomes);
        }
    }
    let best = records.into_iter().fold(0.0, f64::max);
    let rivals = (0..).map(Some).zip(records).chain([(None, 0.0)]);
    let says: Vec<_> =
        rivals.map(|(it, record)| (it, libm::exp(EAGERNESS * (record - best)))).collect();
    match random.pick_weighted(&says).flatten() {
        Some(forecaster) => draw(rules, &all, forecaster, random),
        None => sample(&Position::empty(*rules), random),
    }
}

/// A ship beside another is found while that one is being sunk, however well it is hidden.
fn draw(
    rules: &Rules,
    all: &[Forecasts],
    forecaster: usize,
    random: &mut Random,
) -> Result<Layout, NoLayout> {
    let shortest = all.iter().find(|it| it.shortness == 1.0);
    let is_sure = shortest.is_some_and(|it| it.mean_gain(forecaster) >= SURE_GAIN);
    let mut favours = FxHashMap::default();
    for forecasts in all {
        let chances = if is_sure { &forecasts.chances } else { &forecasts.choosy_chances };
        let choices = forecasts.choices(forecaster, chances);
        favours.extend(choices.map(|(index, chance)| (forecasts.spans[index], chance)));
    }
    let is_exposed = |layout: &Layout| {
        let spans = || layout.ships().iter().map(|ship: &Ship| ship.span());
        let mut shortest = spans().filter(|span| span.length() == rules.fleet().shortest());
        shortest.any(|own| spans().any(|other| own != other && own.collides(other, Touch::Corners)))
    };
    let mut layout = sample_favouring(rules, |span| favours[&span], random)?;
    for _ in 1..DRAWS {
        if is_exposed(&layout) {
            layout = sample_favouring(rules, |span| favours[&span], random)?;
        }
    }
    Ok(layout)
}

/// The spans of one length, and how long each forecaster expects each to stay hidden.
struct Forecasts {
    ships: f64,
    /// The shortest ship's length, as a share of this one.
    shortness: f64,
    spans: Vec<Span>,
    by_forecaster: [Vec<f64>; FADINGS.len()],
    /// What each forecaster has gained for one ship, and the games that this was in. Both fade.
    gains: [f64; FADINGS.len()],
    games: f64,
    /// The chance of choosing a span by its rank, when the game will wait for the shortest ship.
    /// The others would only draw shots to the same cells, so the longer they are the less they care.
    chances: Vec<f64>,
    /// The same when any ship may be the last, and all are choosy.
    choosy_chances: Vec<f64>,
}

impl Forecasts {
    /// Before any game, spans that few others cross are expected to last longest.
    fn new(rules: &Rules, length: usize, random: &mut Random) -> Self {
        let spans: Vec<Span> = rules.size().spans(length).collect();
        let mut crossings = Grid::filled(rules.size(), 0.0);
        spans.iter().flat_map(|span| span.cells()).for_each(|cell| crossings[cell] += 1.0);
        let guess = |span: &Span| {
            let crossed = span.cells().map(|cell| crossings[cell]).sum::<f64>();
            0.1 * random.unit() - crossed / (2 * length * length) as f64
        };
        let guesses: Vec<f64> = spans.iter().map(guess).collect();

        let shortness = rules.fleet().shortest() as f64 / length as f64;
        let ships = rules.fleet().ships().iter().filter(|it| it.length() == length).count() as f64;
        Self {
            ships,
            shortness,
            by_forecaster: FADINGS.map(|_| guesses.clone()),
            gains: [0.0; FADINGS.len()],
            games: 0.0,
            chances: chances_by_rank(spans.len(), CHOOSINESS * shortness * shortness * shortness),
            choosy_chances: chances_by_rank(spans.len(), EVERY_SHIPS_CHOOSINESS),
            spans,
        }
    }

    fn mean_gain(&self, forecaster: usize) -> f64 {
        self.gains[forecaster] / self.games.max(1.0)
    }

    /// How much better each span would have been than the mean of them all.
    fn outcomes(&self, waits: &Grid<f64>) -> Vec<f64> {
        let outcome = |span: &Span| span.cells().map(|cell| waits[cell]).fold(f64::MAX, f64::min);
        let outcomes: Vec<f64> = self.spans.iter().map(outcome).collect();
        let mean = outcomes.iter().sum::<f64>() / outcomes.len() as f64;
        outcomes.into_iter().map(|outcome| outcome - mean).collect()
    }

    fn score(&mut self, outcomes: &[f64], records: &mut [f64]) {
        self.games = RECORD_FADING * self.games + 1.0;
        for (forecaster, record) in records.iter_mut().enumerate() {
            let choices = self.choices(forecaster, &self.chances);
            let gain: f64 = choices.map(|(index, chance)| chance * outcomes[index]).sum();
            self.gains[forecaster] = RECORD_FADING * self.gains[forecaster] + gain;
            *record += self.ships * gain;
        }
    }

    fn learn(&mut self, outcomes: &[f64]) {
        for (forecast, fading) in self.by_forecaster.iter_mut().zip(FADINGS) {
            forecast.iter_mut().zip(outcomes).for_each(|(sum, new)| *sum = fading * *sum + new);
        }
    }

    /// Each span's index, with the chance that this forecaster would choose it.
    fn choices(&self, forecaster: usize, chances: &[f64]) -> impl Iterator<Item = (usize, f64)> {
        let mut indices: Vec<usize> = (0..self.spans.len()).collect();
        rank_by(&mut indices, |&index| self.by_forecaster[forecaster][index]);
        indices.into_iter().zip(chances.iter().copied())
    }
}

fn chances_by_rank(spans: usize, choosiness: f64) -> Vec<f64> {
    // On a small board a steeper fall would leave one span, which is soon learnt.
    let fall = (choosiness / spans as f64).min(0.5);
    let weights = (0..spans).map(|rank| libm::exp(-fall * rank as f64));
    let total: f64 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}

/// What the wait for each cell's shot was worth to a ship there, where half the board's shots are
/// worth 1. A game waits only for its last ship, so a long wait is worth more than its length.
fn waits(rules: &Rules, shots: &[Cell]) -> Grid<f64> {
    let (size, area) = (rules.size(), rules.size().area() as f64);
    let worth = |shots: f64| (2.0 * shots / area) * (2.0 * shots / area).sqrt();
    // A cell that was never shot would have had its turn a little after the end.
    let end = shots.len() as f64 + 0.15 * (area - shots.len() as f64);
    let mut waits = Grid::filled(size, worth(end));
    for (index, &cell) in shots.iter().enumerate() {
        let recent = &shots[index.saturating_sub(FOLLOW_UP)..index];
        // A follow-up says where our ships lay. The hunt would have come to its cell some time later.
        let is_follow_up = size.neighbours(cell).any(|beside| recent.contains(&beside));
        waits[cell] = worth(if is_follow_up { (index as f64 + end) / 2.0 } else { index as f64 });
    }
    waits
}
