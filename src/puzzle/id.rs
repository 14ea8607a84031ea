//! What a puzzle is called, and which day it belongs to.

use std::fmt;
use std::str::FromStr;

use chrono::{Days, NaiveDate};

use crate::message::{Message, messages};

/// The number of the last daily puzzle.
pub const LAST: u32 = 3_668;
/// The puzzles of the introduction.
pub const LESSONS: u8 = 3;

/// The day of puzzle 1, which is a Tuesday.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();

/// The name of a puzzle: `intro-1` or `25`. It means the same puzzle for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PuzzleId {
    /// A step of the introduction, from 1 to [`LESSONS`].
    Lesson(u8),
    /// The puzzle of a day, from 1 to [`LAST`].
    Daily(u32),
}

/// Some text names no puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no puzzle `{}`; give a number from 1 to {LAST}, or intro-1 to intro-{LESSONS}",
    .0.escape_debug()
)]
pub struct UnknownPuzzle(pub(crate) String);

messages! {
    enum PuzzleMessage in puzzle {
        Unknown { text: String, last: String, lessons: usize },
    }
}

impl From<UnknownPuzzle> for Message {
    fn from(UnknownPuzzle(text): UnknownPuzzle) -> Self {
        let (text, last) = (text.escape_debug().collect(), LAST.to_string());
        PuzzleMessage::Unknown { text, last, lessons: LESSONS.into() }.into()
    }
}

impl PuzzleId {
    /// The puzzle of the day that is so many days after 1970-01-01, if that day has one.
    pub fn of_day(days: i64) -> Option<Self> {
        let number = days.checked_sub(i64::from(FIRST_DAY.to_epoch_days()) - 1)?;
        Self::Daily(number.try_into().ok()?).if_known()
    }

    /// The day of a daily puzzle.
    pub fn date(self) -> Option<NaiveDate> {
        let Self::Daily(number) = self.if_known()? else { return None };
        FIRST_DAY.checked_add_days(Days::new(u64::from(number) - 1))
    }

    /// The number of a daily puzzle.
    pub fn number(self) -> Option<u32> {
        let Self::Daily(number) = self else { return None };
        Some(number)
    }

    /// The step of the introduction that follows this one.
    pub fn next_lesson(self) -> Option<Self> {
        let Self::Lesson(step) = self else { return None };
        Self::Lesson(step.checked_add(1)?).if_known()
    }

    /// Whether it is a daily puzzle whose day lies no more than `grace` days before `today`.
    pub(crate) fn is_due(self, today: Option<Self>, grace: u32) -> bool {
        let days = self.number().zip(today.and_then(Self::number));
        days.is_some_and(|(own, today)| today <= own.saturating_add(grace))
    }

    pub(super) fn if_known(self) -> Option<Self> {
        matches!(self, Self::Lesson(1..=LESSONS) | Self::Daily(1..=LAST)).then_some(self)
    }
}

crate::rules::as_text::serde_as_text!(PuzzleId);

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson(step) => write!(f, "intro-{step}"),
            Self::Daily(number) => write!(f, "{number}"),
        }
    }
}

impl FromStr for PuzzleId {
    type Err = UnknownPuzzle;

    fn from_str(text: &str) -> Result<Self, UnknownPuzzle> {
        let id = match text.strip_prefix("intro-") {
            Some(step) => step.parse().map(Self::Lesson),
            None => text.parse().map(Self::Daily),
        };
        id.ok().and_then(Self::if_known).ok_or_else(|| UnknownPuzzle(text.to_owned()))
    }
}
