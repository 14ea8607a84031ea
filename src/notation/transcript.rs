//! What a file says, and the way to write it down again.

use std::fmt;

use super::line::{Line, normalise};
use super::{Excerpt, LineFault, MAX_INPUT_BYTES, ReadError, grid, log, rules_line};
use crate::inference::{Evidence, EvidenceError};
use crate::rules::{Rules, RulesSpec, Shot};

/// Starts a line of a log that has no place in the order of shots.
pub(super) const MARK_KEYWORD: &str = "mark";

/// Whether an entry has a place in the order of shots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sequence {
    /// A shot of a log: it came after the entries before it.
    InOrder,
    /// A later shot of a volley: it was named before the entry before it was answered.
    SameVolley,
    /// A mark on a grid: it came at some time before every shot in order.
    Unordered,
}

/// One answer that a person reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The cell and what was said about it.
    pub shot: Shot,
    /// Whether its place among the entries means anything.
    pub sequence: Sequence,
}

impl Entry {
    /// Adds the entry to the evidence, as a shot or as a mark.
    pub fn add_to(self, evidence: &mut Evidence) -> Result<(), EvidenceError> {
        match self.sequence {
            Sequence::InOrder | Sequence::SameVolley => evidence.record(self.shot),
            Sequence::Unordered => evidence.mark(self.shot),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sequence {
            Sequence::InOrder | Sequence::SameVolley => self.shot.fmt(f),
            Sequence::Unordered => write!(f, "{MARK_KEYWORD} {}", self.shot),
        }
    }
}

/// A shot log or a grid that has been read. Its answers are on the board and name ships of the
/// fleet, but may not all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transcript {
    /// The rules in force.
    pub rules: Rules,
    /// Each answer, with the line that gave it.
    pub entries: Vec<(Entry, Excerpt)>,
    /// The lines of text that were passed over, for a front end to mention.
    pub titles: Vec<Excerpt>,
    /// Whether it was a grid with its letters along the top.
    pub letters_on_top: bool,
}

impl Transcript {
    /// Reads a shot log, a grid, or a grid and then shots. `overrides` win over its rules line.
    pub fn read(text: &str, overrides: RulesSpec) -> Result<Self, ReadError> {
        // Decoding can triple the bytes of a text, so the limit here is on its characters.
        if text.chars().nth(MAX_INPUT_BYTES).is_some() {
            return Err(ReadError::TooLarge);
        }
        let text = normalise(text);
        let mut lines: Vec<Line<'_>> = Line::split(&text).collect();
        let stated = rules_line::extract(&mut lines)?;
        let rules = overrides.over(stated.unwrap_or_default()).resolve()?;
        let mut transcript =
            Self { rules, entries: Vec::new(), titles: Vec::new(), letters_on_top: false };

        if let Some(pasted) = grid::find(&lines, &rules) {
            let pasted = pasted.past_ocean_grid(&rules).unwrap_or(pasted);
            transcript.entries = pasted.marks(&rules)?;
            log::read_above_grid(pasted.before, &mut transcript)?;
            transcript.letters_on_top = pasted.has_letters_on_top();
            log::read(pasted.after, &mut transcript)?;
        } else {
            let has_header = log::read(&lines, &mut transcript)?;
            let is_only_titles = transcript.entries.is_empty() && !has_header && stated.is_none();
            if is_only_titles && let Some(line) = transcript.titles.first() {
                return Err(ReadError::Line(line.clone(), LineFault::NotAShot.into()));
            }
        }
        Ok(transcript)
    }

    /// The evidence of all the entries, unless one cell has two answers.
    pub fn evidence(&self) -> Result<Evidence, EvidenceError> {
        let mut evidence = Evidence::new(self.rules);
        self.entries.iter().try_for_each(|(entry, _)| entry.add_to(&mut evidence))?;
        Ok(evidence)
    }
}

/// Writes a shot log.
pub fn shot_log(rules: &Rules, shots: &[Shot]) -> String {
    entry_log(rules, shots.iter().map(|&shot| Entry { shot, sequence: Sequence::InOrder }))
}

/// Writes a shot log that may hold marks as well as shots.
pub fn entry_log(rules: &Rules, entries: impl IntoIterator<Item = Entry>) -> String {
    let lines = entries.into_iter().map(|entry| format!("{entry}\n"));
    std::iter::once(format!("rules {rules}\n")).chain(lines).collect()
}
