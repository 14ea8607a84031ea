//! The lines of a shot log: any titles, then shots.

use std::borrow::Cow;

use super::line::Line;
use super::shot_line::{is_numbered, looks_like_a_shot, shot};
use super::table::Table;
use super::tokens::tokenise;
use super::transcript::MARK_KEYWORD;
use super::{Entry, LineFault, ReadError, Sequence, Transcript, rules_line};

/// Adds the lines' shots to the transcript, and says whether there was a header row.
///
/// Text that is no shot passes as a title until the first shot, and is an error after it.
pub fn read(lines: &[Line<'_>], transcript: &mut Transcript) -> Result<bool, ReadError> {
    let rules = transcript.rules;
    let numbered = lines.iter().any(|&line| is_numbered(content(line)));
    let mut table: Option<Table> = None;
    let mut started = false;
    for &line in lines {
        let content = content(line);
        if let Some(header) = header(line) {
            table = Some(header);
            continue;
        }
        if is_decoration(content) {
            continue;
        }
        let text = match table.as_mut().filter(|table| table.has_row(content)) {
            Some(table) => Cow::Owned(table.shot_text(content).map_err(|fault| line.error(fault))?),
            None => Cow::Borrowed(content),
        };
        if is_decoration(&text) && !looks_like_a_shot(content, rules.size()) {
            // A row that was numbered in advance and never filled in.
            continue;
        }
        let (sequence, text) = match text.trim_start().split_once(' ') {
            Some((first, rest)) if first.eq_ignore_ascii_case(MARK_KEYWORD) => {
                (Sequence::Unordered, rest)
            }
            _ => (Sequence::InOrder, &*text),
        };
        match shot(text, &rules, numbered && table.as_ref().is_none_or(|_| is_numbered(text))) {
            Ok(shot) => {
                transcript.entries.push((Entry { shot, sequence }, line.excerpt()));
                started = true;
            }
            Err(fault) if looks_like_a_shot(content, rules.size()) => return Err(line.error(fault)),
            Err(_) if rules_line::is_misspelt(content) => {
                return Err(line.error(LineFault::MisspeltRules));
            }
            Err(_) if started || table.is_some() => return Err(line.error(LineFault::NotAShot)),
            Err(_) => transcript.titles.push(line.excerpt()),
        }
    }
    Ok(table.is_some())
}

/// The line without its comment. The `#` of `#3 E5 miss` only numbers the shot.
pub fn content(line: Line<'_>) -> &str {
    let (before, comment) = line.split_comment();
    let number = comment.strip_prefix('#').unwrap_or_default();
    let is_digit = |c: char| c.is_ascii_digit();
    if number.starts_with(is_digit) && !before.contains(is_digit) && is_numbered(number) {
        return Line { text: number, ..line }.split_comment().0;
    }
    before
}

/// The `#` of `#,cell,result` is the title of a column.
fn header(line: Line<'_>) -> Option<Table> {
    let (before, comment) = line.split_comment();
    let after_hash = comment.strip_prefix('#').unwrap_or_default().trim_start_matches([' ', '"']);
    let is_title = after_hash.starts_with(super::table::DELIMITERS);
    Table::headed_by(if is_title { line.text } else { before })
}

/// Whether the text is blank, a rule, a code fence or a spreadsheet's `sep=;`.
fn is_decoration(text: &str) -> bool {
    let is_drawing = |c: char| c == '~' || ('─'..='╿').contains(&c);
    match &tokenise(text)[..] {
        [word] if word.is_any("sep") => text.contains('='),
        tokens => tokens.iter().all(|token| token.text.chars().all(is_drawing)),
    }
}
