//! A spreadsheet or a Markdown table, whose header row says what each column holds.

mod column;
mod fields;
mod row;
mod sides;
#[cfg(test)]
mod tests;

use column::{Column, in_plain_words};
pub use fields::DELIMITERS;
use fields::{fields, has_only_dittos, unfold};
pub use row::Row;
pub use sides::in_a_second_column;

use super::error::{LineFault, ReadError};
use super::excerpt::quote;
use super::line::Line;
use super::order::{Logged, When};
use super::tokens::{Token, tokenise};
use super::vocabulary::Verb;
use crate::rules::Answer;

/// How often a column must change sides, just as the turn passes, to be taken for the players.
const CHANGES_OF_SIDE: usize = 3;
/// Fewer rows can seem to be numbered by chance.
const ROWS_OF_AN_ORDER: usize = 3;

#[derive(Debug)]
pub struct Table {
    delimiter: Option<char>,
    titles: Vec<String>,
    columns: Vec<Column>,
    /// The rows so far that held a shot, each with its answer.
    shots: Vec<(Row, Answer)>,
}

/// The text with each row of its table on one line, if it has a table.
pub fn with_whole_rows(text: &str) -> Result<Option<String>, ReadError> {
    let lines: Vec<Line<'_>> = Line::split(text).collect();
    let header = |(at, &line)| Some((at, Table::headed_by(line)?.delimiter?));
    let Some((start, delimiter)) = lines.iter().enumerate().find_map(header) else {
        return Ok(None);
    };
    if lines[start].text.trim_start().starts_with('|') || has_only_dittos(text, delimiter) {
        // Markdown has no quoting either.
        return Ok(Some(text.replace('"', if delimiter == '|' { "'" } else { "〃" })));
    }
    let above = lines[..start].iter().map(|line| line.text.to_owned());
    Ok(Some(above.chain(unfold(&lines[start..], delimiter)?).collect::<Vec<_>>().join("\n")))
}

