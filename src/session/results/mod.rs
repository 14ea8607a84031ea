//! A player's record: the ladder's stars, puzzle scores, streaks and personal bests.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::ladder::LadderMessage;
use super::menu::{game_title, level_title, puzzle_title};
use super::{Battle, Stars};
use crate::game::{LadderStage, Level};
use crate::message::{Message, messages};
use crate::puzzle::{LESSONS, Puzzle, PuzzleId};
use crate::rules::Preset;
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "results", latest: 2 };

messages! {
    enum ResultsMessage in results {
        Streak { days: usize },
        FirstStands { over: usize },
        FirstHadHelp { over: usize },
        LaterTry { over: usize, helped: bool },
        IsBest,
        BestIs { shots: usize },
        Best { game: Message, shots: usize },
        Record { solved: usize, at_par: usize, streak: usize, longest: usize },
        Daily { date: NaiveDate, difficulty: &'static str, par: Message },
        Par { misses: usize },
        Score { over: usize, helped: bool },
        Bettered { score: Message, over: usize },
    }
}
use ResultsMessage as Say;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    puzzles: BTreeMap<PuzzleId, PuzzleResult>,
    /// The fewest shots in a win without help, under a level and a preset: `race classic`.
    bests: BTreeMap<String, usize>,
    /// The puzzles that have been begun and not finished since, and whether with help. Format 1
    /// lacks it.
    #[serde(default)]
    tries: BTreeMap<PuzzleId, bool>,
    /// The most stars of any win, under the number of each stage that has been won. Format 1 lacks it.
    #[serde(default)]
    stars: BTreeMap<String, usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct PuzzleResult {
    /// The shots of the first finished try, which stand whatever comes after.
    first: usize,
    helped: bool,
    /// Whether it counts towards a streak.
    on_its_day: bool,
    /// The fewest shots of any try without help.
    best: Option<usize>,
}

/// Something that the player has done, and that the record keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// A puzzle has been begun, or its solution read.
    Tried {
        puzzle: PuzzleId,
        helped: bool,
    },
    Solved {
        puzzle: PuzzleId,
        shots: usize,
        helped: bool,
        begun_on_time: bool,
    },
    /// A level has been won without help.
    Won {
        level: Level,
        preset: Preset,
        shots: usize,
    },
    /// A stage of the ladder has been won.
    Cleared {
        stage: LadderStage,
        stars: usize,
    },
}

