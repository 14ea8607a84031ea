//! The header row of a spreadsheet or a Markdown table, which says what each column holds.

use super::error::LineFault;
use super::excerpt::quote;
use super::tokens::{Token, is_cell, tokenise};
use super::vocabulary::{Verb, describes, meaningful_tokens};
use crate::rules::Fleet;

/// What may stand between the fields of a row.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Cell,
    /// `shot` or `move`: the cell, unless another column has that and this one counts the rows.
    Shot,
    Answer,
    Ship,
    Span,
    /// Who shot, or in which game: the same all the way down, or the log is really two.
    Side,
    /// The number of the turn, which the shots of one volley share.
    Turn,
    /// Numbering and notes.
    Aside,
    /// Ignored, except where a field is plainly a part of the shot.
    Unknown,
}

impl Column {
    /// The first that matches decides, so `player name` is no ship and `shot result` no cell.
    const TITLES: [(Self, &str); 10] = [
        (Self::Aside, "time timestamp date note notes comment comments remark remarks"),
        (Self::Side, "player shooter side who game игрок spieler"),
        (Self::Span, "span cells start end from to"),
        (Self::Answer, "result answer outcome response reply status результат ответ ergebnis"),
        (
            Self::Cell,
            "cell square coord coords coordinate coordinates row col column x y клетка feld",
        ),
        (Self::Ship, "ship boat vessel name letter length len size корабль schiff"),
        (Self::Turn, "turn round volley salvo"),
        (Self::Aside, "no nr num number index id step"),
        (Self::Answer, "hit miss sunk"),
        (Self::Shot, "shot move guess target pos position location выстрел ход schuss"),
    ];

    fn titled(title: &str) -> Self {
        let words = tokenise(title);
        let known =
            Self::TITLES.iter().find(|(_, titles)| words.iter().any(|word| word.is_any(titles)));
        match (known, &words[..]) {
            (Some(&(column, _)), _) => column,
            (None, []) => Self::Aside,
            (None, _) => Self::Unknown,
        }
    }
}

#[derive(Debug)]
pub struct Table {
    delimiter: Option<char>,
    columns: Vec<Column>,
    /// The fields of the first row that say whose shots these are.
    side: Option<Vec<String>>,
}

impl Table {
    /// The table that this line heads, if it names a column of cells and one of answers.
    pub fn headed_by(text: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.trim().contains(delimiter));
        let titles = delimiter.map_or_else(|| text.split(' ').collect(), |it| fields(text, it));
        let columns: Vec<Column> = titles.into_iter().map(Column::titled).collect();
        let has_cells = columns.contains(&Column::Cell) || columns.contains(&Column::Shot);
        (has_cells && columns.contains(&Column::Answer) && !holds_data(text)).then_some(Self {
            delimiter,
            columns,
            side: None,
        })
    }

    /// Whether the text stops inside a note that has more columns after it, as it does when it has
    /// been cut at the `#` of `try #2`.
    pub fn stops_in_a_note(&self, text: &str) -> bool {
        let count = self.delimiter.map_or(0, |delimiter| fields(text, delimiter).len());
        (2..self.columns.len()).contains(&count)
            && matches!(self.columns[count - 1], Column::Side | Column::Aside | Column::Unknown)
    }

    /// Whether the line is a row of this table.
    pub fn has_row(&self, text: &str) -> bool {
        self.delimiter
            .is_some_and(|delimiter| fields(text, delimiter).len() >= self.columns.len().min(3))
    }

    /// The number of the row's turn.
    pub fn turn(&self, text: &str) -> Option<u64> {
        let column = self.columns.iter().position(|&column| column == Column::Turn)?;
        tokenise(fields(text, self.delimiter?).get(column)?).last()?.text.parse().ok()
    }

    /// The fields of a row that make up its shot, as a line of a log.
    pub fn shot_text(&mut self, text: &str, fleet: &Fleet) -> Result<String, LineFault> {
        let fields = self.delimiter.map(|delimiter| fields(text, delimiter)).unwrap_or_default();
        let columns = self.columns.iter().copied().chain(std::iter::repeat(Column::Span));
        let row: Vec<(Column, &str)> = columns.zip(fields).collect();
        let under = |wanted: &'static [Column]| {
            row.iter().filter(|(column, _)| wanted.contains(column)).map(|&(_, field)| field)
        };

        let is_answer =
            |field: &&str| matches!(&tokenise(field)[..], [word] if Verb::of_word(word).is_some());
        if let Some(stray) = under(&[Column::Unknown]).find(is_answer) {
            return Err(LineFault::Unexpected(quote(stray)));
        }
        let side: Vec<String> =
            under(&[Column::Side]).map(|field| quote(field).to_lowercase()).collect();
        if side.iter().any(|field| !field.is_empty())
            && *self.side.get_or_insert_with(|| side.clone()) != side
        {
            return Err(LineFault::SecondSide(side.join(" ")));
        }

        // A column titled `row` or `shot` may only count the rows, so the first whole cell wins.
        // A later one, under a title such as `position`, is where the ship lay.
        let mut whole_cells =
            under(&[Column::Cell, Column::Shot]).filter(|field| has_cell(&tokenise(field)));
        let mut parts: Vec<&str> = match whole_cells.next() {
            Some(cell) => vec![cell],
            None if self.columns.contains(&Column::Cell) => under(&[Column::Cell]).collect(),
            None => under(&[Column::Shot]).collect(),
        };
        parts.extend(under(&[Column::Answer]).chain(under(&[Column::Ship])));
        parts.extend(under(&[Column::Unknown]).filter(|field| is_ship_or_span(field, fleet)));
        parts.extend(whole_cells.chain(under(&[Column::Span])));
        Ok(parts.join(" "))
    }
}

fn has_cell(tokens: &[Token<'_>]) -> bool {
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
}

/// Whether a line with the words of a header is a shot, such as `shot 55 miss` or `cell=E5`.
fn holds_data(text: &str) -> bool {
    let tokens = tokenise(text);
    let has_one_verb = tokens.iter().filter_map(Verb::of_word).count() == 1;
    let could_be_cell = |token: &Token<'_>| token.text != "?" && token.text.chars().count() <= 2;
    text.contains('=')
        || tokens.array_windows().any(|[row, col]| row.letter().is_some() && col.is_number())
        || (has_one_verb && tokens.iter().any(could_be_cell))
}

/// Splits a row at the delimiters outside double quotes, and drops a Markdown table's first bar.
fn fields(text: &str, delimiter: char) -> Vec<&str> {
    let text = text.trim_start_matches(' ').strip_prefix('|').unwrap_or(text);
    let mut quoted = false;
    let splits = |c| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    };
    text.split(splits).map(|field| field.trim_matches([' ', '"'])).collect()
}
