//! The header row of a spreadsheet or a Markdown table, which says what each column holds.

use super::LineFault;
use super::line::quote;
use super::tokens::{Token, tokenise};
use super::vocabulary::Verb;

/// What may stand between the fields of a row.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// What a column holds. The parts of a shot come first, in the order that a log has them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Cell,
    /// `shot` or `move`: the cell, unless another column has that and this one counts the rows.
    Shot,
    Answer,
    Ship,
    Span,
    /// Who shot, or in which game: the same all the way down, or the log is really two.
    Side,
    /// Numbering and notes.
    Aside,
    Unknown,
}

impl Column {
    /// The first that matches decides, so `player name` is no ship and `shot result` no cell.
    const TITLES: [(Self, &str); 9] = [
        (Self::Aside, "time timestamp date note notes comment comments remark remarks"),
        (Self::Side, "player shooter side who game игрок spieler"),
        (Self::Span, "span cells start end from to"),
        (Self::Answer, "result answer outcome response reply status результат ответ ergebnis"),
        (
            Self::Cell,
            "cell square coord coords coordinate coordinates row col column x y клетка feld",
        ),
        (Self::Ship, "ship boat vessel name letter length size корабль schiff"),
        (Self::Aside, "no nr num number index id turn round step"),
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
        let mut columns: Vec<Column> = titles.into_iter().map(Column::titled).collect();
        let role = if columns.contains(&Column::Cell) { Column::Aside } else { Column::Cell };
        columns.iter_mut().filter(|column| **column == Column::Shot).for_each(|shot| *shot = role);
        (columns.contains(&Column::Cell) && columns.contains(&Column::Answer) && !holds_data(text))
            .then_some(Self { delimiter, columns, side: None })
    }

    /// Whether the text stops inside a note that has more columns after it, as it does when it has
    /// been cut at the `#` of `try #2`.
    pub fn stops_in_a_note(&self, text: &str) -> bool {
        let count = self.delimiter.map_or(0, |delimiter| fields(text, delimiter).len());
        (2..self.columns.len()).contains(&count) && self.columns[count - 1] >= Column::Side
    }

    /// Whether the line is a row of this table.
    pub fn has_row(&self, text: &str) -> bool {
        self.delimiter
            .is_some_and(|delimiter| fields(text, delimiter).len() >= self.columns.len().min(3))
    }

    /// The fields of a row that make up its shot, as a line of a log.
    pub fn shot_text(&mut self, text: &str) -> Result<String, LineFault> {
        let fields = self.delimiter.map(|delimiter| fields(text, delimiter)).unwrap_or_default();
        let columns = self.columns.iter().copied().chain(std::iter::repeat(Column::Span));
        let mut row: Vec<(Column, &str)> = columns.zip(fields).collect();
        row.sort_by_key(|&(column, _)| column);
        let under = |wanted| {
            row.iter().filter(move |(column, _)| *column == wanted).map(|&(_, field)| field)
        };

        let is_answer =
            |field: &&str| matches!(&tokenise(field)[..], [word] if Verb::of_word(word).is_some());
        if let Some(stray) = under(Column::Unknown).find(is_answer) {
            return Err(LineFault::Unexpected(quote(stray)));
        }
        let side: Vec<String> =
            under(Column::Side).map(|field| quote(field).to_lowercase()).collect();
        if side.iter().any(|field| !field.is_empty())
            && *self.side.get_or_insert_with(|| side.clone()) != side
        {
            return Err(LineFault::SecondSide(side.join(" ")));
        }

        // A column titled `row` may only count the rows, so a cell that is whole wins.
        let is_whole = |field: &&str| {
            let tokens = tokenise(field);
            tokens.iter().any(Token::is_word) && tokens.iter().any(Token::is_number)
        };
        let mut parts: Vec<&str> = under(Column::Cell).filter(is_whole).collect();
        if parts.is_empty() {
            parts.extend(under(Column::Cell));
        }
        parts.extend([Column::Answer, Column::Ship, Column::Span].into_iter().flat_map(under));
        Ok(parts.join(" "))
    }
}

/// Whether a line with the words of a header is a shot, such as `shot 55 miss` or `cell=E5`.
fn holds_data(text: &str) -> bool {
    let tokens = tokenise(text);
    let has_one_verb = tokens.iter().filter_map(Verb::of_word).count() == 1;
    text.contains('=')
        || tokens.array_windows().any(|[row, col]| row.letter().is_some() && col.is_number())
        || (has_one_verb && tokens.iter().any(|token| token.text.chars().count() <= 2))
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