/// How a finished game stands in the player's record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standing {
    pub text: Message,
    /// A line to add to the shared result, so that it does not pass for a better one than it is.
    pub postscript: Option<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzlesView {
    pub introduction: Vec<PuzzleView>,
    /// The introduction's next step, for someone who has solved no daily puzzle.
    pub suggested_lesson: Option<PuzzleView>,
    pub today: Option<PuzzleView>,
    /// Earlier days' puzzles, newest first.
    pub archive: Vec<PuzzleView>,
    /// The days in a row, up to today or yesterday, whose puzzles were solved in time.
    pub streak: usize,
    /// The streaks and the count at par, once there is a result.
    pub record: Option<Message>,
    /// The personal best at each level.
    pub bests: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleView {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub id: PuzzleId,
    pub title: Message,
    /// Its date, difficulty and par.
    pub details: Message,
    /// Its par alone.
    pub par: Message,
    pub result: Option<Message>,
    /// What the first try earned.
    pub stars: Option<Stars>,
}

impl Results {
    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        FORMAT.read(text)
    }

    /// Notes what the player has just done, on the day of the puzzle `today`.
    pub fn record(&mut self, outcome: Outcome, today: Option<PuzzleId>) {
        match outcome {
            Outcome::Tried { puzzle, helped } => *self.tries.entry(puzzle).or_default() |= helped,
            Outcome::Won { level, preset, shots } => self.add_best(best_key(level, preset), shots),
            Outcome::Cleared { stage, stars } => self.add_stars(stage.to_string(), stars),
            Outcome::Solved { puzzle, shots, helped, begun_on_time } => {
                let helped = self.tries.remove(&puzzle).unwrap_or(false) || helped;
                // A try that was begun in time may run past midnight.
                let on_its_day = puzzle.is_due(today, begun_on_time.into());
                let best = (!helped).then_some(shots);
                self.add(puzzle, PuzzleResult { first: shots, helped, on_its_day, best });
            }
        }
    }

    /// Whether a new try at the puzzle would start with more than its rules.
    pub(super) fn has_open_try(&self, puzzle: PuzzleId) -> bool {
        self.tries.contains_key(&puzzle)
    }

    pub(super) fn stars_at(&self, stage: LadderStage) -> usize {
        self.stars.get(&stage.to_string()).copied().unwrap_or(0)
    }

    /// How a finished game of the player's own stands today.
    pub fn standing(&self, battle: &Battle, today: Option<PuzzleId>) -> Option<Standing> {
        let (text, postscript) = match battle.outcome()? {
            Outcome::Tried { .. } => return None,
            Outcome::Cleared { stage, stars } => {
                let stars = Some(self.stars_at(stage)).filter(|&best| best > stars)?;
                let text = LadderMessage::Best { stars }.into();
                return Some(Standing { text, postscript: None });
            }
            Outcome::Won { level, preset, shots } => {
                let best = *self.bests.get(&best_key(level, preset))?;
                (if shots <= best { Say::IsBest } else { Say::BestIs { shots: best } }, None)
            }
            Outcome::Solved { puzzle, shots, helped, .. } => {
                let PuzzleResult { first, helped: had_help, .. } = *self.puzzles.get(&puzzle)?;
                let over = first.saturating_sub(Puzzle::get(puzzle)?.par);
                if (first, had_help) == (shots, helped) {
                    let streak = self.streak(today?.number()?);
                    let is_part = puzzle.number().is_some_and(|day| streak.contains(&day));
                    (is_part.then_some(Say::Streak { days: streak.len() })?, None)
                } else if first == shots && had_help {
                    (Say::FirstHadHelp { over }, Some(Say::FirstHadHelp { over }))
                } else {
                    (Say::FirstStands { over }, Some(Say::LaterTry { over, helped: had_help }))
                }
            }
        };
        Some(Standing { text: text.into(), postscript: postscript.map(Message::from) })
    }

    /// Takes in a record from a backup. Where both have a first score, this one's stands.
    pub fn merge(&mut self, other: Self) {
        for (puzzle, helped) in other.tries {
            if !self.puzzles.contains_key(&puzzle) {
                self.record(Outcome::Tried { puzzle, helped }, None);
            }
        }
        other.puzzles.into_iter().for_each(|(id, result)| self.add(id, result));
        other.bests.into_iter().for_each(|(game, shots)| self.add_best(game, shots));
        other.stars.into_iter().for_each(|(stage, stars)| self.add_stars(stage, stars));
    }

    fn add(&mut self, id: PuzzleId, new: PuzzleResult) {
        let result = self.puzzles.entry(id).or_insert(new);
        result.on_its_day |= new.on_its_day;
        result.best = result.best.into_iter().chain(new.best).min();
    }

    fn add_best(&mut self, game: String, shots: usize) {
        self.bests.entry(game).and_modify(|best| *best = shots.min(*best)).or_insert(shots);
    }

    fn add_stars(&mut self, stage: String, stars: usize) {
        let most = self.stars.entry(stage).or_insert(stars);
        *most = stars.max(*most);
    }

    /// The puzzles up to `today`, with at most `archived` earlier ones.
    pub fn view(&self, today: Option<PuzzleId>, archived: usize) -> PuzzlesView {
        let lessons = (1..=LESSONS).filter_map(|step| self.puzzle_view(PuzzleId::Lesson(step)));
        let introduction: Vec<PuzzleView> = lessons.collect();
        let days = || self.puzzles.keys().filter_map(|id| id.number());
        let solved: Vec<_> =
            days().filter_map(|it| self.puzzle_view(PuzzleId::Daily(it))).collect();
        let unsolved = introduction.iter().find(|lesson| lesson.result.is_none());
        let day = today.and_then(PuzzleId::number);
        let earlier = (1..day.unwrap_or(0)).rev().take(archived);
        let streaks = days().map(|it| self.streak(it.min(day.unwrap_or(it))).len());
        let streak = day.map_or(0, |day| self.streak(day).len());
        let is_perfect = |stars: &&Stars| stars.earned == stars.most;
        let record = streaks.max().map(|longest| Say::Record {
            solved: solved.len(),
            at_par: solved.iter().filter_map(|it| it.stars.as_ref()).filter(is_perfect).count(),
            streak,
            longest,
        });
        PuzzlesView {
            suggested_lesson: unsolved.filter(|_| solved.is_empty()).cloned(),
            introduction,
            today: today.and_then(|id| self.puzzle_view(id)),
            archive: earlier.filter_map(|it| self.puzzle_view(PuzzleId::Daily(it))).collect(),
            streak,
            record: record.map(Message::from),
            bests: self.bests.iter().filter_map(|(game, &shots)| best_line(game, shots)).collect(),
        }
    }

    pub fn puzzle_view(&self, id: PuzzleId) -> Option<PuzzleView> {
        let (puzzle, result) = (Puzzle::get(id)?, self.puzzles.get(&id));
        let (difficulty, par) = (puzzle.difficulty(), Say::Par { misses: puzzle.par_misses() });
        let details =
            id.date().map(|date| Say::Daily { date, difficulty, par: par.clone().into() });
        let over = |shots: usize| shots.saturating_sub(puzzle.par);
        Some(PuzzleView {
            id,
            title: puzzle_title(id),
            details: details.unwrap_or(par.clone()).into(),
            par: par.into(),
            result: result.map(|&PuzzleResult { first, helped, best, .. }| {
                let score = Say::Score { over: over(first), helped }.into();
                match best.filter(|&best| best < first || helped) {
                    Some(best) => Say::Bettered { score, over: over(best) }.into(),
                    None => score,
                }
            }),
            stars: result.map(|it| Stars::new(puzzle.stars(it.first, it.helped))),
        })
    }

    /// The run of days whose puzzles were solved in time. It lasts while today's is still open.
    fn streak(&self, today: u32) -> std::ops::Range<u32> {
        let was_kept =
            |&day: &u32| self.puzzles.get(&PuzzleId::Daily(day)).is_some_and(|it| it.on_its_day);
        let first = (1..today).rev().take_while(was_kept).last().unwrap_or(today);
        first..today.saturating_add(was_kept(&today).into())
    }
}

fn best_key(level: Level, preset: Preset) -> String {
    format!("{level} {preset}")
}

fn best_line(key: &str, shots: usize) -> Option<Message> {
    let (level, preset) = key.split_once(' ')?;
    let game =
        game_title(level_title(level.parse().ok()?), &preset.parse::<Preset>().ok()?.rules());
    Some(Say::Best { game, shots }.into())
}
