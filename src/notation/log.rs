//! The lines of a shot log: any titles, then shots.

use super::error::{LineFault, ReadError};
use super::line::Line;
use super::order::{self, Logged, When};
use super::shot_line::{self, has_cyrillic_cell, is_numbered, looks_like_a_shot, shot};
use super::table::{DELIMITERS, Row, Table, in_a_second_column};
use super::tokens::tokenise;
use super::{mistaken, rules_line, volley};
use crate::position::{Entry, MARK_KEYWORD, Sequence};
use crate::rules::{Rules, Turns};

/// What the lines of a log say.
#[derive(Debug, Default)]
pub struct ShotLines {
    /// Oldest first.
    pub entries: Vec<Logged>,
    /// What was passed over or assumed.
    pub notes: Vec<String>,
    /// The first line of text, if there is nothing but titles.
    pub only_titles: Option<ReadError>,
    pub is_cyrillic: bool,
}

/// Text that is no shot passes as a title until a header or a shot, and is an error after it.
pub fn read(lines: &[Line<'_>], rules: &Rules) -> Result<ShotLines, ReadError> {
    let mut reader = Reader::new(rules, lines.iter().any(|&line| is_numbered(content(line))));
    let mut first_title = None;
    for &line in lines {
        match reader.read(line) {
            Ok(()) => {}
            Err(LineFault::NotAShot) if !reader.has_begun() => {
                first_title.get_or_insert_with(|| line.error(LineFault::NotAShot));
                reader.note_title(line);
            }
            Err(fault) => return Err(line.error(fault)),
        }
    }
    let has_shot = |line: &Line<'_>| {
        reader.log.entries.binary_search_by_key(&line.number, |it| it.line.number).is_ok()
    };
    let shots: Vec<Line<'_>> = lines.iter().copied().filter(has_shot).collect();
    if let Some(line) = in_a_second_column(&shots) {
        return Err(line.error(LineFault::SecondColumn));
    }
    reader.log.only_titles = first_title.filter(|_| !reader.has_begun());
    reader.finish()
}

