//! What is to be played, and by whom.

use std::ops::Range;

use evil_battleship::frontend::{Placer, Random};
use evil_battleship::{Defender, Rules, Strategy, Turns};
use serde::Serialize;

use super::{Player, TimeLimits};
use crate::failure::Failure;
use crate::options::add_islands;

/// Everything that decides a run's results.
#[derive(Debug)]
pub struct Contest {
    pub rules: Rules,
    /// The islands that each game adds to the rules.
    pub islands: usize,
    pub shooters: Vec<Player<Strategy>>,
    pub defenders: Vec<Player<Defender>>,
    pub placer: Placer,
    pub seed: u64,
    /// The numbers of the games to play.
    pub games: Range<u64>,
    pub series: Option<Series>,
    pub limits: TimeLimits,
}

/// Games that are played in order, by players that begin knowing nothing and may learn.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Series {
    #[serde(rename = "series")]
    pub length: u64,
    /// How many of the first games the figures leave out.
    pub warm_up: u64,
}

impl Series {
    /// The number of the series that a game is in, and its place there. All three count from 1.
    pub fn locate(self, game: u64) -> (u64, u64) {
        (game.div_ceil(self.length), (game - 1) % self.length + 1)
    }
}

/// One shooter against one defender.
pub type Pairing<'a> = (&'a Player<Strategy>, &'a Player<Defender>);

impl Contest {
    /// The number of games to play.
    pub fn len(&self) -> u64 {
        self.games.end - self.games.start
    }

    /// Every shooter against the first defender, then every shooter against the second, and so on.
    pub fn pairings(&self) -> impl Iterator<Item = Pairing<'_>> {
        let against = |defender| self.shooters.iter().map(move |shooter| (shooter, defender));
        self.defenders.iter().flat_map(against)
    }

    /// The rules of one game, which are the same for all its players.
    pub fn rules_for(&self, game: u64) -> Result<Rules, Failure> {
        rules_for(self.rules, self.islands, self.seed, game)
    }

    /// Whether shots come in volleys, so that turns are counted too.
    pub fn is_salvo(&self) -> bool {
        self.rules.turns() == Turns::Salvo
    }

    /// The placer's name, if a defender has a use for one.
    pub fn placement(&self) -> Option<&'static str> {
        let is_fair = |defender| matches!(defender, &Player::BuiltIn(Defender::Fair));
        self.defenders.iter().any(is_fair).then(|| self.placer.name())
    }
}

/// The rules with so many islands, drawn for this game.
pub fn rules_for(rules: Rules, islands: usize, seed: u64, game: u64) -> Result<Rules, Failure> {
    add_islands(rules, islands, Random::new(seed, "islands", game).bits())
}
