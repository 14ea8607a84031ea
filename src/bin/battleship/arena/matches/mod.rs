//! Whole games between two players that each place and shoot.

mod entrant;
mod records;
pub mod report;
mod score;
mod table;

use std::ops::Range;

pub use entrant::Entrant;
use evil_battleship::Rules;
pub use records::Records;
pub use score::Score;
pub use table::Played;

use super::schedule::Schedule;
use super::{Series, TimeLimits, contest};
use crate::failure::Failure;
use table::Table;

/// Everything that decides a match's results.
#[derive(Debug)]
pub struct Match {
    pub rules: Rules,
    /// The islands that each game adds to the rules.
    pub islands: usize,
    pub players: [Entrant; 2],
    pub seed: u64,
    /// The numbers of the games to play. The first player shoots first in the odd ones.
    pub games: Range<u64>,
    pub series: Series,
    pub limits: TimeLimits,
}

impl Match {
    /// The number of games to play.
    pub fn len(&self) -> u64 {
        self.games.end - self.games.start
    }

    pub fn rules_for(&self, game: u64) -> Result<Rules, Failure> {
        contest::rules_for(self.rules, self.islands, self.seed, game)
    }

    /// Plays until the games run out or the run is interrupted, and hands each finished one to
    /// `collect` in order. Every bot has ended by the time this returns.
    pub fn run(
        &self,
        threads: usize,
        collect: impl FnMut(Played) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let schedule = Schedule { games: self.games.clone(), series: Some(self.series), threads };
        schedule.run(|| Table::new(self), Table::play, collect)
    }
}
