//! The lines of a shot log: any titles, then shots.

use super::entry::{Entry, MARK_KEYWORD, Sequence};
use super::error::{LineFault, ReadError};
use super::excerpt::Excerpt;
use super::line::Line;
use super::rules_line;
use super::shot_line::{has_cyrillic_cell, is_numbered, looks_like_a_shot, shot};
use super::table::{DELIMITERS, Table};
use super::tokens::tokenise;
use super::volley::{self, Logged};
use crate::rules::{Rules, Turns};

/// What the lines of a log say.
#[derive(Debug, Default)]
pub struct Log {
    pub entries: Vec<Logged>,
    /// The lines of text that were passed over.
    pub titles: Vec<Excerpt>,
    pub has_header: bool,
    pub is_cyrillic: bool,
}

/// Text that is no shot passes as a title until a header or a shot, and is an error after it.
pub fn read(lines: &[Line<'_>], rules: &Rules) -> Result<Log, ReadError> {
    let mut reader = Reader::new(rules, lines.iter().any(|&line| is_numbered(content(line))));
    for &line in lines {
        match reader.read(line) {
            Ok(()) => {}
            Err(LineFault::NotAShot) if reader.log.entries.is_empty() && !reader.log.has_header => {
                reader.log.titles.push(line.excerpt());
            }
            Err(LineFault::NoAnswer)
                if lines.iter().any(|&line| volley::counts_hits(content(line))) =>
            {
                return Err(line.error(LineFault::CountedHits));
            }
            Err(fault) => return Err(line.error(fault)),
        }
    }
    Ok(reader.log)
}

/// The titles above a grid, which may be the game's own calls, such as `MISS!!!`.
pub fn titles_above_grid(lines: &[Line<'_>], rules: &Rules) -> Result<Vec<Excerpt>, ReadError> {
    let mut reader = Reader::new(rules, false);
    for &line in lines {
        match reader.read(line) {
            Ok(()) if reader.log.entries.is_empty() => {}
            Ok(()) => return Err(line.error(LineFault::ShotBeforeGrid)),
            Err(LineFault::NotAShot | LineFault::NoCell) => reader.log.titles.push(line.excerpt()),
            Err(fault) => return Err(line.error(fault)),
        }
    }
    Ok(reader.log.titles)
}

struct Reader<'a> {
    rules: &'a Rules,
    /// Whether any line has a number before its cell.
    numbered: bool,
    /// What the last header row said.
    table: Option<Table>,
    /// The volley marks so far.
    marks: usize,
    log: Log,
}

impl<'a> Reader<'a> {
    fn new(rules: &'a Rules, numbered: bool) -> Self {
        Self { rules, numbered, table: None, marks: 0, log: Log::default() }
    }

    fn read(&mut self, line: Line<'_>) -> Result<(), LineFault> {
        let is_cut_short = self.table.as_ref().is_some_and(|it| it.stops_in_a_note(content(line)));
        let text = if is_cut_short { line.text } else { content(line) };
        let is_meant_as_a_shot = || looks_like_a_shot(text, self.rules.size());

        let read = match self.table.as_mut().filter(|table| table.has_row(text)) {
            Some(table) if Table::headed_by(text).is_none() => {
                let turn = table.turn(text);
                match table.shot_text(text, self.rules.fleet())? {
                    // The row was numbered in advance and never filled in.
                    fields if is_decoration(&fields) && !is_meant_as_a_shot() => return Ok(()),
                    fields => self.add(line, &fields, turn, false),
                }
            }
            _ => self.add(line, text, volley::turn(text), self.numbered),
        };
        let Err(fault) = read else { return Ok(()) };
        if let Some(table) = header(line) {
            (self.table, self.log.has_header) = (Some(table), true);
            return Ok(());
        }
        match fault {
            _ if is_decoration(text) || (self.numbered && is_a_number(text)) => Ok(()),
            _ if volley::is_mark(text) => {
                self.marks += 1;
                Ok(())
            }
            _ if volley::lists_cells(text) => Err(LineFault::CountedHits),
            fault if looks_like_a_shot(text, self.rules.size()) => Err(fault),
            _ if rules_line::is_misspelt(text) => Err(LineFault::MisspeltRules),
            _ => Err(LineFault::NotAShot),
        }
    }

    /// Adds the line's shot or, under Salvo, its volley: `A1 miss; B2 hit C`.
    fn add(
        &mut self,
        line: Line<'_>,
        text: &str,
        turn: Option<u64>,
        numbered: bool,
    ) -> Result<(), LineFault> {
        let entries = match entry(text, self.rules, numbered) {
            Ok(entry) => vec![entry],
            Err(fault) if self.rules.turns() == Turns::Salvo => {
                let split_at = |joint| {
                    let parts = text.split(joint).filter(|part| !is_decoration(part));
                    parts
                        .map(|part| entry(part, self.rules, false).ok())
                        .collect::<Option<Vec<_>>>()
                };
                let volley = DELIMITERS.into_iter().find_map(split_at);
                volley.filter(|volley| volley.len() > 1).ok_or(fault)?
            }
            Err(fault) => return Err(fault),
        };
        // A volley on one line is as if it had a mark before it and another after.
        let own_marks = usize::from(entries.len() > 1);
        let marks = self.marks + own_marks;
        self.marks = marks + own_marks;
        // A spreadsheet may number a turn only on its first row.
        let turn = turn.or(self.log.entries.last().and_then(|last| last.turn));
        let logged = |entry| Logged { entry, line: line.excerpt(), marks, turn };
        self.log.entries.extend(entries.into_iter().map(logged));
        self.log.is_cyrillic |= has_cyrillic_cell(text.trim_start_matches(MARK_KEYWORD));
        Ok(())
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

/// The `#` of `#,cell,result` or of `shot #,cell,result` is in the title of a column.
fn header(line: Line<'_>) -> Option<Table> {
    let (before, comment) = line.split_comment();
    let after_hash = comment.strip_prefix('#').unwrap_or_default().trim_start_matches([' ', '"']);
    Table::headed_by(if after_hash.starts_with(DELIMITERS) { line.text } else { before })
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
