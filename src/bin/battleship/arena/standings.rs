//! The running totals of a contest.

use std::collections::BTreeMap;

use super::forfeit::{Reason, Side};
use super::referee::Score;
use super::statistics::Histogram;
use super::{Contest, Round};

#[derive(Debug)]
pub struct Standings {
    /// The games that each shooter has played, forfeits included.
    pub games: u64,
    pub defender: String,
    pub shooters: Vec<Standing>,
    /// One for each pair of shooters.
    pub differences: Vec<Difference>,
}

#[derive(Debug)]
pub struct Standing {
    pub name: String,
    /// Those of the games that were played out.
    pub scores: Scores,
    pub forfeits: BTreeMap<(Side, Reason), u64>,
}

/// One shooter's score less an earlier shooter's, in each game that both played out. Pairing
/// cancels the luck that the two share, such as a fleet that is hard to find.
#[derive(Debug)]
pub struct Difference {
    pub shooter: usize,
    pub baseline: usize,
    pub scores: Scores,
}

#[derive(Debug, Default)]
pub struct Scores {
    pub shots: Histogram,
    pub turns: Histogram,
}

impl Scores {
    fn add(&mut self, score: Score) {
        self.shots.add(score.shots);
        self.turns.add(score.turns);
    }
}

impl Standings {
    pub fn new(contest: &Contest) -> Self {
        let standing =
            |name| Standing { name, scores: Scores::default(), forfeits: BTreeMap::new() };
        let against_earlier = |shooter| {
            (0..shooter).map(move |baseline| Difference {
                shooter,
                baseline,
                scores: Scores::default(),
            })
        };
        Self {
            games: 0,
            defender: contest.defender.to_string(),
            shooters: contest.shooters.iter().map(ToString::to_string).map(standing).collect(),
            differences: (0..contest.shooters.len()).flat_map(against_earlier).collect(),
        }
    }

    pub fn add(&mut self, round: &Round) {
        self.games += 1;
        let score = |shooter: usize| round.records[shooter].score();
        for (index, (standing, record)) in self.shooters.iter_mut().zip(&round.records).enumerate()
        {
            standing.name.clone_from(&record.shooter);
            self.defender.clone_from(&record.defender);
            if let Some(score) = score(index) {
                standing.scores.add(score);
            }
            if let Some(forfeit) = &record.forfeit {
                *standing.forfeits.entry((forfeit.side, forfeit.reason)).or_default() += 1;
            }
        }
        for difference in &mut self.differences {
            if let Some((own, baseline)) = score(difference.shooter).zip(score(difference.baseline))
            {
                let (shots, turns) = (own.shots - baseline.shots, own.turns - baseline.turns);
                difference.scores.add(Score { shots, turns });
            }
        }
    }

    /// The games forfeited, by either side and with any shooter.
    pub fn forfeits(&self) -> u64 {
        self.shooters.iter().map(Standing::forfeited).sum()
    }
}

impl Standing {
    pub fn forfeited(&self) -> u64 {
        self.forfeits.values().sum()
    }
}
