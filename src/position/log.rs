//! Answers as they were reported, and the one strict form in which they are stored and linked.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::{Entry, EntryError, MARK_KEYWORD, Position, Sequence};
use crate::rules::as_text::serde_as_text;
use crate::rules::{Cell, Rules, Shot, Turns};

const RULES_KEYWORD: &str = "rules";
const ISLAND_KEYWORD: &str = "island";
const VOLLEY_KEYWORD: &str = "volley";

/// Reported answers. People slip, so they may not all be true: only a [`Position`] is checked.
///
/// A log prints as, and parses from, one strict form. [`Position::from_log`] reads the many forms
/// in which people write one.
///
/// ```
/// use evil_battleship::{Log, Position};
///
/// let log: Log = "rules size=1x3 fleet=P2\nA2 miss".parse()?;
/// assert_eq!(log.entries.len(), 1);
/// assert!(Position::try_from(&log).is_err()); // The Patrol Boat must cover A2.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Log {
    /// The rules of the game.
    pub rules: Rules,
    /// The entries, oldest first.
    pub entries: Vec<Entry>,
}

/// Text that is not in a log's strict form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the shot log cannot be read")]
pub struct ParseLogError {
    pub(crate) line: usize,
}

impl Log {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, entries: Vec::new() }
    }

    /// Shots with no return fire, so that under Salvo each volley has one for every ship.
    pub fn of_shots(rules: Rules, shots: &[Shot]) -> Self {
        Self { rules, entries: shots.chunks(rules.full_volley()).flat_map(Entry::volley).collect() }
    }

    /// Adds the entries that it does not have yet.
    pub(crate) fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let mut seen: FxHashSet<Entry> = self.entries.iter().copied().collect();
        self.entries.extend(entries.into_iter().filter(|&entry| seen.insert(entry)));
    }

    /// The position if every entry is taken at its word, whether or not a layout gives them.
    pub(crate) fn assume_true(&self) -> Result<Position, EntryError> {
        let mut position = Position::empty(self.rules);
        self.entries.iter().try_for_each(|&entry| position.enter(entry))?;
        Ok(position)
    }

    /// Adds a line of the strict form, other than the first.
    fn read_line(&mut self, line: &str, starts_volley: bool) -> Option<()> {
        let (word, rest) = line.split_once(' ')?;
        if word == ISLAND_KEYWORD {
            let islands = self.rules.islands().iter().chain([rest.parse::<Cell>().ok()?]);
            self.rules = self.rules.with_islands(islands.collect()).ok()?;
            return Some(());
        }
        let (shot, sequence) = match word {
            MARK_KEYWORD => (rest, Sequence::Unordered),
            _ if starts_volley || self.rules.turns() != Turns::Salvo => (line, Sequence::InOrder),
            _ => (line, Sequence::SameVolley),
        };
        let (cell, answer) = shot.split_once(' ')?;
        let shot = Shot { cell: cell.parse().ok()?, answer: answer.parse().ok()? };
        Position::empty(self.rules).record_unchecked(shot).ok()?;
        self.entries.push(Entry { shot, sequence });
        Some(())
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{RULES_KEYWORD} {}", self.rules.without_islands())?;
        for island in self.rules.islands().iter() {
            writeln!(f, "{ISLAND_KEYWORD} {island}")?;
        }
        for entry in &self.entries {
            if self.rules.turns() == Turns::Salvo && entry.sequence == Sequence::InOrder {
                writeln!(f, "{VOLLEY_KEYWORD}")?;
            }
            writeln!(f, "{entry}")?;
        }
        Ok(())
    }
}

impl FromStr for Log {
    type Err = ParseLogError;

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, ParseLogError> {
        let mut lines = text.lines().zip(1..);
        let rules = lines.next().and_then(|(it, _)| it.strip_prefix(RULES_KEYWORD)?.parse().ok());
        let mut log = Self::new(rules.ok_or(ParseLogError { line: 1 })?);
        let mut starts_volley = false;
        for (text, line) in lines {
            if text != VOLLEY_KEYWORD {
                log.read_line(text, starts_volley).ok_or(ParseLogError { line })?;
            }
            starts_volley = text == VOLLEY_KEYWORD;
        }
        Ok(log)
    }
}

serde_as_text!(Log);

#[cfg(test)]
mod tests {
    use super::*;

    const SALVO: &str = "rules size=5x5 fleet=S3,P2 touch=any reveal=cells turns=salvo\n\
        island C3\nmark E5 miss\nvolley\nA1 hit\nA2 sunk P A1-A2\nvolley\nB1 miss\n";

    #[test]
    fn islands_marks_and_volleys_survive_text_and_a_position() {
        let log: Log = SALVO.parse().unwrap();
        let sequences: Vec<Sequence> = log.entries.iter().map(|entry| entry.sequence).collect();
        use Sequence::{InOrder, SameVolley, Unordered};
        assert_eq!(sequences, [Unordered, InOrder, SameVolley, InOrder]);
        assert_eq!(log.to_string(), SALVO);
        assert_eq!(log.assume_true().unwrap().log(), log);
    }

    #[test]
    fn anything_but_the_strict_form_is_refused_with_its_line() {
        for (text, line) in [
            ("A1 miss", 1),
            ("rules classic\nMy game", 2),
            ("rules classic\nA1 miss\nK1 miss", 3),
            ("rules classic\nA1 sunk Z", 2),
            ("rules classic\nisland K1", 2),
        ] {
            assert_eq!(text.parse::<Log>(), Err(ParseLogError { line }), "{text}");
        }
    }
}
