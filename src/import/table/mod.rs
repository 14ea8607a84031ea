//! A table with a header row, from a spreadsheet or in Markdown.

mod column;
mod row;
mod split;

use std::collections::BTreeMap;

use column::{Column, is_empty};
pub use row::Row;
pub use split::{Header, side_column};

use super::error::{Fault, ImportError, Note};
use super::line::{Line, quote};
use super::order::Logged;
use super::words::{Verb, find_cell, has_verb, tokenise};
use crate::message::Message;

#[derive(Debug)]
pub struct Table {
    /// The number of the header's line.
    line: usize,
    titles: Vec<String>,
    columns: Vec<Column>,
    /// The fields of the header and of each line below it, by the line's number.
    rows: BTreeMap<usize, Vec<String>>,
}

impl Table {
    /// The header, if one comes before any shot.
    pub fn find(text: &str) -> Option<Header<'_>> {
        Header::find(text)
    }

    /// The table, and the text's lines. A row is one line, however many its quoted fields take.
    pub fn split<'a>(
        text: &'a str,
        header: Header<'a>,
    ) -> Result<(Self, Vec<Line<'a>>), ImportError> {
        let (mut lines, mut rows) = (Vec::new(), BTreeMap::new());
        for (line, fields) in header.rows(text)? {
            lines.push(line);
            rows.insert(line.number, fields);
        }
        let line = header.line.number;
        let titles = rows.get(&line).cloned().unwrap_or_default();
        let mut columns: Vec<Column> = titles.iter().map(|title| Column::titled(title)).collect();
        // Comments, headings and totals have no say in what a column is.
        let is_shot = |fields: &&Vec<String>| {
            let text = fields.join(" ");
            fields.len() > 1 && !text.starts_with("# ") && find_cell(&tokenise(&text)).is_some()
        };
        let shots: Vec<_> = rows.range(line + 1..).map(|(_, it)| it).filter(is_shot).collect();
        let filled = |at: usize| {
            shots
                .iter()
                .filter_map(|it| Some(it.get(at)?.as_str()))
                .filter(|it| !is_empty(it))
                .collect::<Vec<_>>()
        };
        column::settle(&mut columns, &titles, filled);
        for (at, column) in columns.iter_mut().enumerate().filter(|(_, it)| **it == Column::Unknown)
        {
            let values = filled(at);
            if values.len() == shots.len() && takes_turns(&values, &shots) {
                *column = Column::Side;
            }
        }
        Ok((Self { line, titles, columns, rows }, lines))
    }

    /// Holds one side's shots, in their order, to the columns that speak of them all.
    pub fn check(&self, shots: &[Logged<'_>]) -> Result<(), ImportError> {
        let has_order =
            shots.iter().any(|shot| shot.when.is_numbered() || shot.when.time.is_some());
        for (at, &column) in self.columns.iter().enumerate() {
            let field =
                |shot: &Logged<'_>| Some(self.rows.get(&shot.line.number)?.get(at)?.as_str());
            let changes = shots.array_windows().filter_map(|[a, b]| {
                let (earlier, value) = (field(a)?, field(b)?);
                (!earlier.eq_ignore_ascii_case(value)).then_some((a, b, value))
            });
            let mut faults = changes.filter_map(|(a, b, value)| {
                // A tally may be of the ships before the shot, or after it.
                let sank = a.entry.shot.answer.sank() || b.entry.shot.answer.sank();
                match column {
                    Column::Game if !is_empty(value) => Some((b, Fault::SecondGame)),
                    Column::Tally if !sank => Some((b, Fault::OtherAnswer { text: quote(value) })),
                    _ => None,
                }
            });
            if let Some((shot, fault)) = faults.next() {
                return Err(shot.line.refuse(fault));
            }
            let may_order = column == Column::Time || (column == Column::Unknown && at == 0);
            let is_in_words = column == Column::Number
                && shots
                    .iter()
                    .any(|it| field(it).is_some_and(|it| it.starts_with(char::is_alphabetic)));
            if (may_order || is_in_words) && !has_order {
                let numbers: Option<Vec<f64>> =
                    shots.iter().map(|it| field(it)?.parse().ok()).collect();
                if is_in_words
                    || numbers.is_some_and(|numbers| gives_another_order(numbers, column))
                {
                    return Err(Fault::OtherOrder { title: quote(&self.titles[at]) }.into());
                }
            }
        }
        Ok(())
    }

    pub fn notes(&self) -> impl Iterator<Item = Message> {
        let unknown =
            self.titles.iter().zip(&self.columns).filter(|(_, it)| **it == Column::Unknown);
        unknown.map(|(title, _)| Note::Column { title: quote(title) }.into())
    }
}

/// Whether a column has two values that follow each other as two players' names do: in two blocks,
/// or changing after every miss.
fn takes_turns(values: &[&str], rows: &[&Vec<String>]) -> bool {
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
    has_two && !is_about_the_shot && (is_in_blocks || (runs.len() > 2 && !stays_after_a_miss))
}

/// Whether some numbers are times that only fall, or count the rows out of turn.
fn gives_another_order(mut numbers: Vec<f64>, column: Column) -> bool {
    if column == Column::Time {
        return numbers.len() > 2 && numbers.is_sorted_by(|a, b| a > b);
    }
    let is_in_turn = numbers.is_sorted();
    numbers.sort_by(f64::total_cmp);
    !is_in_turn && numbers.array_windows().all(|[a, b]| b - a == 1.0)
}
