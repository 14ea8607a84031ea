//! What a program is checked for, and what can come of it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, VariantNames};

use super::play::Game;
use super::read::grid;
use crate::text::printable;

/// A finding quotes no more lines than this.
const LONGEST_QUOTE: usize = 60;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumIter,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Check {
    Runs,
    Prompts,
    Placing,
    BadCoordinates,
    Overlaps,
    Boards,
    Calls,
    Truth,
    SunkShips,
    Guesses,
    Ending,
    Dodging,
    Debug,
}

impl Check {
    /// What a program that passes does, and the points for that unless a rubric says otherwise.
    pub fn demand(self) -> (&'static str, f64) {
        match self {
            Self::Runs => ("does not crash, hang or print without end", 10.0),
            Self::Prompts => ("asks about Debug, Evil, each ship and each shot", 5.0),
            Self::Placing => ("takes every legal fleet", 5.0),
            Self::BadCoordinates => ("refuses a bad row or column", 5.0),
            Self::Overlaps => ("refuses a ship that overlaps or runs off the board", 5.0),
            Self::Boards => ("shows the shots and the player's ships, and hides its own", 10.0),
            Self::Calls => ("calls every shot, and rightly on the player's fleet", 10.0),
            Self::Truth => ("never lies about its own fleet", 10.0),
            Self::SunkShips => ("names each ship as it sinks, on both fleets", 10.0),
            Self::Guesses => ("guesses once a turn, and never repeats a guess", 5.0),
            Self::Ending => ("ends when a fleet has sunk, and says who won", 5.0),
            Self::Dodging => ("admits a hit only when it must, if Evil is on", 15.0),
            Self::Debug => ("shows more if Debug is on", 5.0),
        }
    }
}

/// From the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Passed,
    Warning,
    Unclear,
    Failed,
}

/// What one game showed about one check.
#[derive(Debug, Clone)]
pub struct Finding {
    pub check: Check,
    pub verdict: Verdict,
    pub seen: String,
    pub expected: Option<String>,
    /// The lines that were typed up to that point.
    pub input: Option<Vec<String>>,
    /// The dialogue at that point.
    pub transcript: Vec<String>,
}

impl Finding {
    /// A verdict that needs no evidence.
    pub fn bare(check: Check, verdict: Verdict, seen: impl ToString) -> Self {
        let seen = seen.to_string();
        Self { check, verdict, seen, expected: None, input: None, transcript: Vec::new() }
    }

    pub fn passed(check: Check) -> Self {
        Self::bare(check, Verdict::Passed, check.demand().0)
    }

    /// A failure that these steps of a game show.
    pub fn failed(
        check: Check,
        game: &Game,
        steps: Range<usize>,
        seen: impl ToString,
        expected: impl ToString,
    ) -> Self {
        // A crash loses the output that was held back, so any later line may have led to it.
        let typed = if check == Check::Runs { game.typed.len() } else { steps.end - 1 };
        Self {
            expected: Some(expected.to_string()),
            input: Some(game.typed[..typed].to_vec()),
            transcript: transcript(game, steps, matches!(check, Check::Boards | Check::Overlaps)),
            ..Self::bare(check, Verdict::Failed, seen)
        }
    }

    /// The grader cannot follow these steps, from this line on.
    pub fn lost(check: Check, game: &Game, steps: Range<usize>, line: &str) -> Self {
        Self::failed(check, game, steps, "", "").unclear_at(line)
    }

    /// Takes back the accusation, which rests on a line that may have been misread.
    pub fn unclear_at(self, line: &str) -> Self {
        let seen = match line.trim() {
            "" => "the grader lost the thread, since the program printed nothing".to_owned(),
            line => format!("the grader lost the thread at {}", quoted(line)),
        };
        Self { verdict: Verdict::Unclear, seen, expected: None, ..self }
    }

    pub fn doubted(self, line: Option<&str>) -> Self {
        match line {
            Some(line) => self.unclear_at(line),
            None => self,
        }
    }

    pub fn warning(self) -> Self {
        Self { verdict: Verdict::Warning, ..self }
    }
}

pub fn quoted(line: &str) -> String {
    format!("`{}`", printable(line.trim()))
}

/// The steps as a person at the terminal would have seen them, from the prompt before the first.
fn transcript(game: &Game, steps: Range<usize>, shows_boards: bool) -> Vec<String> {
    let before = steps.start.checked_sub(1).map(|step| game.printed[step].split_inclusive('\n'));
    let mut text = before.and_then(Iterator::last).unwrap_or_default().to_owned();
    for step in steps {
        text.extend(step.checked_sub(1).map(|line| format!("{}\n", game.typed[line])));
        let printed = &game.printed[step];
        text += &if shows_boards { printed.clone() } else { grid::prose(printed) };
    }
    let is_shown = |line: &&str| shows_boards || line.contains(char::is_alphabetic);
    let lines: Vec<&str> = text.lines().filter(is_shown).collect();
    let (start, end) = lines.split_at(lines.len().min(LONGEST_QUOTE / 2));
    let gap = end.len().saturating_sub(LONGEST_QUOTE / 2);
    let shown = start.iter().chain((gap > 0).then_some(&"[...]")).chain(&end[gap..]);
    shown.map(|line| printable(line.trim_end())).collect()
}