/// The notes on the lines above a grid, which may be the game's own calls, such as `MISS!!!`.
pub fn read_above_grid(lines: &[Line<'_>], rules: &Rules) -> Result<Vec<String>, ReadError> {
    let mut reader = Reader::new(rules, false);
    for &line in lines {
        match reader.read(line) {
            Ok(()) if reader.log.entries.is_empty() => {}
            Ok(()) => return Err(line.error(LineFault::ShotBeforeGrid)),
            Err(LineFault::NotAShot | LineFault::NoCell) => reader.note_title(line),
            Err(fault) => return Err(line.error(fault)),
        }
    }
    Ok(reader.log.notes)
}

struct Reader<'a> {
    rules: &'a Rules,
    /// Whether any line has a number before its cell.
    numbered: bool,
    /// The header row in force, with what it said.
    table: Option<(Line<'a>, Table)>,
    /// When the last shot or volley mark came.
    now: When,
    has_latin_cell: bool,
    log: ShotLines,
}

impl<'a> Reader<'a> {
    fn new(rules: &'a Rules, numbered: bool) -> Self {
        let (now, log) = Default::default();
        Self { rules, numbered, table: None, now, has_latin_cell: false, log }
    }

    fn has_begun(&self) -> bool {
        !self.log.entries.is_empty() || self.table.is_some()
    }

    fn note_title(&mut self, line: Line<'_>) {
        self.log.notes.push(format!("{} was taken as a title", line.excerpt()));
    }

    fn read(&mut self, line: Line<'a>) -> Result<(), LineFault> {
        if is_decoration(line.text) {
            return Ok(());
        }
        if let Some(table) = Table::headed_by(line) {
            return self.read_header(line, table);
        }
        let text = content(line);
        let table = self.table.as_ref().map(|(_, table)| table);
        let may_be_a_row = !text.is_empty() || table.is_some_and(Table::starts_with_text);
        let read = match table.filter(|_| may_be_a_row).and_then(|table| table.row(line)) {
            Some(row) => self.read_row(line, row),
            None => self.read_line(line),
        };
        let Err(fault) = read else { return Ok(()) };
        match fault {
            LineFault::SecondSide(_) => Err(fault),
            _ if is_decoration(text) || (self.numbered && is_a_number(text)) => Ok(()),
            _ if volley::is_mark(text) => {
                let marks = self.now.marks + 1;
                self.now =
                    When { turn: volley::turn(text), marks, ..When::default() }.after(&self.now);
                Ok(())
            }
            _ if volley::lists_cells(text) => Err(volley::fault_of_list(text)),
            _ if mistaken::is_totals(text) => Err(LineFault::Totals),
            fault if looks_like_a_shot(text, self.rules.size()) => Err(fault),
            _ if rules_line::is_misspelt(text) => Err(LineFault::MisspeltRules),
            _ => Err(LineFault::NotAShot),
        }
    }

    fn read_header(&mut self, line: Line<'a>, table: Table) -> Result<(), LineFault> {
        match self.table.as_ref().filter(|(_, old)| old.has_shots()) {
            None => self.table = Some((line, table)),
            Some((_, old)) if old.has_titles_of(&table) => self.log.notes.push(format!(
                "{} repeats the header; the shots below were taken as the same side's",
                line.excerpt()
            )),
            Some(_) => return Err(LineFault::SecondTable),
        }
        Ok(())
    }

    fn read_row(&mut self, line: Line<'_>, row: Row) -> Result<(), LineFault> {
        let text = row.shot_text(self.rules.fleet());
        // The row was numbered in advance and never filled in.
        if is_decoration(&text) && !looks_like_a_shot(content(line), self.rules.size()) {
            return Ok(());
        }
        let entry = entry(&text, self.rules, false)?;
        let answer = entry.shot.answer;
        row.check(answer, self.rules)?;
        if content(line).is_empty() {
            self.log.notes.push(format!("{} was read as a row, not a comment", line.excerpt()));
        }
        if answer.struck() && !answer.sank() && row.mentions_a_sinking() {
            self.log.notes.push(format!("{} was read as a hit that sank nothing", line.excerpt()));
        }
        let when = row.when();
        if let Some((_, table)) = &mut self.table {
            table.accept(row, answer)?;
        }
        self.add(line, &text, &[entry], when);
        Ok(())
    }

    /// Reads the line's shot or, under Salvo, its volley: `A1 miss; B2 hit C`.
    fn read_line(&mut self, line: Line<'_>) -> Result<(), LineFault> {
        let text = content(line);
        let split_at = |joint| {
            let parts = text.split(joint).filter(|part| !is_decoration(part));
            let volley: Option<Vec<_>> =
                parts.map(|it| entry(it, self.rules, false).ok()).collect();
            volley.filter(|volley| volley.len() > 1 && self.rules.turns() == Turns::Salvo)
        };
        let entries = match entry(text, self.rules, self.numbered) {
            Ok(entry) => vec![entry],
            Err(fault) => DELIMITERS.into_iter().find_map(split_at).ok_or(fault)?,
        };
        self.add(line, text, &entries, When { turn: volley::turn(text), ..shot_line::when(text) });
        Ok(())
    }

    fn add(&mut self, line: Line<'_>, text: &str, entries: &[Entry], when: When) {
        // A volley on one line is as if it had a mark before it and another after.
        let own_marks = usize::from(entries.len() > 1);
        self.now = When { marks: self.now.marks + own_marks, ..when }.after(&self.now);
        let logged = |&entry| Logged { entry, line: line.excerpt(), when: self.now.clone() };
        self.log.entries.extend(entries.iter().map(logged));
        self.now.marks += own_marks;
        let is_cyrillic = has_cyrillic_cell(text.trim_start_matches(MARK_KEYWORD));
        self.log.is_cyrillic |= is_cyrillic;
        self.has_latin_cell |= !is_cyrillic;
    }

    fn finish(mut self) -> Result<ShotLines, ReadError> {
        if let Some((header, table)) = &self.table {
            if let Some(side) = table.second_side() {
                return Err(header.error(LineFault::SecondSide(side)));
            }
            if let Some(title) = table.unread_order() {
                return Err(header.error(LineFault::OtherOrder(title)));
            }
            let note = |title| format!("the column `{title}` was read only for ships and spans");
            self.log.notes.extend(table.unknown_titles().map(note));
            let note = |title| format!("the column `{title}` was not read as the order");
            self.log.notes.extend(table.unread_times().map(note));
        }
        if order::sort(&mut self.log.entries)? {
            self.log.notes.push("the shots were put in the order of their numbers or times".into());
        }
        if let Some((_, table)) = &self.table {
            table.check_counts(&self.log.entries)?;
        }
        if self.rules.turns() != Turns::Salvo && order::repeats_a_turn(&self.log.entries) {
            let note =
                "some shots share a turn, as two players' would; all were taken as one side's";
            self.log.notes.push(note.into());
        }
        if self.log.is_cyrillic && self.has_latin_cell {
            let note =
                "the cells are in two alphabets: Cyrillic В, Е and К were read as C, F and J";
            self.log.notes.push(note.into());
        }
        Ok(self.log)
    }
}

fn entry(text: &str, rules: &Rules, in_numbered_log: bool) -> Result<Entry, LineFault> {
    let (sequence, text) = match text.trim_start().split_once(' ') {
        Some((first, rest)) if first.eq_ignore_ascii_case(MARK_KEYWORD) => {
            (Sequence::Unordered, rest)
        }
        _ => (Sequence::InOrder, text),
    };
    Ok(Entry { shot: shot(text, rules, in_numbered_log)?, sequence })
}

/// The line without its comment. The `#` of `#3 E5 miss` only numbers the shot.
pub(super) fn content(line: Line<'_>) -> &str {
    let (before, comment) = line.split_comment();
    let number = comment.strip_prefix('#').unwrap_or_default();
    let is_digit = |c: char| c.is_ascii_digit();
    if number.starts_with(is_digit) && !before.contains(is_digit) && is_numbered(number) {
        return Line { text: number, ..line }.split_comment().0;
    }
    before
}

/// Whether the text is what numbering leaves of a blank line or a comment.
fn is_a_number(text: &str) -> bool {
    matches!(&tokenise(text)[..], [only] if only.is_number())
}

/// Whether the text is blank, a rule, a code fence or a spreadsheet's `sep=;`.
fn is_decoration(text: &str) -> bool {
    let is_drawing = |c: char| c == '~' || ('─'..='╿').contains(&c);
    match &tokenise(text)[..] {
        [word] if word.is_any("sep") => text.contains('='),
        tokens => tokens.iter().all(|token| token.text.chars().all(is_drawing)),
    }
}
