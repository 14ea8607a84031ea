//! From the rows of a grid to its marks.
//!
//! A row that spells out every cell is read in order. One with blanks is read by position, which
//! takes a header or delimiters.

use std::ops::RangeInclusive;

use super::glyphs::{Glyph, content, glyphs};
use super::header::{Header, Top, letter_index};
use super::signs::{Reading, Signs};
use crate::notation::error::{LineFault, ReadError};
use crate::notation::excerpt::Excerpt;
use crate::notation::line::Line;
use crate::notation::table::DELIMITERS;
use crate::position::{Entry, Sequence};
use crate::rules::{Cell, Rules, Shot};

type Columns = Vec<RangeInclusive<usize>>;

/// What a grid shows.
#[derive(Debug, Default)]
pub struct Marks {
    pub entries: Vec<(Entry, Excerpt)>,
    pub islands: Vec<Cell>,
    pub notes: Vec<String>,
}

impl Marks {
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        self.entries.iter().map(|(entry, _)| entry.shot)
    }

    /// Whether it is an ocean grid as the line dialogue prints it: the whole fleet and no misses.
    pub fn is_ocean(&self, rules: &Rules) -> bool {
        self.entries.len() == rules.fleet().area() && self.shots().all(|it| it.answer.struck())
    }
}

#[derive(Debug)]
struct Row<'a> {
    line: Line<'a>,
    /// How far down the board it lies.
    index: usize,
    /// The place of its label's last glyph.
    label_end: Option<usize>,
    cells: Vec<Glyph>,
}

/// Reads one line for each row of the board.
pub fn read(
    lines: &[Line<'_>],
    header: Option<&Header>,
    rules: &Rules,
) -> Result<Marks, ReadError> {
    let top = header.map_or(Top::Numbers, |header| header.top);
    let (width, _) = top.extent(rules.size());
    let delimiter = header.map_or_else(|| delimiter(lines, width), |header| header.delimiter);
    let mut rows: Vec<Row<'_>> = (lines.iter().enumerate())
        .map(|(index, &line)| Row {
            line,
            index,
            label_end: None,
            cells: glyphs(content(line), delimiter),
        })
        .collect();
    if has_labels(&rows, header, rules) {
        take_labels(&mut rows, top, width)?;
    }
    let columns = columns(&rows, header, delimiter, width);

    let signs = Signs::among(rows.iter().flat_map(|row| &row.cells).copied(), rules.fleet());
    let mut marks = Marks { notes: Vec::from_iter(signs.note()), ..Marks::default() };
    for row in &rows {
        let fault = |fault| row.line.error(fault);
        let readings = row.cells.iter().map(|&glyph| signs.read(glyph).map_err(fault));
        let readings = readings.collect::<Result<Vec<_>, _>>()?;
        // Without a header, a short row that writes out its unknown cells has probably lost one.
        let may_have_blanks = header.is_some() || !readings.contains(&Reading::Unknown);
        let is_in_fields = header.is_some() && delimiter.is_some() && row.spans_fields();
        let columns = columns.as_ref().filter(|_| may_have_blanks);
        let across = row.positions(width, columns, is_in_fields).map_err(fault)?;
        if let Some(dot) = row.dot_among_blanks(&across, width).filter(|_| !signs.has_miss()) {
            return Err(fault(LineFault::UnclearMark(dot)));
        }
        for (across, reading) in across.into_iter().zip(readings) {
            let cell = top.cell(across, row.index);
            match reading {
                Reading::Unknown => {}
                Reading::Island => marks.islands.push(cell),
                Reading::Answered(answer) => {
                    let entry =
                        Entry { shot: Shot { cell, answer }, sequence: Sequence::Unordered };
                    marks.entries.push((entry, row.line.excerpt()));
                }
            }
        }
    }
    Ok(marks)
}

impl Row<'_> {
    /// The row that its first glyphs would label, and how many they are.
    fn label(&self, top: Top) -> Option<(usize, usize)> {
        let symbols = self.cells.iter().map(|glyph| glyph.symbol);
        let digits: String = symbols.take_while(char::is_ascii_digit).collect();
        match digits.parse::<usize>() {
            Ok(number) if top == Top::Letters => Some((number.checked_sub(1)?, digits.len())),
            _ if top == Top::Letters => None,
            _ => Some((letter_index(self.cells.first()?.symbol)?, 1)),
        }
    }

    /// Whether it is labelled, and its glyphs are not all packed into one place.
    fn spans_fields(&self) -> bool {
        self.label_end.is_some() && self.cells.array_windows().any(|[a, b]| a.place != b.place)
    }

    /// A dot or a dash that does more than fill the way to a mark. Many people draw a miss so.
    fn dot_among_blanks(&self, across: &[usize], width: usize) -> Option<char> {
        let is_dot = |glyph: &&Glyph| ".·-~".contains(glyph.symbol);
        let has_gap = across.last().is_some_and(|&last| last >= across.len());
        let dot = match has_gap {
            true => self.cells.iter().find(is_dot),
            false => self.cells.last().filter(|last| is_dot(last) && across.len() < width),
        };
        dot.map(|glyph| glyph.symbol)
    }

    /// The column of each of its glyphs. A full row needs no columns, unless it `is_in_fields`.
    fn positions(
        &self,
        width: usize,
        columns: Option<&Columns>,
        is_in_fields: bool,
    ) -> Result<Vec<usize>, LineFault> {
        let count = self.cells.len();
        if (count == width && !is_in_fields) || count == 0 {
            return Ok((0..count).collect());
        }
        let columns =
            columns.filter(|_| count <= width).ok_or(LineFault::RowWidth(count, width))?;
        let mut unused = columns.iter().enumerate();
        let position = |glyph: &Glyph| {
            let column = unused.find(|(_, places)| places.contains(&glyph.place));
            column.map(|(index, _)| index).ok_or(LineFault::Unaligned(glyph.symbol))
        };
        self.cells.iter().map(position).collect()
    }
}

