//! The running totals of a match.

use std::collections::BTreeMap;

use super::{Match, Played};
use crate::arena::Series;
use crate::arena::forfeit::Reason;
use crate::arena::statistics::{Histogram, share_interval};

#[derive(Debug)]
pub struct Score {
    /// The games played, with the warm-up.
    pub games: u64,
    pub players: [Standing; 2],
    series: Series,
}

#[derive(Debug, Default)]
pub struct Standing {
    pub name: String,
    /// 1 for each game that it won after the warm-up, and 0 for each that it lost.
    pub wins: Histogram,
    /// The shots that it took in those that it won by sinking the fleet.
    pub shots: Histogram,
    pub forfeits: BTreeMap<Reason, u64>,
}

impl Score {
    pub fn new(contest: &Match) -> Self {
        let standing = |player: &_| Standing { name: format!("{player}"), ..Standing::default() };
        Self { games: 0, players: contest.players.each_ref().map(standing), series: contest.series }
    }

    pub fn add(&mut self, Played { game, names, winner, logs, forfeit, .. }: &Played) {
        let (series, place) = self.series.locate(*game);
        self.games += 1;
        for (player, standing) in self.players.iter_mut().enumerate() {
            let has_won = player == *winner;
            standing.name.clone_from(&names[player]);
            if let (Some(forfeit), false) = (forfeit, has_won) {
                *standing.forfeits.entry(forfeit.reason).or_default() += 1;
            }
            if place > self.series.warm_up {
                standing.wins.add(series, has_won.into());
                if has_won && forfeit.is_none() {
                    standing.shots.add(series, logs[player].entries.len() as i32);
                }
            }
        }
    }
}

impl Standing {
    pub fn won(&self) -> u64 {
        self.wins.counts().get(&1).copied().unwrap_or(0)
    }

    /// The 95% interval of its share of wins. Players that learn tie the games of a series together,
    /// so where there are several series it is widened to take in the interval over those.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let [low, high] = share_interval(self.won(), self.wins.len())?;
        let [lower, higher] = self.wins.interval().unwrap_or([low, high]);
        Some([low.min(lower).max(0.0), high.max(higher).min(1.0)])
    }
}
