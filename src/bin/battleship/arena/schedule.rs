//! Shares games out among threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::{Series, interrupt};
use crate::failure::Failure;

/// As much as a main thread has, so that a player which works in `play` works here.
const STACK_BYTES: usize = 8 << 20;

/// A game's number, and how it went.
type Played<T> = Result<(u64, T), Failure>;

pub struct Schedule {
    pub games: Range<u64>,
    pub series: Option<Series>,
    pub threads: usize,
}

impl Schedule {
    /// Plays until the games run out or the run is interrupted, and hands each finished one to
    /// `collect` in order of number.
    ///
    /// `seat` makes players that know nothing, for each thread or each series. `play` gives `None`
    /// if the run was interrupted first. All the players are dropped by the time this returns.
    pub fn run<Players, T: Send>(
        &self,
        seat: impl Fn() -> Players + Sync,
        play: impl Fn(&mut Players, u64) -> Result<Option<T>, Failure> + Sync,
        collect: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        // The players' own parallel counts join this pool, so `threads` bounds the whole run.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
        let pool = pool.stack_size(STACK_BYTES).build()?;
        let (unplayed, seat, play) = (Mutex::new(self.games.clone()), &seat, &play);
        let (sender, played) = mpsc::channel();
        let work = move || -> Option<()> {
            let mut players = None;
            loop {
                let games = self.take_series(&mut *unplayed.lock().ok()?)?;
                // The last series' programs end, and may save their work, before the next start.
                players.take_if(|_| self.series.is_some());
                let players = players.get_or_insert_with(seat);
                for game in games {
                    let outcome = play(players, game).transpose()?;
                    if outcome.is_err() || self.games.contains(&game) {
                        sender.send(outcome.map(|outcome| (game, outcome))).ok()?;
                    }
                }
            }
        };
        thread::scope(|scope| {
            scope.spawn(move || pool.broadcast(|_| work()));
            collect_in_order(played, self.games.start, collect).inspect_err(|_| interrupt::raise())
        })
    }

    /// The next games for one thread. A series is played from its start, even if the run is not.
    fn take_series(&self, unplayed: &mut Range<u64>) -> Option<Range<u64>> {
        let game = unplayed.next().filter(|_| !interrupt::is_raised())?;
        let Some(series) = self.series else { return Some(game..game + 1) };
        let first = game - (series.locate(game).1 - 1);
        unplayed.start = first.saturating_add(series.length).min(unplayed.end);
        Some(first..unplayed.start)
    }
}

fn collect_in_order<T>(
    played: Receiver<Played<T>>,
    mut due: u64,
    mut collect: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut early = BTreeMap::new();
    for outcome in played {
        early.extend([outcome?]);
        while let Some(outcome) = early.remove(&due) {
            collect(outcome)?;
            due += 1;
        }
    }
    // An interruption leaves gaps, and the games beyond them count too.
    early.into_values().try_for_each(collect)
}
