//! A pasted grid: finding it among the lines, and reading its marks.

mod glyphs;
mod header;
mod rows;
mod signs;
#[cfg(test)]
mod tests;

use glyphs::{content, glyphs};
use header::{Header, Top, letter_index};
pub use rows::Marks;
use signs::Reading;

use super::error::{LineFault, ReadError};
use super::line::Line;
use super::log;
use super::shot_line::shot;
use super::table::Table;
use super::tokens::tokenise;
use super::vocabulary::Verb;
use crate::rules::{Lettering, Rules, Size};

/// A run of labels this long is a header even if it does not fit the board.
const PLAIN_HEADER: usize = 5;

/// A grid, and the lines around it.
#[derive(Debug)]
pub struct Pasted<'a> {
    pub before: &'a [Line<'a>],
    pub after: &'a [Line<'a>],
    body: &'a [Line<'a>],
    header: Option<(Line<'a>, Header)>,
}

/// Finds the grid, if the lines hold one.
pub fn find<'a>(lines: &'a [Line<'a>], rules: &Rules) -> Option<Pasted<'a>> {
    let is_row = |line: &Line<'_>| is_row(*line, rules);
    let rows: Vec<Line<'_>> = lines.iter().copied().filter(is_row).collect();
    let has_numbered_rows = content(*rows.last()?).contains(|c: char| c.is_ascii_digit());
    let header = (lines.iter())
        .find_map(|&line| Some((line, header(line, rules.size(), has_numbered_rows)?)));
    if header.is_none() && !make_a_grid(&rows, lines, rules) {
        return None;
    }

    let belongs = |line: &Line<'_>| {
        is_row(line) || header.as_ref().is_some_and(|(_, header)| repeats(header, *line))
    };
    let is_empty = |line: &&Line<'_>| glyphs(line.text, None).is_empty();
    let (first, last) = (lines.iter().position(belongs)?, lines.iter().rposition(belongs)?);
    let start = first - lines[..first].iter().rev().take_while(is_empty).count();
    let end = last + 1 + lines[last + 1..].iter().take_while(is_empty).count();
    Some(Pasted { before: &lines[..start], body: &lines[start..end], after: &lines[end..], header })
}

/// Whether the line could be a grid's header or one of its rows.
pub fn is_part(line: Line<'_>, rules: &Rules) -> bool {
    is_row(line, rules) || header(line, rules.size(), true).is_some()
}

fn header(line: Line<'_>, size: Size, has_numbered_rows: bool) -> Option<Header> {
    let read = |top| Header::read(content(line), top);
    let header = read(Top::Numbers).or_else(|| read(Top::Letters))?;
    let fits = header.columns.len() == header.top.extent(size).0;
    // On a small board `A B C` could be a row of sunk ships, unless numbers label the rows.
    let is_distinct = header.top == Top::Numbers || has_numbered_rows;
    ((fits && is_distinct) || header.columns.len() >= PLAIN_HEADER).then_some(header)
}

/// Whether rows with no header are a grid, and not a few odd lines in a log.
fn make_a_grid(rows: &[Line<'_>], lines: &[Line<'_>], rules: &Rules) -> bool {
    let size = rules.size();
    let is_shot = |line: &&Line<'_>| shot(line.split_comment().0, rules, false).is_ok();
    let is_wide = |line: &&Line<'_>| glyphs(content(**line), None).len() >= size.cols().min(3);
    let is_delimited =
        |line: &Line<'_>| line.text.matches([',', ';', '\t']).count() + 1 >= size.cols();
    let is_of_a_log = |line: &&Line<'_>| is_shot(line) || Table::headed_by(**line).is_some();
    let shots = lines.iter().filter(is_of_a_log).count();
    let plain_rows = rows.iter().filter(|row| is_wide(row) && !is_shot(row)).count();
    plain_rows > shots
        || plain_rows >= size.rows().max(3)
        || (shots == 0 && rows.iter().all(is_delimited))
}

impl<'a> Pasted<'a> {
    pub fn lettering(&self) -> Lettering {
        let is_second_cyrillic_label = |c: char| !c.is_ascii() && letter_index(c) == Some(1);
        match &self.header {
            _ if self.body.iter().any(|&line| content(line).contains(is_second_cyrillic_label)) => {
                Lettering::Cyrillic
            }
            Some((_, header)) if header.top == Top::Letters => Lettering::Top,
            _ => Lettering::Side,
        }
    }

    /// The second of two grids, if the first is an ocean grid.
    pub fn past_ocean_grid(&self, rules: &Rules) -> Option<Self> {
        let (_, header) = self.header.as_ref()?;
        let last_header = self.body.iter().rposition(|&line| repeats(header, line))?;
        let (ocean, target) = self.body.split_at(last_header);
        // Text between the grids could be a shot, which must not be passed over.
        let first = find(ocean, rules).filter(|it| it.after.iter().all(says_nothing))?;
        let is_ocean = first.marks(rules).ok()?.is_ocean(rules);
        // The first header may have lost its indent, so the second is read afresh.
        let header = find(target, rules).filter(|_| is_ocean)?.header;
        Some(Self { body: target, header, ..*self })
    }

