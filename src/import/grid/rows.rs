//! Which cell each sign of a grid stands on.

use super::Block;
use super::pieces::{Piece, Shape, content, header, pieces, unpacked};
use crate::import::error::{Fault, Result};
use crate::import::line::{Line, quote};
use crate::import::words::DELIMITERS;
use crate::rules::{Cell, Lettering, Size};

/// A cell with its sign, which is empty for a blank, and its line.
pub type Drawn<'a> = (Cell, &'a str, Line<'a>);

pub fn place<'a>(block: &Block<'a>, size: Size) -> Result<(Vec<Drawn<'a>>, Lettering)> {
    let (first, top) = (block.first, content(block.first));
    let least = (size.rows().min(size.cols()) - 1).max(2);
    let is_delimiter = |&it: &char| top.trim_matches(['|', '│', ' ']).matches(it).count() >= least;
    let delimiter = DELIMITERS.into_iter().chain(['│']).find(is_delimiter);
    let header = header(top, delimiter).filter(|_| block.lines[0].1 == Shape::Header);
    let (columns, lettering) = header.unwrap_or_default();
    let (width, height) = lettering.extent(size);
    if top.contains(['Ё', 'Й', 'ё', 'й']) {
        return Err(first.refuse(Fault::SkippedLetter));
    } else if columns.len() + 1 == width && top.trim_start_matches([' ', ',', ';']).starts_with('0')
    {
        return Err(first.refuse(Fault::NumberedFromZero));
    } else if ![0, width].contains(&columns.len()) {
        return Err(first.refuse(Fault::GridWidth { columns: columns.len(), size }));
    }
    let lines = row_lines(block, width, height);
    if lines.len() != height {
        return Err(lines
            .last()
            .unwrap_or(&first)
            .refuse(Fault::GridHeight { rows: lines.len(), size }));
    }

    let mut rows: Vec<_> = lines.iter().map(|&line| pieces(content(line), delimiter)).collect();
    let order = labels(&rows, &columns, lettering, width);
    let is_cyrillic = order.is_some() && rows.iter().any(|row| !row[0].text.is_ascii());
    // Where the first column starts at the earliest.
    let mut margin = usize::from(top.trim_start().starts_with(['|', '│']));
    for row in &mut rows {
        if order.is_some() {
            let label = row.remove(0);
            let is_repeated = row.len() > width;
            row.pop_if(|last| is_repeated && last.text == label.text);
            margin =
                margin.max(label.place + if delimiter.is_some() { 1 } else { label.length() + 1 });
        }
        *row = unpacked(row);
    }

    // Where the other rows have a sign for every unknown cell, a row with blanks has lost some.
    let short = rows.iter().filter(|row| row.len() < width).count();
    let has_dots = rows.iter().flatten().any(|it| ".·_-~?0⬜".contains(it.text));
    let places = match delimiter {
        _ if short == 1 && has_dots => Vec::new(),
        Some(_) => (columns.first().map_or(0, |it| it.place).max(margin)..).take(width).collect(),
        None if short > 0 => aligned(&columns, &rows, margin),
        None => Vec::new(),
    };
    let mut cells = Vec::new();
    for (at, (row, &line)) in rows.iter().zip(&lines).enumerate() {
        let signs = spread(row, &places, width).map_err(|fault| line.refuse(fault))?;
        let down = order.as_ref().map_or(at, |order| order[at]);
        cells.extend(
            (0..).zip(signs).map(|(across, sign)| (lettering.cell_at(across, down), sign, line)),
        );
    }
    Ok((cells, if is_cyrillic { Lettering::Cyrillic } else { lettering }))
}

