//! One row of a table: its shot, when it came, and whose it was.

use super::column::{Column, flag};
use crate::notation::answer::answer;
use crate::notation::error::LineFault;
use crate::notation::excerpt::quote;
use crate::notation::line::Line;
use crate::notation::order::{Time, When, comes_after};
use crate::notation::tokens::{Token, is_cell, tokenise};
use crate::notation::vocabulary::{Verb, describes, has_verb, meaningful_tokens};
use crate::rules::{Answer, Fleet, Rules};

/// A bare number this large in a column of times is a count of seconds, not a duration.
const LEAST_TIMESTAMP: u64 = 1_000_000_000;

#[derive(Debug)]
pub struct Row {
    /// The number of its line.
    pub(super) line: usize,
    fields: Vec<(Column, String)>,
}

impl Row {
    /// The fields up to any comment. In free text, and in `#3` as a number, `#` starts none.
    pub(super) fn new(fields: impl Iterator<Item = (Column, String)>, line: Line<'_>) -> Self {
        let mut row = Vec::new();
        for (column, field) in fields {
            let is_count = matches!(&tokenise(&field)[..], [only] if only.is_number());
            let names_wreck = column == Column::Sinkings && !is_count;
            let column = if names_wreck { Column::Flag(Verb::Sunk) } else { column };
            let (before, comment) = Line { text: &field, ..line }.split_comment();
            let is_number = comment.strip_prefix('#').is_some_and(|it| it.parse::<u64>().is_ok());
            let counts =
                matches!(column, Column::Turn | Column::Number | Column::Index | Column::Shot);
            if !(comment.is_empty() || column.is_text() || counts && is_number) {
                row.push((column, before.trim_end().to_owned()));
                break;
            }
            row.push((column, field));
        }
        Self { line: line.number, fields: row }
    }

    pub(super) fn len(&self) -> usize {
        self.fields.len()
    }