/// What separates the cells of a grid with no header. Bars and tabs may be only frame and indent.
fn delimiter(lines: &[Line<'_>], width: usize) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let needed = if matches!(delimiter, ',' | ';') { 2 } else { width.max(3) - 1 };
        lines.iter().any(|&line| content(line).matches(delimiter).count() >= needed)
    })
}

/// Whether most rows start with their label. `B` and `H` are marks too, so one row cannot tell.
fn has_labels(rows: &[Row<'_>], header: Option<&Header>, rules: &Rules) -> bool {
    let top = header.map_or(Top::Numbers, |header| header.top);
    let (width, height) = top.extent(rules.size());
    let margin = header.and_then(|it| it.columns.first()).map_or(0, |places| *places.start());
    let is_whole = |row: &Row<'_>| {
        let is_sign = |glyph: &Glyph| Reading::of(glyph.symbol, rules.fleet()).is_some();
        row.cells.len() == width && row.cells[0].place >= margin && row.cells.iter().all(is_sign)
    };
    let labelled = |index_of: &dyn Fn(&Row<'_>) -> usize| {
        rows.iter()
            .filter(|row| row.label(top).is_some_and(|(index, _)| index == index_of(row)))
            .count()
    };
    let (downward, upward) = (labelled(&|row| row.index), labelled(&|row| height - 1 - row.index));
    2 * downward.max(upward) > height && !rows.iter().all(is_whole)
}

fn take_labels(rows: &mut [Row<'_>], top: Top, width: usize) -> Result<(), ReadError> {
    let mut unseen: Vec<usize> = (0..rows.len()).collect();
    for row in rows {
        let label = row.label(top).filter(|(index, _)| unseen.contains(index));
        let (index, length) = label.ok_or_else(|| row.line.error(LineFault::RowLabel))?;
        unseen.retain(|&other| other != index);
        let label: Vec<Glyph> = row.cells.drain(..length).collect();
        (row.index, row.label_end) = (index, label.last().map(|glyph| glyph.place));
        // Some grids give the label again on the right.
        let beyond = row.cells.iter().skip(width).map(|glyph| glyph.symbol);
        if beyond.eq(label.iter().map(|glyph| glyph.symbol)) {
            row.cells.truncate(width);
        }
    }
    Ok(())
}

/// The places of the columns, if they can be known.
fn columns(
    rows: &[Row<'_>],
    header: Option<&Header>,
    delimiter: Option<char>,
    width: usize,
) -> Option<Columns> {
    let label_end = rows.iter().filter_map(|row| row.label_end).max();
    let evenly = |first: usize| (first..first + width).map(|place| place..=place).collect();
    let Some(Header { columns, .. }) = header else {
        return delimiter.map(|_| evenly(label_end.map_or(0, |end| end + 1)));
    };
    let first = *columns.first()?.start();
    let Some(label_end) = label_end.filter(|&end| end >= first) else {
        return Some(columns.clone());
    };
    if delimiter.is_some() {
        return Some(evenly(label_end + 1));
    }
    // The header has lost its indent, as the first line of a paste does. It can be put back if the
    // rows are plain, and have kept their own runs of spaces.
    let pitch = columns.get(1)?.start() - first;
    let kept_spaces =
        rows.iter().any(|row| content(row.line).trim().contains(&" ".repeat(pitch + 1)));
    let is_framed = rows.iter().any(|row| content(row.line).contains(['|', '│', ':', ')', '[']));
    // The first column stood between one space and one pitch after the labels.
    let (least, most) = (label_end + pitch.min(2) - first, label_end + pitch - first);
    let shifted = columns.iter().map(|places| places.start() + least..=places.end() + most);
    (kept_spaces && !is_framed).then(|| shifted.collect())
}