    /// The marks, row by row.
    pub fn marks(&self, rules: &Rules) -> Result<Marks, ReadError> {
        let header = self.header.as_ref().map(|(_, header)| header);
        let (width, height) = header.map_or(Top::Numbers, |it| it.top).extent(rules.size());
        if let Some((line, header)) = &self.header
            && header.columns.len() != width
        {
            return Err(line.error(LineFault::GridWidth(header.columns.len(), rules.size())));
        }
        if let Some(line) = self.before.last()
            && header.is_none()
            && is_garbled_header(*line, width)
        {
            return Err(line.error(LineFault::GarbledHeader(width)));
        }
        rows::read(&self.row_lines(height, rules)?, header, rules)
    }

    /// One line for each row. An empty line is a row only if the grid is otherwise short of them.
    fn row_lines(&self, height: usize, rules: &Rules) -> Result<Vec<Line<'a>>, ReadError> {
        let mut lines: Vec<Line<'a>> = Vec::new();
        let mut second_header = None;
        let mut follows_header = false;
        for &line in self.body {
            let is_header = self.header.as_ref().is_some_and(|(_, header)| repeats(header, line));
            let is_empty = glyphs(content(line), None).is_empty();
            if is_header && lines.iter().all(|line| glyphs(line.text, None).is_empty()) {
                lines.clear();
            } else if is_header {
                second_header = Some(line);
            } else if is_comment(line)
                || is_rule(line.text)
                || (follows_header && is_markdown_rule(line.text))
            {
                // Neither is part of the grid.
            } else if let Some(header) = second_header.filter(|_| !is_empty) {
                return Err(header.error(LineFault::SecondGrid));
            } else {
                lines.push(line);
            }
            follows_header = is_header;
        }

        let is_marked = |line: &Line<'_>| !glyphs(content(*line), None).is_empty();
        let is_delimited = |line: &Line<'_>| !line.text.trim_matches(' ').is_empty();
        let is_placed = |_: &Line<'_>| self.header.is_some();
        let tests: [&dyn Fn(&Line<'_>) -> bool; 3] = [&is_marked, &is_delimited, &is_placed];
        let choices = tests.map(|counts| lines.iter().copied().filter(counts).collect::<Vec<_>>());
        if let Some(rows) = choices.iter().find(|rows| rows.len() == height) {
            return Ok(rows.clone());
        }
        let [marked, ..] = choices;
        let last = marked.last().unwrap_or(&self.body[0]);
        Err(last.error(LineFault::GridHeight(marked.len(), rules.size())))
    }
}

/// Whether a line that is no header starts counting like one, and goes most of the way.
fn is_garbled_header(line: Line<'_>, width: usize) -> bool {
    let tokens = tokenise(content(line));
    let numbers: Vec<usize> = tokens.iter().filter_map(|token| token.text.parse().ok()).collect();
    numbers.len() > (width / 2).max(2) && numbers.first() == Some(&1)
}

fn repeats(header: &Header, line: Line<'_>) -> bool {
    Header::read(content(line), header.top)
        .is_some_and(|it| it.columns.len() == header.columns.len())
}

/// Whether the line is single symbols or runs of marks, with no number in it but its label.
fn is_row(line: Line<'_>, rules: &Rules) -> bool {
    let text = content(line);
    let is_mark = |symbol| Reading::of(symbol, rules.fleet()).is_some();
    let fits = tokenise(text).iter().enumerate().all(|(index, token)| {
        if token.is_number() {
            return index == 0 && token.text.len() <= 2;
        }
        let is_run_of_marks = token.text.chars().all(is_mark) && Verb::of_word(token).is_none();
        token.text.chars().count() == 1 || is_run_of_marks
    });
    fits && !is_comment(line) && !is_rule(text) && !glyphs(text, None).is_empty()
}

fn says_nothing(line: &Line<'_>) -> bool {
    is_rule(line.text) || glyphs(log::content(*line), None).is_empty()
}

fn is_comment(line: Line<'_>) -> bool {
    let (before, comment) = line.split_comment();
    !comment.is_empty() && glyphs(before, None).is_empty()
}

/// Whether the line is drawn across the page, unlike `- - -`, which is three unknown cells.
pub fn is_rule(text: &str) -> bool {
    let is_stroke = |c: char| "_-=+*".contains(c) || ('─'..='╿').contains(&c);
    let glyphs = glyphs(text, None);
    glyphs.iter().all(|glyph| is_stroke(glyph.symbol))
        && glyphs.array_windows().any(|[first, _, third]| third.place == first.place + 2)
}

fn is_markdown_rule(text: &str) -> bool {
    text.contains('|') && text.contains('-') && text.chars().all(|c| "|-: ".contains(c))
}