    pub(super) fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |(_, field)| field)
    }

    pub(super) fn numbers(&self, column: usize) -> Vec<u64> {
        numbers(self.field(column))
    }

    fn under(&self, wanted: &[Column]) -> impl Iterator<Item = &str> {
        self.fields
            .iter()
            .filter(|(column, _)| wanted.contains(column))
            .map(|(_, field)| &field[..])
    }

    /// The first column that has a whole cell.
    pub(super) fn cell_column(&self) -> Option<usize> {
        self.fields.iter().position(|(column, field)| {
            matches!(column, Column::Cell | Column::Shot) && has_cell(&tokenise(field))
        })
    }

    /// Whose shot it is. A column of turns may name the player too.
    pub(super) fn side(&self) -> Option<String> {
        let is_a_name = |field: &&str| {
            let tokens = meaningful_tokens(field);
            !field.starts_with('#') && tokens.first().is_some_and(Token::is_word)
        };
        let names =
            self.under(&[Column::Side]).chain(self.under(&[Column::Turn]).filter(is_a_name));
        Some(names.collect::<Vec<_>>().join(" ").trim().to_lowercase()).filter(|it| !it.is_empty())
    }

    pub fn when(&self) -> When {
        let number = |field: &str| tokenise(field).iter().find_map(Token::number);
        let lone = |field: &str| match &tokenise(field)[..] {
            [only] => only.number(),
            [number, ending] if ending.is_any("st nd rd th") => number.number(),
            _ => None,
        };
        let turn = self.under(&[Column::Turn]).find_map(number);
        let time = self.under(&[Column::Time]).collect::<Vec<_>>().join(" ");
        let timestamp = number(&time).filter(|&seconds| seconds >= LEAST_TIMESTAMP);
        let time = Time::read(&tokenise(&time));
        let index = self.under(&[Column::Index]).find_map(lone);
        let number = (self.under(&[Column::Number, Column::Shot]).find_map(lone))
            .or(timestamp)
            .or(index.filter(|_| turn.is_none() && time.is_none()));
        When { turn, marks: 0, number, time }
    }

    /// Refuses a row that [`Row::when`] cannot tell from the one before, unless it plainly follows.
    pub(super) fn check_order(&self, before: &Self) -> Result<(), LineFault> {
        if self.when() != When::default() && self.when() != before.when() {
            return Ok(());
        }
        let goes_back = |&(at, (column, field)): &(usize, &(Column, String))| {
            let numbers = numbers(field);
            let gives_order = match column {
                Column::Number => !field.is_empty(),
                Column::Turn => !numbers.is_empty(),
                // A time that is no date may be how long the shot took.
                Column::Time => numbers.len() > 2 || numbers.first() >= Some(&LEAST_TIMESTAMP),
                _ => false,
            };
            gives_order && !may_follow(field, before.field(at))
        };
        let stray = self.fields.iter().enumerate().find(goes_back);
        stray.map_or(Ok(()), |(_, (_, field))| Err(LineFault::UnreadOrder(quote(field))))
    }

    /// The field that says no to whether the ship is afloat.
    pub(super) fn denies_afloat(&self) -> Option<String> {
        self.under(&[Column::Afloat]).find(|field| flag(field) == Some(false)).map(quote)
    }

    /// The count that shows a ship to have sunk since the row before.
    pub(super) fn loses_a_ship(&self, before: &Self) -> Option<String> {
        let count = |field: &str| tokenise(field).first().and_then(Token::number);
        let (_, (_, field)) = self.fields.iter().enumerate().find(|&(at, (column, field))| {
            let (old, new) = (count(before.field(at)), count(field));
            match column {
                Column::Afloat => new.is_some() && new < old,
                Column::Sinkings => new > old.or(Some(0)),
                _ => false,
            }
        })?;
        Some(quote(field))
    }

    /// The fields that make up its shot, as a line of a log.
    pub fn shot_text(&self, fleet: &Fleet) -> String {
        // A column titled `row` or `shot` may only count the rows, so the first whole cell wins.
        // A later one, under a title such as `position`, is where the ship lay.
        let mut whole_cells =
            self.under(&[Column::Cell, Column::Shot]).filter(|field| has_cell(&tokenise(field)));
        let mut parts: Vec<&str> = match whole_cells.next() {
            Some(cell) => vec![cell],
            None if self.under(&[Column::Cell]).count() > 0 => {
                self.under(&[Column::Cell]).collect()
            }
            None => self.under(&[Column::Shot]).collect(),
        };
        let is_filled_in = parts.iter().any(|part| !part.is_empty());
        parts.extend(self.answers(is_filled_in));
        parts.extend(self.under(&[Column::Ship]));
        parts.extend(self.under(&[Column::Unknown]).filter(|field| is_ship_or_span(field, fleet)));
        parts.extend(whole_cells.chain(self.under(&[Column::Span])));
        parts.join(" ")
    }

    /// The words of the columns that give the answer, with each yes or no spelt out.
    fn answers(&self, has_cell: bool) -> Vec<&str> {
        let mut words = Vec::new();
        for (column, field) in &self.fields {
            let tokens = meaningful_tokens(field);
            let initial = tokens.first().filter(|_| tokens.len() == 1).and_then(Verb::of_initial);
            match (*column, flag(field), initial) {
                (Column::Flag(verb), Some(true), _) => words.push(verb.name()),
                (Column::Flag(_), Some(false), _) => {}
                (Column::Answer | Column::Flag(Verb::Hit), _, Some(verb)) => {
                    words.push(verb.name())
                }
                (Column::Flag(verb), ..) if !has_verb(&tokens) && !tokens.is_empty() => {
                    words.extend([verb.name(), field]);
                }
                (Column::Answer | Column::Flag(_), ..) => words.push(field),
                _ => {}
            }
        }
        if has_cell && self.denies(Verb::Hit) && words.iter().all(|word| word.is_empty()) {
            words.push(Verb::Miss.name());
        }
        words
    }

    fn denies(&self, verb: Verb) -> bool {
        self.under(&[Column::Flag(verb)]).any(|field| flag(field) == Some(false))
    }

    /// Refuses the answer that was read if another field says otherwise.
    pub fn check(&self, read: Answer, rules: &Rules) -> Result<(), LineFault> {
        let verb = Verb::of_answer(read);
        let says = |field: &str| {
            let tokens = meaningful_tokens(field);
            answer(&tokens, rules).ok().filter(|_| has_verb(&tokens)).map(Verb::of_answer)
        };
        let stray = self.under(&[Column::Unknown, Column::Index]).find(|&field| {
            says(field).is_some_and(|said| said != verb && (said, verb) != (Verb::Hit, Verb::Sunk))
        });
        // A note may be about anything, but one that is just `sunk` beside a hit is the answer.
        let note = (self.under(&[Column::Note]))
            .find(|&field| verb == Verb::Hit && says(field) == Some(Verb::Sunk));
        match stray.or(note) {
            Some(field) => Err(LineFault::OtherAnswer(quote(field), verb.name())),
            None if self.denies(verb) => Err(LineFault::Denied(verb.name())),
            None => Ok(()),
        }
    }

    /// Whether text that was passed over speaks of a sinking.
    pub fn mentions_a_sinking(&self) -> bool {
        let mut words = self.under(&[Column::Note, Column::Unknown]).flat_map(tokenise);
        words.any(|word| Verb::of_word(&word) == Some(Verb::Sunk))
    }
}

/// Whether a field is no earlier than another: as a fraction, as a date, or part by part as `1b` is.
fn may_follow(field: &str, earlier: &str) -> bool {
    // The standard parser would add its tables to the page's download.
    let [new, old] = [field, earlier].map(|it| serde_json::from_str::<f64>(it).ok());
    let [later, before] = [field, earlier].map(numbers);
    field == earlier
        || (old.is_some() && new > old)
        || comes_after(&later, &before)
        || (!later.is_empty() && later == before && field > earlier)
}

fn numbers(text: &str) -> Vec<u64> {
    tokenise(text).iter().filter_map(Token::number).collect()
}

pub(super) fn has_cell(tokens: &[Token<'_>]) -> bool {
    tokens.array_windows().any(|[first, second]| is_cell(first, second))
}

/// Whether the field names a ship or cells, and nothing else. A bare number could be anything.
fn is_ship_or_span(field: &str, fleet: &Fleet) -> bool {
    let tokens = meaningful_tokens(field);
    let names_a_ship = |token: &Token<'_>| {
        token.is_word() && fleet.ships().iter().any(|&kind| describes(token, kind))
    };
    let may_be_cell = |token: &Token<'_>| token.is_number() || token.letter().is_some();
    (tokens.iter().any(names_a_ship) || has_cell(&tokens))
        && tokens.iter().all(|token| names_a_ship(token) || may_be_cell(token))
        && Time::read(&tokens).is_none()
}
