//! What a column holds, going by its title and its fields.

use crate::import::answer::names_a_ship;
use crate::import::words::{Token, Verb, find_cell, is_cell, tokenise};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Cell,
    /// `row` or `col`.
    HalfCell,
    /// `shot` or `move`: the cell, or the shot's number.
    Shot,
    Answer,
    /// `hit` or `sunk`: whether that was the answer, or else the answer or the ship.
    Flag(Verb),
    /// The ship, or where it lay.
    Detail,
    /// `name`: the ship's, or the player's.
    Name,
    /// Who fired.
    Side,
    /// Which game, or at whom. It must be the same in all of one side's rows.
    Game,
    Volley,
    /// The number of the volley, if shots share it or have numbers too, and otherwise of the shot.
    Turn,
    Number,
    /// The number of the row, which gives the order only if nothing else does.
    Index,
    Time,
    /// How many ships are afloat or sunk, which may change only with a sinking.
    Tally,
    Note,
    /// Passed over, except where a field is plainly a ship or a span.
    Unknown,
}

/// The first that matches decides, so `player name` is no ship and `shot result` no cell.
const TITLES: [(Column, &str); 19] = [
    (
        Column::Note,
        "note notes comment comments remark remarks rating confidence mode phase strategy reason weather заметки примечание комментарий notiz bemerkung kommentar",
    ),
    (Column::Tally, "afloat"),
    (Column::Unknown, "total remaining left taken spent duration streak count"),
    (Column::Time, "time timestamp date datetime created when время дата zeit datum"),
    (Column::Flag(Verb::Sunk), Verb::Sunk.words()),
    (
        Column::Answer,
        "result answer outcome response reply status результат ответ ergebnis antwort",
    ),
    (Column::Game, "game match defender opponent board grid owner whose игра spiel"),
    (
        Column::Side,
        "player shooter attacker user username person mine side team who by игрок кто spieler",
    ),
    (
        Column::Detail,
        "ship boat vessel type class length len size span cells start end from to корабль schiff",
    ),
    (Column::Cell, "cell square coord coords coordinate coordinates клетка feld"),
    (Column::HalfCell, "row col column x y letter строка столбец zeile spalte"),
    (Column::Name, "name имя"),
    (Column::Volley, "volley salvo залп salve"),
    (Column::Turn, "turn round runde"),
    (Column::Number, "n no nr num number attempt step order seq sequence номер"),
    (Column::Index, "index id"),
    (Column::Flag(Verb::Hit), Verb::Hit.words()),
    (Column::Flag(Verb::Miss), "miss мимо"),
    (Column::Shot, "shot move guess target pos position location выстрел ход schuss zug"),
];
/// A title is a few words. More are a sentence.
const MOST_WORDS: usize = 4;

impl Column {
    pub fn titled(title: &str) -> Self {
        let title = in_plain_words(title);
        let words = tokenise(&title);
        let has = |titles| words.iter().any(|word| word.is_any(titles));
        let verbs = words.iter().filter_map(Token::verb).count();
        let counts_sinkings = has("far count total not") && has(Verb::Sunk.words());
        match TITLES.iter().find(|(_, titles)| has(titles)) {
            _ if words.len() > MOST_WORDS => Self::Unknown,
            _ if counts_sinkings || (has("ships") && has("left remaining")) => Self::Tally,
            // As in `hit/miss`.
            _ if verbs > 1 => Self::Answer,
            Some((Self::Number, _)) if has("of") && !has("shot move") => Self::Unknown,
            Some(&(column, _)) => column,
            None if !words.is_empty() => Self::Unknown,
            None if title.trim().is_empty() => Self::Index,
            // As `#` and `№` are.
            None => Self::Number,
        }
    }

    /// Whether it is free text, in which `#` starts no comment.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Note | Self::Side | Self::Game | Self::Unknown)
    }
}

