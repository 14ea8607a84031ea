//! What a file says.

use super::decode::MAX_INPUT_BYTES;
use super::error::ReadError;
use super::excerpt::Excerpt;
use super::line::{Line, normalise};
use super::log::{self, ShotLines};
use super::shot_line::starts_with_a_shot;
use super::{dialogue, grid, islands, mistaken, rules_line, screen, table, volley};
use crate::position::{Entry, EntryError, Log, Position};
use crate::rules::{Cell, Lettering, Rules, RulesSpec, Turns};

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
    /// How its cells were lettered, if it shows that.
    pub lettering: Option<Lettering>,
}

impl Log {
    /// Starts from a shot log or a grid.
    pub fn of_transcript(transcript: &Transcript) -> Self {
        let mut log = Self::new(transcript.rules);
        log.extend(transcript.entries.iter().map(|&(entry, _)| entry));
        log
    }

    /// Reads any shot log or grid.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Transcript::read(text, RulesSpec::default()).map(|read| Self::of_transcript(&read))
    }
}

impl Transcript {
    /// Reads a shot log, a grid, or a grid and then shots. `overrides` win over its rules line.
    pub fn read(text: &str, overrides: RulesSpec) -> Result<Self, ReadError> {
        Self::read_assuming(text, overrides, RulesSpec::default())
    }

    /// The same, under the `assumed` rules if the text has no rules line.
    pub fn read_assuming(
        text: &str,
        overrides: RulesSpec,
        assumed: RulesSpec,
    ) -> Result<Self, ReadError> {
        // Decoding can triple the bytes of a text, so the limit here is on its characters.
        if text.chars().nth(MAX_INPUT_BYTES).is_some() {
            return Err(ReadError::TooLarge);
        }
        let text = normalise(text);
        let text = table::with_whole_rows(&text)?.unwrap_or(text);
        let known = overrides.over(assumed);
        let screen = screen::as_grid(&text, known.fleet.is_some() || known.preset.is_some())?;
        let mut lines: Vec<Line<'_>> = Line::split(screen.as_ref().unwrap_or(&text)).collect();
        let island_lines = islands::extract(&mut lines);
        let stated = rules_line::extract(&mut lines)?;
        let spec = overrides.over(stated.unwrap_or(assumed));
        let rules = spec.resolve()?;
        let mut transcript =
            Self { rules, entries: Vec::new(), notes: Vec::new(), lettering: None };
        transcript.add_islands(islands::read(&island_lines, rules.size())?)?;

        let is_dialogue = dialogue::is_one(&lines);
        if is_dialogue {
            transcript.add_dialogue(&lines)?;
        } else {
            mistaken::refuse_layout(&lines)?;
            let added = transcript.add_grid_and_log(&lines, stated.is_some());
            added.map_err(|error| mistaken::explain(error, &lines))?;
        }
        transcript.notes.extend(screen.as_ref().and_then(|_| screen::caution(&text)));
        if (is_dialogue || screen.is_some()) && spec == RulesSpec::default() {
            transcript
                .notes
                .push("the game's rules are not named, so `classic` was assumed".into());
        }
        if transcript.lettering.is_some_and(|lettering| !lettering.suits(rules.size())) {
            transcript.lettering = Some(Lettering::Top);
        }
        Ok(transcript)
    }

    /// The position of all the entries, unless one cell has two answers.
    pub fn position(&self) -> Result<Position, EntryError> {
        let mut position = Position::empty(self.rules);
        self.entries.iter().try_for_each(|&(entry, _)| position.enter(entry))?;
        Ok(position)
    }

    fn add_islands(&mut self, cells: Vec<Cell>) -> Result<(), ReadError> {
        self.rules = self.rules.with_islands(self.rules.islands().iter().chain(cells).collect())?;
        Ok(())
    }

    fn add_dialogue(&mut self, lines: &[Line<'_>]) -> Result<(), ReadError> {
        let dialogue::Dialogue { marks, shots } = dialogue::read(lines, &self.rules)?;
        if !marks.entries.is_empty() {
            let note = "the dialogue lacks its first shots, so they were read from its grid";
            self.notes.push(note.into());
        }
        self.add_marks(marks)?;
        self.add_log(ShotLines { entries: shots, ..ShotLines::default() })
    }

    fn add_grid_and_log(&mut self, lines: &[Line<'_>], has_rules: bool) -> Result<(), ReadError> {
        if let Some(pasted) = grid::find(lines, &self.rules) {
            let pasted = pasted.past_ocean_grid(&self.rules).unwrap_or(pasted);
            self.add_marks(pasted.marks(&self.rules)?)?;
            self.notes.extend(log::read_above_grid(pasted.before, &self.rules)?);
            self.lettering = Some(pasted.lettering());
            return self.add_log(log::read(pasted.after, &self.rules)?);
        }
        let mut log = log::read(lines, &self.rules)?;
        if let Some(error) = log.only_titles.take().filter(|_| !has_rules) {
            return Err(error);
        }
        let mut comments = lines.iter().map(|line| line.split_comment().1);
        if log.entries.is_empty()
            && comments.any(|it| !it.is_empty() && (!has_rules || starts_with_a_shot(it)))
        {
            log.notes.push("there are comments but no shots, so the board is empty".into());
        }
        self.add_log(log)
    }

    fn add_marks(&mut self, marks: grid::Marks) -> Result<(), ReadError> {
        self.notes.extend(marks.notes);
        self.add_islands(marks.islands)?;
        self.add_entries(marks.entries)
    }

    fn add_log(&mut self, mut log: ShotLines) -> Result<(), ReadError> {
        self.notes.append(&mut log.notes);
        if log.is_cyrillic {
            self.lettering = Some(Lettering::Cyrillic);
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
}
