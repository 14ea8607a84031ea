//! What a file says.

use super::decode::MAX_INPUT_BYTES;
use super::entry::Entry;
use super::error::{LineFault, ReadError};
use super::excerpt::Excerpt;
use super::lettering::Lettering;
use super::line::{Line, normalise};
use super::log::{self, Log};
use super::{grid, islands, rules_line, volley};
use crate::inference::{Evidence, EvidenceError};
use crate::rules::{Cell, Rules, RulesSpec, Turns};

/// A shot log or a grid that has been read. Its answers are on the board and name ships of the
/// fleet, but may not all be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transcript {
    /// The rules in force.
    pub rules: Rules,
    /// Each answer, with the line that gave it.
    pub entries: Vec<(Entry, Excerpt)>,
    /// What was passed over or assumed, worded for a front end to mention.
    pub notes: Vec<String>,
    /// How its cells were lettered, or what is usual under its rules if it does not show that.
    pub lettering: Lettering,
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
        let island_lines = islands::extract(&mut lines);
        let stated = rules_line::extract(&mut lines)?;
        let rules = overrides.over(stated.unwrap_or_default()).resolve()?;
        let lettering = Lettering::usual(&rules);
        let mut transcript = Self { rules, entries: Vec::new(), notes: Vec::new(), lettering };
        transcript.add_islands(islands::read(&island_lines, rules.size())?)?;

        if let Some(pasted) = grid::find(&lines, &rules) {
            transcript.add_grid(pasted)?;
        } else {
            let log = log::read(&lines, &rules)?;
            let is_only_titles = log.entries.is_empty() && !log.has_header && stated.is_none();
            if is_only_titles && let Some(line) = log.titles.first() {
                return Err(ReadError::Line(line.clone(), LineFault::NotAShot.into()));
            }
            transcript.add_log(log)?;
        }
        if !transcript.lettering.suits(rules.size()) {
            transcript.lettering = Lettering::Top;
        }
        Ok(transcript)
    }

    /// The evidence of all the entries, unless one cell has two answers.
    pub fn evidence(&self) -> Result<Evidence, EvidenceError> {
        let mut evidence = Evidence::new(self.rules);
        self.entries.iter().try_for_each(|(entry, _)| entry.add_to(&mut evidence))?;
        Ok(evidence)
    }

    fn add_islands(&mut self, cells: Vec<Cell>) -> Result<(), ReadError> {
        self.rules = self.rules.with_islands(self.rules.islands().iter().chain(cells).collect())?;
        Ok(())
    }

    fn add_grid(&mut self, pasted: grid::Pasted<'_>) -> Result<(), ReadError> {
        let pasted = pasted.past_ocean_grid(&self.rules).unwrap_or(pasted);
        let marks = pasted.marks(&self.rules)?;
        self.add_islands(marks.islands)?;
        self.add_entries(marks.entries)?;
        self.add_titles(log::titles_above_grid(pasted.before, &self.rules)?);
        self.lettering = pasted.lettering();
        self.add_log(log::read(pasted.after, &self.rules)?)
    }

    fn add_log(&mut self, mut log: Log) -> Result<(), ReadError> {
        self.add_titles(log.titles);
        if log.is_cyrillic {
            self.lettering = Lettering::Cyrillic;
        }
        log.entries.retain(|logged| !self.misses_an_island(logged.entry));
        let ships = self.rules.fleet().ships().len();
        if self.rules.turns() == Turns::Salvo && !volley::group(&mut log.entries, ships)? {
            self.notes.push(format!(
                "no volleys are marked, so each was taken to have {ships} shots; \
                 write a line `volley` before each"
            ));
        }
        self.add_entries(log.entries.into_iter().map(|logged| (logged.entry, logged.line)))
    }

    fn add_entries(
        &mut self,
        entries: impl IntoIterator<Item = (Entry, Excerpt)>,
    ) -> Result<(), ReadError> {
        for entry in entries {
            islands::check(&entry, &self.rules)?;
            if !self.misses_an_island(entry.0) {
                self.entries.push(entry);
            }
        }
        Ok(())
    }

    /// Such an entry says nothing new, and cost no shot.
    fn misses_an_island(&self, entry: Entry) -> bool {
        !entry.shot.answer.struck() && self.rules.islands().contains(entry.shot.cell)
    }

    fn add_titles(&mut self, titles: Vec<Excerpt>) {
        self.notes.extend(titles.iter().map(|title| format!("{title} was taken as a title")));
    }
}