/// Settles the titles that can mean two things. `fields` gives those of a column that are filled in.
pub fn settle<'a>(
    columns: &mut [Column],
    titles: &[String],
    fields: impl Fn(usize) -> Vec<&'a str>,
) {
    use Column::*;
    let is_number = |field: &&str| field.contains(|c: char| c.is_ascii_digit());
    let has_halves = columns.iter().filter(|&&it| it == HalfCell).count() > 1;
    for (at, column) in columns.iter_mut().enumerate() {
        if matches!(column, Cell | Shot) && fields(at).first().is_some_and(|it| is_span(it)) {
            *column = Detail;
        }
    }
    for at in 0..columns.len() {
        let fields = fields(at);
        let first = fields.first().map(|field| tokenise(field)).unwrap_or_default();
        let has_cell =
            columns[..at].contains(&Cell) || (columns[at] != Cell && columns.contains(&Cell));
        let is_ship = |field: &&str| {
            tokenise(field).iter().any(|it| names_a_ship(it) || it.letter().is_some())
        };
        columns[at] = match columns[at] {
            Shot if (has_cell || has_halves || columns[at + 1..].contains(&Shot))
                && find_cell(&first).is_none()
                && fields.iter().all(is_number) =>
            {
                Number
            }
            Shot | Cell | HalfCell if has_cell => Unknown,
            Shot if has_halves => Unknown,
            Shot => Cell,
            Name if fields.iter().all(is_ship) => Detail,
            Name => Side,
            Index if at > 0 && titles[at].is_empty() => Unknown,
            // As `me` and `computer` may stand under `turn`.
            Turn | Index if !fields.is_empty() && !fields.iter().any(is_number) => Side,
            Flag(Verb::Sunk)
                if titles[at].to_lowercase().contains("ships") && fields.iter().all(is_number) =>
            {
                Tally
            }
            column => column,
        };
    }
    if columns.contains(&Number) && !columns.contains(&Volley) {
        columns.iter_mut().filter(|it| **it == Turn).for_each(|it| *it = Volley);
    }
}

/// The title with `isSunk` as two words, and without a reminder such as `y/n`.
fn in_plain_words(title: &str) -> String {
    let (mut plain, mut follows_small) = (String::new(), false);
    for letter in title.chars() {
        plain.extend((follows_small && letter.is_uppercase()).then_some(' '));
        plain.extend(letter.to_lowercase());
        follows_small = letter.is_lowercase();
    }
    ["y/n", "yes/no", "true/false", "1/0", "0/1"]
        .iter()
        .fold(plain, |it, words| it.replace(words, ""))
}

/// What a field of a [`Column::Flag`] says, if it is only yes or no.
pub fn yes_or_no(field: &str) -> Option<bool> {
    let field = field.trim_end_matches(".0").to_lowercase();
    let is_any = |words: &str| words.split(' ').any(|word| word == field);
    let is_yes = is_any("yes y true 1 x ✓ ✔ ✅ да истина ja wahr");
    (is_yes || is_any("no n false 0 нет ложь nein falsch")).then_some(is_yes)
}

/// Whether the field is two cells or more, perhaps after a ship's letter.
pub fn is_span(field: &str) -> bool {
    let mut tokens = tokenise(field);
    tokens.retain(|token| !token.is_any("from to"));
    matches!(tokens.as_rchunks(), ([] | [_], cells @ [_, _, ..]) if cells.iter().all(is_cell))
}

/// Whether the field is empty, or what a spreadsheet puts for nothing.
pub fn is_empty(field: &str) -> bool {
    ["", "-", "--", "n/a", "na", "nan", "null", "none"]
        .iter()
        .any(|it| field.eq_ignore_ascii_case(it))
}

/// A field's value, if it is written in figures. Unlike `f64`'s own reader, it takes no `nan` or `inf`.
pub fn figure(field: &str) -> Option<f64> {
    let whole = field.parse::<u64>().ok().map(|whole| whole as f64);
    whole.or_else(|| serde_json::from_str(field).ok())
}
