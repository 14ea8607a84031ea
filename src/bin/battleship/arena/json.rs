//! The standings, for programs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::contest::Pairing;
use super::standings::{self, Scores, Standing};
use super::statistics::Histogram;
use super::{Contest, Series, Standings};

/// A seed repeats a run only within one version.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize)]
pub struct Report<'a> {
    /// The first pairing's figures stand at the top level, so a run with only one reads simply.
    #[serde(flatten)]
    first: Entry<'a>,
    version: &'static str,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    islands: Option<usize>,
    #[serde(flatten)]
    series: Option<Series>,
    placement: Option<&'static str>,
    seed: u64,
    first_game: u64,
    interrupted: bool,
    shooters: Vec<Entry<'a>>,
    differences: Vec<Difference>,
}

#[derive(Clone, Serialize)]
struct Entry<'a> {
    shooter: String,
    name: &'a str,
    defender: String,
    defender_name: &'a str,
    games: u64,
    completed: u64,
    forfeits: u64,
    forfeit_reasons: Vec<Forfeits>,
    #[serde(flatten)]
    means: Means,
    min: Option<i32>,
    median: Option<f64>,
    max: Option<i32>,
    histogram: &'a BTreeMap<i32, u64>,
}

#[derive(Clone, Serialize)]
struct Forfeits {
    by: &'static str,
    reason: &'static str,
    games: u64,
}

#[derive(Serialize)]
struct Difference {
    entry: usize,
    baseline: usize,
    games: u64,
    #[serde(flatten)]
    means: Means,
    ci95: Option<[f64; 2]>,
}

#[derive(Clone, Serialize)]
struct Means {
    mean: Option<f64>,
    stderr: Option<f64>,
    #[serde(flatten)]
    turns: Option<Turns>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_game: Option<Vec<Place>>,
}

#[derive(Clone, Serialize)]
struct Turns {
    mean_turns: Option<f64>,
    stderr_turns: Option<f64>,
    ci95_turns: Option<[f64; 2]>,
}

/// The games at one place in their series.
#[derive(Clone, Serialize)]
struct Place {
    game: u64,
    games: u64,
    mean: Option<f64>,
    stderr: Option<f64>,
}

impl<'a> Report<'a> {
    pub fn new(contest: &Contest, standings: &'a Standings) -> Self {
        let shooters: Vec<_> = (contest.pairings().zip(&standings.pairings))
            .map(|(pairing, standing)| Entry::new(contest, pairing, standing, standings.games))
            .collect();
        let difference = |standings::Difference { entry, baseline, scores }: &_| Difference {
            entry: entry + 1,
            baseline: baseline + 1,
            games: scores.shots.len(),
            means: Means::new(contest, scores),
            ci95: scores.shots.interval(),
        };
        Self {
            first: shooters[0].clone(),
            version: VERSION,
            rules: contest.rules.to_string(),
            islands: Some(contest.islands).filter(|&islands| islands > 0),
            series: contest.series,
            placement: contest.placement(),
            seed: contest.seed,
            first_game: contest.games.start,
            interrupted: standings.games < contest.len(),
            shooters,
            differences: standings.differences.iter().map(difference).collect(),
        }
    }
}

impl<'a> Entry<'a> {
    fn new(
        contest: &Contest,
        (shooter, defender): Pairing,
        standing: &'a Standing,
        games: u64,
    ) -> Self {
        let shots = &standing.scores.shots;
        let reasons = standing.forfeits.iter().map(|((side, reason), &games)| Forfeits {
            by: side.name(),
            reason: reason.name(),
            games,
        });
        Self {
            shooter: shooter.to_string(),
            name: &standing.shooter,
            defender: defender.to_string(),
            defender_name: &standing.defender,
            games,
            completed: shots.len(),
            forfeits: standing.forfeited(),
            forfeit_reasons: reasons.collect(),
            means: Means::new(contest, &standing.scores),
            min: shots.min(),
            median: shots.median(),
            max: shots.max(),
            histogram: shots.counts(),
        }
    }
}

impl Means {
    fn new(contest: &Contest, Scores { shots, turns, by_place }: &Scores) -> Self {
        let place = |(&game, shots): (_, &Histogram)| Place {
            game,
            games: shots.len(),
            mean: shots.mean(),
            stderr: shots.standard_error(),
        };
        Self {
            mean: shots.mean(),
            stderr: shots.standard_error(),
            turns: contest.is_salvo().then(|| Turns {
                mean_turns: turns.mean(),
                stderr_turns: turns.standard_error(),
                ci95_turns: turns.interval(),
            }),
            by_game: contest.series.map(|_| by_place.iter().map(place).collect()),
        }
    }
}