impl Table {
    /// The table that this line heads, if it names a column of cells and one of answers.
    pub fn headed_by(line: Line<'_>) -> Option<Self> {
        // The `#` of `#,cell,result` or of `shot #,cell,result` is in the title of a column.
        let (before, comment) = line.split_comment();
        let after_hash = comment.strip_prefix('#').unwrap_or_default();
        let is_title = after_hash.trim_start_matches([' ', '"']).starts_with(DELIMITERS);
        let text = if is_title { line.text } else { before };
        let plain = in_plain_words(text);
        let tokens = tokenise(&plain);
        if Column::named_by(&tokens).is_none() || text.contains('=') || holds_data(&plain, &tokens)
        {
            return None;
        }

        let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.trim().contains(delimiter));
        let titles = fields(text, delimiter);
        let columns: Vec<Column> = titles.iter().map(|title| Column::titled(title)).collect();
        let has_cells = columns.iter().any(|it| matches!(it, Column::Cell | Column::Shot));
        let has_answers = columns.iter().any(|it| matches!(it, Column::Answer | Column::Flag(_)));
        (has_cells && has_answers).then_some(Self { delimiter, titles, columns, shots: Vec::new() })
    }

    pub fn has_shots(&self) -> bool {
        !self.shots.is_empty()
    }

    pub fn has_titles_of(&self, other: &Self) -> bool {
        let titles = |table: &Self| table.titles.join("\n").trim_end().to_lowercase();
        self.delimiter == other.delimiter && titles(self) == titles(other)
    }

    /// Whether the first column is free text, which may start like a comment.
    pub fn starts_with_text(&self) -> bool {
        self.columns[0].is_text()
    }

    /// The line as a row of this table, if it is one.
    pub fn row(&self, line: Line<'_>) -> Option<Row> {
        let columns = self.columns.iter().copied().chain(std::iter::repeat(Column::Span));
        let row = Row::new(columns.zip(fields(line.text, self.delimiter)), line);
        let is_row = match self.delimiter {
            Some(it) => line.text.contains(it) && row.len() >= self.columns.len().min(3),
            // A plain line reads as well, unless its last number would be taken for a ship.
            None => row.len() == self.columns.len() && self.columns.last()?.is_order(),
        };
        is_row.then_some(row)
    }

    /// Keeps a row that held a shot, unless it is another side's or has a column that would be lost.
    pub fn accept(&mut self, row: Row, answer: Answer) -> Result<(), LineFault> {
        let first_side = self.shots.iter().find_map(|(row, _)| row.side());
        if let Some((first, side)) = first_side.zip(row.side())
            && first != side
        {
            return Err(LineFault::SecondSide(quote(&side)));
        }
        let last = self.shots.last();
        if let Some((old, new)) = last.and_then(|(it, _)| it.cell_column()).zip(row.cell_column())
            && old != new
        {
            return Err(LineFault::SecondSide(quote(&self.titles[new])));
        }
        last.map_or(Ok(()), |(before, _)| row.check_order(before))?;
        if let (Answer::Hit(_), Some(field)) = (answer, row.denies_afloat()) {
            return Err(LineFault::OtherAnswer(field, Verb::Hit.name()));
        }
        self.shots.push((row, answer));
        Ok(())
    }

    /// Refuses a count of ships that moves beside a plain hit. It may be taken before each shot,
    /// and so move on the row after.
    pub fn check_counts(&self, in_order: &[Logged]) -> Result<(), ReadError> {
        let shots = in_order.iter().filter_map(|Logged { line, .. }| {
            let at = self.shots.binary_search_by_key(&line.number, |(row, _)| row.line).ok()?;
            Some((line, &self.shots[at]))
        });
        for ((_, (before, earlier)), (line, (row, answer))) in shots.clone().zip(shots.skip(1)) {
            if let Some(field) = row.loses_a_ship(before)
                && (earlier.struck() || answer.struck())
                && !(earlier.sank() || answer.sank())
            {
                let fault = LineFault::OtherAnswer(field, Verb::of_answer(*answer).name());
                return Err(ReadError::Line(line.clone(), fault.into()));
            }
        }
        Ok(())
    }

    /// A value of a column that names the second player, whatever its title: the column has two
    /// values, and changes after every miss.
    pub fn second_side(&self) -> Option<String> {
        self.columns_of(&[Column::Unknown, Column::Shot]).find_map(|column| {
            let value = |row: &Row| row.field(column).to_lowercase();
            let first = value(&self.shots.first()?.0);
            let second = self.shots.iter().map(|(row, _)| value(row)).find(|it| *it != first)?;
            let mut changes = 0;
            for [(row, answer), (next, _)] in self.shots.array_windows() {
                let (now, next) = (value(row), value(next));
                changes += usize::from(now != next);
                if next.is_empty()
                    || (next != first && next != second)
                    || (!answer.struck() && now == next)
                {
                    return None;
                }
            }
            (changes >= CHANGES_OF_SIDE).then(|| quote(&second))
        })
    }

    /// The title of a column that was not read as the order, but looks like another one: it numbers
    /// the rows out of turn, or has times that only fall.
    pub fn unread_order(&self) -> Option<String> {
        let rows = || self.shots.iter().map(|(row, _)| row);
        if self.shots.len() < ROWS_OF_AN_ORDER || rows().any(|row| row.when() != When::default()) {
            return None;
        }
        let is_an_order = |&column: &usize| {
            let numbers: Vec<Vec<u64>> = rows().map(|row| row.numbers(column)).collect();
            let has_all_from =
                |first| (first..).take(numbers.len()).all(|it| numbers.contains(&vec![it]));
            let counts_down =
                tokenise(&self.titles[column]).iter().any(|it| it.is_any("left remaining"));
            match self.columns[column] {
                Column::Time => numbers.is_sorted_by(|a, b| a > b && !b.is_empty()),
                Column::Cell
                    if rows().any(|row| row.cell_column().is_none_or(|it| it == column)) =>
                {
                    false
                }
                _ => !counts_down && !numbers.is_sorted() && (has_all_from(0) || has_all_from(1)),
            }
        };
        let column =
            self.columns_of(&[Column::Unknown, Column::Cell, Column::Time]).find(is_an_order)?;
        Some(quote(&self.titles[column]))
    }

    /// The titles of the unknown columns that have anything in them.
    pub fn unknown_titles(&self) -> impl Iterator<Item = String> {
        let is_used = |&at: &usize| self.shots.iter().any(|(row, _)| !row.field(at).is_empty());
        self.columns_of(&[Column::Unknown]).filter(is_used).map(|at| quote(&self.titles[at]))
    }

    /// The titles of the columns of times that go back, but were passed over as durations.
    pub fn unread_times(&self) -> impl Iterator<Item = String> {
        let rows = || self.shots.iter().map(|(row, _)| row);
        let is_unread = move |&column: &usize| {
            rows().all(|row| row.when() == When::default())
                && !rows().map(|row| row.numbers(column)).is_sorted()
        };
        self.columns_of(&[Column::Time]).filter(is_unread).map(|at| quote(&self.titles[at]))
    }

    fn columns_of(&self, kinds: &[Column]) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&at| kinds.contains(&self.columns[at]))
    }
}

/// Whether a line with the words of a header is a shot, such as `shot 55 miss`.
fn holds_data(text: &str, tokens: &[Token<'_>]) -> bool {
    let has_one_verb = tokens.iter().filter_map(Verb::of_word).count() == 1;
    let could_be_cell = |token: &Token<'_>| {
        token.text != "?"
            && token.text.chars().count() <= 2
            && !token.is_any("no nr id is of by so")
    };
    let has_answers = tokens.iter().any(|it| Column::named_by(&[*it]) == Some(Column::Answer));
    let has_axes = ["x", "y"].iter().all(|axis| tokens.iter().any(|it| it.is_any(axis)));
    let is_an_axis = |token: &Token<'_>| (has_answers || has_axes) && token.is_any("x y");
    // As the `a` of `cell,result,sunk a ship?` is.
    let is_inside_a_title = |at: usize| {
        let follows_space = |at: usize| tokens.get(at).is_some_and(|it| it.gap == " ");
        text.contains(DELIMITERS)
            && tokens[at].is_word()
            && follows_space(at)
            && follows_space(at + 1)
    };
    let mut strays = tokens.iter().enumerate().filter(|&(at, _)| !is_inside_a_title(at));
    tokens.array_windows().any(|[row, col]| row.letter().is_some() && col.is_number())
        || (has_one_verb && strays.any(|(_, it)| could_be_cell(it) && !is_an_axis(it)))
}
