//! Shares a contest's games out among threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::referee::Referee;
use super::{Contest, Round, interrupt};
use crate::failure::Failure;

/// As much as a main thread has, so that a player which works in `play` works here.
const STACK_BYTES: usize = 8 << 20;

type Played = Result<Round, Failure>;

impl Contest {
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

    fn work(&self, unplayed: &Mutex<Range<u64>>, played: &Sender<Played>) -> Option<()> {
        let mut referees = Vec::new();
        loop {
            let games = self.take_series(&mut *unplayed.lock().ok()?)?;
            if referees.is_empty() || self.series.is_some() {
                // The last series' programs end, and may save their work, before the next start.
                referees.clear();
                referees.extend(self.pairings().map(|pairing| Referee::new(self, pairing)));
            }
            for game in games {
                let round = self.play_round(game, &mut referees).transpose()?;
                if round.is_err() || self.games.contains(&game) {
                    played.send(round).ok()?;
                }
            }
        }
    }

    /// The next games for one thread. A series is played from its start, even if the run is not.
    fn take_series(&self, unplayed: &mut Range<u64>) -> Option<Range<u64>> {
        let game = unplayed.next().filter(|_| !interrupt::is_raised())?;
        let Some(series) = self.series else { return Some(game..game + 1) };
        let first = game - (series.locate(game).1 - 1);
        unplayed.start = first.saturating_add(series.length).min(unplayed.end);
        Some(first..unplayed.start)
    }

    /// Plays the game with every pairing. `None` if the run was interrupted first.
    fn play_round(&self, game: u64, referees: &mut [Referee]) -> Result<Option<Round>, Failure> {
        let rules = self.rules_for(game)?;
        let records = referees.iter_mut().map(|referee| referee.play(game, rules));
        let records: Option<_> = records.collect::<Result<_, _>>()?;
        Ok(records.map(|records| Round { game, rules, records }))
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
