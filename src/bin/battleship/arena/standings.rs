//! The running totals of a contest.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::contest::Pairing;
use super::forfeit::{Reason, Side};
use super::referee::Score;
use super::statistics::Histogram;
use super::{Contest, Round, Series};

#[derive(Debug)]
pub struct Standings {
    /// The games that each pairing has played, forfeits included.
    pub games: u64,
    pub pairings: Vec<Standing>,
    /// One for each two pairings that share a player.
    pub differences: Vec<Difference>,
    series: Option<Series>,
}

#[derive(Debug)]
pub struct Standing {
    pub shooter: String,
    pub defender: String,
    /// Those of the games that were played out.
    pub scores: Scores,
    pub forfeits: BTreeMap<(Side, Reason), u64>,
}

/// One pairing's score less an earlier one's, in each game that both played out. This cancels the
/// luck that the two share, such as a fleet that is hard to find.
#[derive(Debug)]
pub struct Difference {
    pub entry: usize,
    pub baseline: usize,
    pub scores: Scores,
}

#[derive(Debug, Default)]
pub struct Scores {
    pub shots: Histogram,
    pub turns: Histogram,
    /// The shots at each place in a series. Only this includes the warm-up.
    pub by_place: BTreeMap<u64, Histogram>,
}

impl Scores {
    fn add(&mut self, game: u64, series: Option<Series>, score: Score) {
        let (number, place) = series.map_or((game, 1), |series| series.locate(game));
        if series.is_some() {
            self.by_place.entry(place).or_default().add(number, score.shots);
        }
        if series.is_none_or(|series| place > series.warm_up) {
            self.shots.add(number, score.shots);
            self.turns.add(number, score.turns);
        }
    }

    /// The mean shots at these places in a series.
    pub fn mean_at(&self, places: RangeInclusive<u64>) -> Option<f64> {
        let all = || self.by_place.range(places.clone()).map(|(_, shots)| shots);
        let games: u64 = all().map(Histogram::len).sum();
        (games > 0).then(|| all().map(Histogram::sum).sum::<f64>() / games as f64)
    }
}

impl Standings {
    pub fn new(contest: &Contest) -> Self {
        let standing = |(shooter, defender): Pairing| Standing {
            shooter: shooter.to_string(),
            defender: defender.to_string(),
            scores: Scores::default(),
            forfeits: BTreeMap::new(),
        };
        let pairings: Vec<Standing> = contest.pairings().map(standing).collect();
        let shooters = contest.shooters.len();
        let against_earlier = |entry: usize| {
            let shares_a_player = move |other: &usize| {
                other % shooters == entry % shooters || other / shooters == entry / shooters
            };
            let baselines = (0..entry).filter(shares_a_player);
            baselines.map(move |baseline| Difference { entry, baseline, scores: Scores::default() })
        };
        let differences = (0..pairings.len()).flat_map(against_earlier).collect();
        Self { games: 0, pairings, differences, series: contest.series }
    }

    pub fn add(&mut self, round: &Round) {
        self.games += 1;
        for (standing, record) in self.pairings.iter_mut().zip(&round.records) {
            standing.shooter.clone_from(&record.shooter);
            standing.defender.clone_from(&record.defender);
            if let Some(score) = record.score() {
                standing.scores.add(round.game, self.series, score);
            }
            if let Some(forfeit) = &record.forfeit {
                *standing.forfeits.entry((forfeit.side, forfeit.reason)).or_default() += 1;
            }
        }
        let score = |entry: usize| round.records[entry].score();
        for Difference { entry, baseline, scores } in &mut self.differences {
            if let Some((own, baseline)) = score(*entry).zip(score(*baseline)) {
                let (shots, turns) = (own.shots - baseline.shots, own.turns - baseline.turns);
                scores.add(round.game, self.series, Score { shots, turns });
            }
        }
    }

    /// The games forfeited, by either side and in any pairing.
    pub fn forfeits(&self) -> u64 {
        self.pairings.iter().map(Standing::forfeited).sum()
    }
}

impl Standing {
    pub fn forfeited(&self) -> u64 {
        self.forfeits.values().sum()
    }
}
