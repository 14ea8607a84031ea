//! A player's record: puzzle scores, streaks and personal bests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Battle;
use super::wording::{self, counted};
use crate::game::{Level, Mode, Side};
use crate::puzzle::{LESSONS, Puzzle, PuzzleId};
use crate::rules::Preset;
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { what: "record of results", key: "results", latest: 1 };

/// Recording the same game twice changes nothing, so a front end need not know whether it has.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    puzzles: BTreeMap<PuzzleId, PuzzleResult>,
    /// The fewest shots in a win without help, under a level and a preset: `race classic`.
    bests: BTreeMap<String, usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct PuzzleResult {
    /// The shots of the first finished try, which stand whatever comes after.
    first: usize,
    helped: bool,
    /// Whether any try ended on the puzzle's own day.
    on_its_day: bool,
    /// The fewest shots of any try without help.
    best: Option<usize>,
}

/// How a finished game stands in the player's record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standing {
    pub text: String,
    /// What to add to the shared result, so that a retry does not pass for a first try.
    pub postscript: String,
}

impl From<String> for Standing {
    fn from(text: String) -> Self {
        Self { text, postscript: String::new() }
    }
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
    /// The streaks and the count at par, once there is a result.
    pub record: Option<String>,
    /// The personal best at each level.
    pub bests: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleView {
    pub id: String,
    pub title: String,
    /// Its date, difficulty and par.
    pub details: String,
    pub result: Option<String>,
    /// Whether the first try reached par without help.
    pub is_perfect: bool,
}

impl Results {
    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        FORMAT.read(text)
    }

    /// Notes a game that the player has finished on the day of the puzzle `today`, and says how it
    /// stands in the record.
    pub fn record(&mut self, battle: &Battle, today: Option<PuzzleId>) -> Option<Standing> {
        battle.game().winner().filter(|&winner| winner == Side::First)?;
        let (shots, helped) = (battle.game().shots_of(Side::First).len(), battle.save().helped);
        let unhelped = Some(shots).filter(|_| !helped);
        if let Some(Puzzle { id, .. }) = battle.puzzle() {
            let on_its_day = today == Some(id);
            let result =
                self.add(id, PuzzleResult { first: shots, helped, on_its_day, best: unhelped });
            let streak = self.streak(today).filter(|_| on_its_day);
            return match (result.first, result.helped) == (shots, helped) {
                true => streak.map(|days| format!("Your streak: {}.", counted(days, "day")).into()),
                false => Some(Standing {
                    text: format!("Your first score, {}, stands.", result.first),
                    postscript: format!(
                        "\nA later try. The first: {} shots{}.",
                        result.first,
                        wording::help_note(result.helped)
                    ),
                }),
            };
        }
        let Mode::Computer(computer) = battle.setup().mode else { return None };
        let (level, rules) = (Level::of(computer)?, battle.setup().rules);
        // More islands make a shorter game.
        let preset = Preset::of(&rules.without_islands())
            .filter(|_| rules.islands().len() == level.islands(&rules))?;
        let best = self.add_best(format!("{level} {preset}"), unhelped?);
        Some(Standing::from(match shots == best {
            true => "That is your best at this level.".to_owned(),
            false => format!("Your best at this level is {}.", counted(best, "shot")),
        }))
    }

    /// Takes in a record from a backup. Where both have a first score, this one's stands.
    pub fn merge(&mut self, other: Self) {
        for (id, result) in other.puzzles {
            self.add(id, result);
        }
        for (game, shots) in other.bests {
            self.add_best(game, shots);
        }
    }

    fn add(&mut self, id: PuzzleId, new: PuzzleResult) -> PuzzleResult {
        let result = self.puzzles.entry(id).or_insert(new);
        result.on_its_day |= new.on_its_day;
        result.best = result.best.into_iter().chain(new.best).min();
        *result
    }

    fn add_best(&mut self, game: String, shots: usize) -> usize {
        *self.bests.entry(game).and_modify(|best| *best = shots.min(*best)).or_insert(shots)
    }

    /// The puzzles up to `today`, with at most `archived` earlier ones.
    pub fn view(&self, today: Option<PuzzleId>, archived: usize) -> PuzzlesView {
        let lessons = (1..=LESSONS).filter_map(|step| self.puzzle_view(PuzzleId::Lesson(step)));
        let introduction: Vec<PuzzleView> = lessons.collect();
        let dailies = self.puzzles.keys().filter(|id| matches!(id, PuzzleId::Daily(_)));
        let solved: Vec<_> = dailies.filter_map(|&id| self.puzzle_view(id)).collect();
        let unsolved = introduction.iter().find(|lesson| lesson.result.is_none());
        let earlier = (1..today.and_then(number).unwrap_or(0)).rev().take(archived);
        PuzzlesView {
            suggested_lesson: unsolved.filter(|_| solved.is_empty()).cloned(),
            introduction,
            today: today.and_then(|id| self.puzzle_view(id)),
            archive: earlier.filter_map(|it| self.puzzle_view(PuzzleId::Daily(it))).collect(),
            record: (!solved.is_empty()).then(|| {
                let at_par = solved.iter().filter(|puzzle| puzzle.is_perfect).count();
                let streak = counted(self.streak(today).unwrap_or(0), "day");
                let longest = self.puzzles.keys().filter_map(|&it| self.streak(Some(it))).max();
                let (solved, longest) = (solved.len(), longest.unwrap_or(0));
                format!("{solved} solved, {at_par} at par. Streak: {streak}; longest {longest}.")
            }),
            bests: self.bests.iter().filter_map(|(game, &shots)| best_line(game, shots)).collect(),
        }
    }

    pub fn puzzle_view(&self, id: PuzzleId) -> Option<PuzzleView> {
        let (puzzle, result) = (Puzzle::get(id)?, self.puzzles.get(&id));
        let day = id.date().map(|date| format!("{date}, {}, ", puzzle.difficulty()));
        Some(PuzzleView {
            id: id.to_string(),
            title: wording::puzzle_title(id),
            details: format!("{}par {}", day.unwrap_or_default(), puzzle.par),
            result: result.map(|result| {
                let help = wording::help_note(result.helped);
                let better = result.best.filter(|&best| best < result.first || result.helped);
                let better = better.map(|best| format!("; best {best}")).unwrap_or_default();
                format!("{}{help}{better}", counted(result.first, "shot"))
            }),
            is_perfect: result.is_some_and(|result| result.first == puzzle.par && !result.helped),
        })
    }

    /// The run of puzzles solved on their own days, which lasts while today's is still open.
    fn streak(&self, today: Option<PuzzleId>) -> Option<usize> {
        let was_kept =
            |&day: &u32| self.puzzles.get(&PuzzleId::Daily(day)).is_some_and(|it| it.on_its_day);
        let today = today.and_then(number)?;
        Some((1..today).rev().take_while(was_kept).count() + usize::from(was_kept(&today)))
    }
}

fn number(id: PuzzleId) -> Option<u32> {
    match id {
        PuzzleId::Daily(number) => Some(number),
        PuzzleId::Lesson(_) => None,
    }
}

fn best_line(game: &str, shots: usize) -> Option<String> {
    let (level, preset) = game.split_once(' ')?;
    let (level, rules) = (level.parse().ok()?, preset.parse::<Preset>().ok()?.rules());
    let (level, rules) = (wording::level_title(level), wording::rules_title(&rules));
    Some(format!("{level} · {rules}: {}", counted(shots, "shot")))
}