/// One line for each row. An empty line is a row only if the grid is otherwise short of them.
fn row_lines<'a>(block: &Block<'a>, width: usize, height: usize) -> Vec<Line<'a>> {
    let those = |counts: &dyn Fn(Line<'a>) -> bool| -> Vec<Line<'a>> {
        let is_row = |&&(line, shape): &&(Line<'a>, Shape)| {
            shape != Shape::Header && (shape != Shape::Empty || counts(line))
        };
        block.lines.iter().filter(is_row).map(|it| it.0).collect()
    };
    let marked: String = those(&|_| false).iter().map(|line| line.text).collect();
    // `-----` is a row and no rule where the other rows have dashes.
    let is_drawn = |line: Line<'_>| {
        let text = line.text.trim();
        text.len() == width
            && !text.contains(DELIMITERS)
            && marked.contains(text.get(..1).unwrap_or("\n"))
    };
    let is_blank = |line: Line<'_>| pieces(line.text, None).is_empty();
    let choices = [
        those(&is_drawn),
        those(&|line| is_blank(line) && line.text.contains(DELIMITERS)),
        those(&|line| is_blank(line) && block.lines[0].1 == Shape::Header),
    ];
    let is_short = choices[0].len() < height;
    choices.iter().find(|rows| is_short && rows.len() == height).unwrap_or(&choices[0]).clone()
}

/// The place of each row, if they start with a whole set of labels. The letters of sunk ships in the
/// first column are none.
fn labels(
    rows: &[Vec<Piece<'_>>],
    columns: &[Piece<'_>],
    lettering: Lettering,
    width: usize,
) -> Option<Vec<usize>> {
    let index = |row: &Vec<Piece<'_>>| row.first()?.index(lettering == Lettering::Side);
    let order: Vec<usize> = rows.iter().map(index).collect::<Option<_>>()?;
    let left = columns.first().map_or(0, |it| it.place);
    let is_in_first_column =
        |row: &Vec<Piece<'_>>| row[0].place >= left && (left > 0 || row.len() == width);
    ((0..rows.len()).all(|at| order.contains(&at)) && !rows.iter().all(is_in_first_column))
        .then_some(order)
}

/// Where the header's columns start. A copy often loses the indent of its first line, and then the
/// marks show it, unless the copy has lost their spacing too.
fn aligned(columns: &[Piece<'_>], rows: &[Vec<Piece<'_>>], margin: usize) -> Vec<usize> {
    let shifted = |by: usize| -> Vec<usize> { columns.iter().map(|it| it.place + by).collect() };
    let [first, second, ..] = columns else { return shifted(0) };
    if first.place + 1 >= margin {
        return shifted(0);
    }
    let has_gap =
        |row: &Vec<Piece<'_>>| row.iter().zip((margin..).step_by(2)).any(|(it, at)| it.place > at);
    let is_spaced = rows.iter().any(has_gap) || rows.iter().all(Vec::is_empty);
    let fits =
        |places: &Vec<usize>| rows.iter().all(|row| spread(row, places, places.len()).is_ok());
    let shifts = (margin - first.place..).take(second.place - first.place);
    shifts.map(shifted).find(|places| is_spaced && fits(places)).unwrap_or_default()
}

/// The sign of each column: by its place if those are known, and otherwise in order.
fn spread<'a>(row: &[Piece<'a>], places: &[usize], width: usize) -> Result<Vec<&'a str>, Fault> {
    if row.len() > width || (places.is_empty() && row.len() < width) {
        return Err(Fault::RowWidth { cells: row.len(), width });
    }
    let mut signs = vec![""; width];
    for (at, piece) in row.iter().enumerate() {
        // A mark may stand under either digit of `10`.
        let is_under = |(at, &place): (usize, &usize)| {
            piece.place == place
                || (at >= 9 && piece.place == place + 1 && places[1] > places[0] + 1)
        };
        let column =
            if places.is_empty() { Some(at) } else { places.iter().enumerate().position(is_under) };
        let column = column.filter(|&it| signs[it].is_empty() && piece.is_sign());
        signs[column.ok_or_else(|| Fault::Unaligned { text: quote(piece.text) })?] = piece.text;
    }
    Ok(signs)
}
