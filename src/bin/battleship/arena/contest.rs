//! A run of games, shared out among threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use evil_battleship::players::{Defender, Placer, Shooter};
use evil_battleship::random::Random;
use evil_battleship::{Rules, Turns};

use super::referee::Referee;
use super::{Player, Round, TimeLimits, interrupt};
use crate::failure::Failure;
use crate::options::add_islands;

/// As much as a main thread has, so that a player which works in `play` works here.
const STACK_BYTES: usize = 8 << 20;

/// Everything that decides a run's results.
#[derive(Debug)]
pub struct Contest {
    pub rules: Rules,
    /// The islands that each game adds to the rules.
    pub islands: usize,
    pub shooters: Vec<Player<Shooter>>,
    pub defender: Player<Defender>,
    pub placer: Placer,
    pub seed: u64,
    /// The numbers of the games to play.
    pub games: Range<u64>,
    pub limits: TimeLimits,
}

type Played = Result<Round, Failure>;

impl Contest {
    /// The number of games to play.
    pub fn len(&self) -> u64 {
        self.games.end - self.games.start
    }

    /// The rules of one game, which are the same for all its players.
    pub fn rules_for(&self, game: u64) -> Result<Rules, Failure> {
        add_islands(self.rules, self.islands, Random::new(self.seed, "islands", game).bits())
    }

    /// Whether shots come in volleys, so that turns are counted too.
    pub fn is_salvo(&self) -> bool {
        self.rules.turns() == Turns::Salvo
    }

    /// The placer's name, if the defender has a use for one.
    pub fn placement(&self) -> Option<&'static str> {
        matches!(self.defender, Player::BuiltIn(Defender::Fair)).then(|| self.placer.name())
    }

    /// Plays until the games run out or the run is interrupted, and hands each finished round to
    /// `collect` in order of game number. Every bot has ended by the time this returns.
    pub fn run(
        &self,
        threads: usize,
        collect: impl FnMut(Round) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        // The players' own parallel counts join this pool, so `threads` bounds the whole run.
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?;
        let unplayed = Mutex::new(self.games.clone());
        let (sender, played) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || pool.broadcast(|_| self.work(&unplayed, &sender)));
            collect_in_order(played, self.games.start, collect).inspect_err(|_| interrupt::raise())
        })
    }

    fn work(&self, unplayed: &Mutex<Range<u64>>, played: &Sender<Played>) {
        let mut referee = Referee::new(self);
        let next_game = || unplayed.lock().ok()?.next().filter(|_| !interrupt::is_raised());
        while let Some(round) = next_game().and_then(|game| referee.play_round(game).transpose()) {
            if played.send(round).is_err() {
                return;
            }
        }
    }
}

fn collect_in_order(
    played: Receiver<Played>,
    mut due: u64,
    mut collect: impl FnMut(Round) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut early = BTreeMap::new();
    for round in played {
        let round = round?;
        early.insert(round.game, round);
        while let Some(round) = early.remove(&due) {
            collect(round)?;
            due += 1;
        }
    }
    // An interruption leaves gaps, and the games beyond them count too.
    early.into_values().try_for_each(collect)
}
