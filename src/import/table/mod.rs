//! A table with a header row, from a spreadsheet or in Markdown.

mod column;
mod row;
mod split;

use rustc_hash::FxHashMap;

use column::{Column, figure, is_empty, yes_or_no};
pub use row::Row;
pub use split::side_column;

use super::answer::names_a_ship;
use super::error::{Fault, Note, Result};
use super::line::{Line, quote};
use super::shot::{Logged, starts_with_a_shot};
use super::words::{Verb, find_cell, has_verb, is_proper_name, tokenise};
use crate::message::Message;
use crate::ranking::rank_by;

#[derive(Debug)]
pub struct Table {
    /// The number of the header's line.
    line: usize,
    titles: Vec<String>,
    columns: Vec<Column>,
    /// The fields of the header and of each line below it, by the line's number.
    rows: FxHashMap<usize, Vec<String>>,
}

impl Table {
    /// The table, if one is allowed and a header comes before any shot, and the text's lines. A row
    /// is one line, however many its quoted fields take.
    pub fn find<'a>(
        text: &'a str,
        is_allowed: bool,
        side: Option<&str>,
    ) -> Result<(Option<Self>, Vec<Line<'a>>)> {
        let mut above =
            Line::split(text).take_while(|it| is_allowed && !starts_with_a_shot(it.text));
        let header = above.find_map(|it| Some((it, split::delimiter(it)?)));
        let Some((header, delimiter)) = header else {
            return Ok((None, Line::split(text).collect()));
        };
        let (lines, fields): (Vec<_>, Vec<_>) =
            split::rows(text, header, delimiter)?.into_iter().unzip();
        let rows: FxHashMap<_, _> = lines.iter().map(|it| it.number).zip(fields).collect();
        let line = header.number;
        let titles = rows.get(&line).cloned().unwrap_or_default();
        let mut columns: Vec<Column> = titles.iter().map(|title| Column::titled(title)).collect();
        // Comments, headings and totals have no say in what a column is.
        let is_shot = |fields: &&Vec<String>| {
            let text = fields.join(" ");
            fields.len() > 1 && !text.starts_with("# ") && find_cell(&tokenise(&text)).is_some()
        };
        let below = lines.iter().filter(|it| it.number > line).map(|it| &rows[&it.number]);
        let shots: Vec<_> = below.filter(is_shot).collect();
        let filled = |at: usize| -> Vec<&str> {
            let fields = shots.iter().filter_map(|it| Some(it.get(at)?.as_str()));
            fields.filter(|it| !is_empty(it)).collect()
        };
        column::settle(&mut columns, &titles, filled);
        let unknown = || (0..columns.len()).filter(|&at| columns[at] == Column::Unknown);
        let has_side = |&at: &usize| {
            side.is_some_and(|side| filled(at).iter().any(|it| it.eq_ignore_ascii_case(side)))
        };
        let has_two =
            |&at: &usize| filled(at).len() == shots.len() && are_players(&filled(at), &shots);
        if let Some(at) = unknown().find(has_two).or_else(|| unknown().find(has_side)) {
            columns[at] = Column::Side;
        }
        Ok((Some(Self { line, titles, columns, rows }), lines))
    }

    /// Holds one side's shots, in their order, to the columns that speak of them all. It gives a
    /// note on each column that was passed over.
    pub fn check(&self, shots: &[Logged<'_>]) -> Result<Vec<Message>> {
        let has_order = shots.iter().any(|it| it.when.is_numbered() || it.when.time.is_some());
        let mut notes = Vec::new();
        for (at, (&column, title)) in self.columns.iter().zip(&self.titles).enumerate() {
            let field = |shot: &Logged<'_>| self.rows[&shot.line.number].get(at);
            for [a, b] in shots.array_windows() {
                let values = field(a).zip(field(b)).filter(|(a, b)| !a.eq_ignore_ascii_case(b));
                // A tally may be of the ships before the shot, or after it.
                let sank = a.entry.shot.answer.sank() || b.entry.shot.answer.sank();
                let fault = match (column, values) {
                    (Column::Game, Some((_, value))) if !is_empty(value) => Fault::SecondGame,
                    (Column::Tally, Some((_, it))) if !sank => {
                        Fault::OtherAnswer { text: quote(it) }
                    }
                    _ => continue,
                };
                return Err(b.line.refuse(fault));
            }
            let values: Vec<&String> = shots.iter().filter_map(field).collect();
            if !has_order && (at == 0 || column != Column::Unknown) && may_order(column, &values) {
                return Err(Fault::OtherOrder { title: quote(title) }.into());
            } else if column == Column::Unknown {
                notes.push(Note::Column { title: quote(title) }.into());
            }
        }
        Ok(notes)
    }
}

/// Whether a column has two values that are written as names, or that follow each other as two
/// players do: in two blocks, or changing after every miss.
fn are_players(values: &[&str], rows: &[&Vec<String>]) -> bool {
    let runs: Vec<&[&str]> = values.chunk_by(|a, b| a.eq_ignore_ascii_case(b)).collect();
    let is_miss = |field: &String| {
        let tokens = tokenise(field);
        let verb = tokens.first().and_then(|it| it.verb().or(it.initial()));
        verb == Some(Verb::Miss)
    };
    let stays_after_a_miss = (values.array_windows().zip(rows))
        .any(|([a, b], row)| a.eq_ignore_ascii_case(b) && row.iter().any(is_miss));
    let has_two =
        runs.len() > 1 && runs.array_windows().all(|[a, _, c]| a[0].eq_ignore_ascii_case(c[0]));
    let is_in_blocks = runs.len() == 2 && runs.iter().all(|run| run.len() > 1);
    let is_about_the_shot = values.iter().any(|it| has_verb(&tokenise(it)));
    let is_name = |it: &&str| {
        let [word] = tokenise(it)[..] else { return false };
        is_proper_name(&[word])
            && word.letter().is_none()
            && !names_a_ship(&word)
            && yes_or_no(it).is_none()
    };
    has_two
        && !is_about_the_shot
        && (values.iter().all(is_name) || is_in_blocks || (runs.len() > 2 && !stays_after_a_miss))
}

/// Whether a column that gave no order has words for numbers, times that only fall, or a count of
/// the rows out of turn.
fn may_order(column: Column, values: &[&String]) -> bool {
    let numbers: Option<Vec<f64>> = values.iter().map(|it| figure(it)).collect();
    match (column, numbers) {
        (Column::Number, _) => values.iter().any(|it| it.starts_with(char::is_alphabetic)),
        (Column::Time, Some(times)) => times.len() > 2 && times.is_sorted_by(|a, b| a > b),
        (Column::Unknown, Some(mut numbers)) if !numbers.is_sorted() => {
            rank_by(&mut numbers, |&number| number);
            numbers.array_windows().all(|[a, b]| a - b == 1.0)
        }
        _ => false,
    }
}
