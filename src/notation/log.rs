//! The lines of a shot log: any titles, then shots.

use super::line::Line;
use super::shot_line::{is_numbered, looks_like_a_shot, shot};
use super::table::{DELIMITERS, Table};
use super::tokens::tokenise;
use super::transcript::MARK_KEYWORD;
use super::{Entry, LineFault, ReadError, Sequence, Transcript, rules_line};
use crate::rules::Rules;

/// Adds the lines' shots to the transcript, and says whether there was a header row.
///
/// Text that is no shot passes as a title until a header or a shot, and is an error after it.
pub fn read(lines: &[Line<'_>], transcript: &mut Transcript) -> Result<bool, ReadError> {
    let numbered = lines.iter().any(|&line| is_numbered(content(line)));
    let mut reader = Reader { rules: transcript.rules, numbered, table: None };
    let mut has_shots = false;
    for &line in lines {
        match reader.read(line) {
            Ok(None) => {}
            Ok(Some(entry)) => {
                transcript.entries.push((entry, line.excerpt()));
                has_shots = true;
            }
            Err(LineFault::NotAShot) if !has_shots && reader.table.is_none() => {
                transcript.titles.push(line.excerpt());
            }
            Err(fault) => return Err(line.error(fault)),
        }
    }
    Ok(reader.table.is_some())
}

/// Passes over the lines above a grid, which may be the game's own calls, such as `MISS!!!`.
pub fn read_above_grid(lines: &[Line<'_>], transcript: &mut Transcript) -> Result<(), ReadError> {
    let mut reader = Reader { rules: transcript.rules, numbered: false, table: None };
    for &line in lines {
        match reader.read(line) {
            Ok(None) => {}
            Ok(Some(_)) => return Err(line.error(LineFault::ShotBeforeGrid)),
            Err(LineFault::NotAShot | LineFault::NoCell) => transcript.titles.push(line.excerpt()),
            Err(fault) => return Err(line.error(fault)),
        }
    }
    Ok(())
}

struct Reader {
    rules: Rules,
    /// Whether any line has a number before its cell.
    numbered: bool,
    /// What the last header row said.
    table: Option<Table>,
}

impl Reader {
    /// The line's entry, or `None` for a header or a line that says nothing.
    fn read(&mut self, line: Line<'_>) -> Result<Option<Entry>, LineFault> {
        let is_cut_short = self.table.as_ref().is_some_and(|it| it.stops_in_a_note(content(line)));
        let text = if is_cut_short { line.text } else { content(line) };
        let is_meant_as_a_shot = || looks_like_a_shot(text, self.rules.size());

        let read = match self.table.as_mut().filter(|table| table.has_row(text)) {
            Some(table) if Table::headed_by(text).is_none() => {
                match table.shot_text(text, self.rules.fleet())? {
                    // The row was numbered in advance and never filled in.
                    fields if is_decoration(&fields) && !is_meant_as_a_shot() => return Ok(None),
                    fields => entry(&fields, &self.rules, false),
                }
            }
            _ => entry(text, &self.rules, self.numbered),
        };
        let Err(fault) = read else { return read.map(Some) };
        if let Some(table) = header(line) {
            self.table = Some(table);
            return Ok(None);
        }
        match fault {
            _ if is_decoration(text) || (self.numbered && is_a_number(text)) => Ok(None),
            fault if is_meant_as_a_shot() => Err(fault),
            _ if rules_line::is_misspelt(text) => Err(LineFault::MisspeltRules),
            _ => Err(LineFault::NotAShot),
        }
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
