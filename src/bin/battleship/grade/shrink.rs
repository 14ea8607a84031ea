//! Finding the shortest input that repeats a failure.

use std::thread;
use std::time::{Duration, Instant};

use evil_battleship::Cell;

use super::check::{Check, Finding};
use super::run::End;
use super::{Game, Stop, Subject, battle};

/// Many programs seed their chance with the time in seconds, so only a later run can differ.
const NEW_SEED: Duration = Duration::from_millis(1100);
/// The runs in which a shorter input must repeat a failure.
const CONFIRMATIONS: usize = 2;
/// The most inputs to try for one failure, and the moves whose time they may take.
const MOST_TRIES: usize = 200;
const MOVES_IN_TIME: u32 = 2;

pub struct Shrinker<'a> {
    subject: &'a Subject,
    /// When the games were over.
    since: Instant,
}

impl<'a> Shrinker<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, since: Instant::now() }
    }

    /// The one to show of a check's findings, which come shortest first.
    pub fn simplest(&self, findings: &[&Finding]) -> Result<Option<Finding>, Stop> {
        let (Some(&shortest), Some(&longest)) = (findings.first(), findings.last()) else {
            return Ok(None);
        };
        if let Some(end) = shortest.end.filter(|end| end.is_sudden()) {
            return self.reach(shortest, end).map(Some);
        }
        if !shortest.is_failure() || shots_in(shortest).is_empty() {
            return Ok(Some(shortest.clone()));
        }
        thread::sleep(NEW_SEED.saturating_sub(self.since.elapsed()));
        for finding in [shortest, longest] {
            let again = self.try_shots(finding, shots_in(finding))?;
            if !again.iter().any(|it| (it.lines, &it.seen) == (finding.lines, &finding.seen)) {
                // A short input showed it by luck, and a long one is the likeliest to again.
                return Ok(Some(Finding { is_by_chance: true, ..longest.clone() }));
            }
        }
        self.drop_shots(shortest.clone()).map(Some)
    }

    /// Leaves out ever smaller runs of shots, for as long as the failure stays.
    fn drop_shots(&self, mut best: Finding) -> Result<Finding, Stop> {
        let (started, time) =
            (Instant::now(), self.subject.move_time.saturating_mul(MOVES_IN_TIME));
        let (mut size, mut from) = (shots_in(&best).len() / 2, 0);
        for _ in (0..MOST_TRIES).take_while(|_| started.elapsed() < time) {
            let shots = shots_in(&best);
            if from + size > shots.len() {
                (size, from) = ((size / 2).min(shots.len()), 0);
            }
            if size == 0 {
                break;
            }
            match self.confirm(&best, &[&shots[..from], &shots[from + size..]].concat())? {
                Some(shorter) => best = shorter,
                None => from += size,
            }
        }
        Ok(best)
    }

    fn confirm(&self, finding: &Finding, shots: &[Cell]) -> Result<Option<Finding>, Stop> {
        let first = |_| Ok::<_, Stop>(self.try_shots(finding, shots)?.into_iter().next());
        let runs = (0..CONFIRMATIONS).map(first);
        let repeats: Option<Vec<Finding>> = runs.collect::<Result<_, _>>()?;
        Ok(repeats.into_iter().flatten().max_by_key(|it| it.lines))
    }

    /// The failures of the same check that these shots bring out.
    fn try_shots(&self, finding: &Finding, shots: &[Cell]) -> Result<Vec<Finding>, Stop> {
        let game = Game::play(self.subject, finding.script.starting_with(shots))?;
        let mut found = battle::judge(&game);
        if finding.check == Check::Dodging && !game.script.is_evil {
            // This fault was found over all the games, and no fewer shots would show it.
            let is_same =
                shots == shots_in(finding) && game.transcript.opening_misses() >= shots.len();
            found.extend(is_same.then(|| finding.clone()));
        }
        let is_alike = |it: &Finding| it.check == finding.check && it.is_failure();
        found.retain(|it| is_alike(it) && shots_in(it).len() <= shots.len());
        Ok(found)
    }

    /// A program that dies loses what it had not flushed, so it may have read more than was seen.
    fn reach(&self, finding: &Finding, end: End) -> Result<Finding, Stop> {
        let (mut low, mut high) = (finding.lines, finding.script.lines().count());
        let mut lines = low;
        while low < high {
            match self.subject.run(finding.script.lines().take(lines))?.end == end {
                true => high = lines,
                false => low = lines + 1,
            }
            lines = low.midpoint(high);
        }
        Ok(Finding { lines: low, ..finding.clone() })
    }
}

fn shots_in(Finding { script, lines, .. }: &Finding) -> &[Cell] {
    &script.shots[..lines.saturating_sub(script.opening.len()).min(script.shots.len())]
}
