//! What a column holds, going by its title.

use crate::notation::tokens::{Token, tokenise};
use crate::notation::vocabulary::Verb;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Cell,
    /// `shot` or `move`: the cell, unless another column has that and this one counts the shots.
    Shot,
    Answer,
    /// `hit` or `sunk`: whether that was the answer, or else the answer or the ship.
    Flag(Verb),
    Ship,
    Span,
    /// Who shot, or in which game: the same all the way down, or the log is really two.
    Side,
    /// The number of the turn, which the shots of one volley share.
    Turn,
    /// The number of the shot.
    Number,
    /// The number of the row, which gives the order only if nothing else does.
    Index,
    Time,
    /// Whether the ship is afloat, or how many are: it must agree with the answers.
    Afloat,
    /// How many ships have sunk, which must agree too. A field that is no number says which one.
    Sinkings,
    Note,
    /// Passed over, except where a field is plainly a part of the shot.
    Unknown,
}

const SUNK: &str =
    "sunk sank sink sinks sunken destroyed kill killed убит убил потоплен потопил versenkt";
/// The words that leave `hit` or `sunk` about this one shot, as `hit streak` is not.
const ABOUT_ONE_SHOT: &str = "is was has did it a the shot ship boat vessel which what name type length len size корабль schiff";

impl Column {
    /// The first that matches decides, so `player name` is no ship and `shot result` no cell.
    const TITLES: [(Self, &str); 15] = [
        (Self::Note, "note notes comment comments remark remarks"),
        (Self::Unknown, "ships total remaining left taken spent duration"),
        (Self::Time, "time timestamp date datetime created when время zeit"),
        (
            Self::Side,
            "player shooter attacker defender opponent side board grid owner team who whose game match игрок кто spieler",
        ),
        (Self::Span, "span cells start end from to"),
        (Self::Flag(Verb::Sunk), SUNK),
        (Self::Answer, "result answer outcome response reply status результат ответ ergebnis"),
        (
            Self::Cell,
            "cell square coord coords coordinate coordinates row col column x y клетка feld",
        ),
        (Self::Ship, "ship boat vessel name letter length len size корабль schiff"),
        (Self::Turn, "turn round volley salvo runde"),
        (Self::Number, "n no nr num number attempt step order seq sequence номер zug"),
        (Self::Index, "index id"),
        (Self::Flag(Verb::Hit), "hit"),
        (Self::Flag(Verb::Miss), "miss"),
        (Self::Shot, "shot move guess target pos position location выстрел ход schuss"),
    ];

    pub fn titled(title: &str) -> Self {
        let title = in_plain_words(title);
        let words = tokenise(&title);
        let has = |titles| words.iter().any(|word| word.is_any(titles));
        let others = words.iter().filter(|word| word.is_word() && !word.is_any(ABOUT_ONE_SHOT));
        let is_qualified = others.count() > 1;
        match Self::named_by(&words) {
            _ if has("afloat") || has("ships") && has("left remaining") => Self::Afloat,
            // As in `hit/miss`.
            _ if words.iter().filter_map(Verb::of_word).count() > 1 => Self::Answer,
            Some(Self::Flag(Verb::Sunk)) if has("not") => Self::Afloat,
            Some(Self::Flag(_) | Self::Unknown | Self::Side) if is_qualified && has(SUNK) => {
                Self::Sinkings
            }
            Some(Self::Flag(_)) if is_qualified => Self::Unknown,
            Some(Self::Number) if has("of") && !has("shot move order") => Self::Unknown,
            Some(column) => column,
            None if !words.is_empty() => Self::Unknown,
            None if title.is_empty() => Self::Index,
            None => Self::Number,
        }
    }

    pub fn named_by(words: &[Token<'_>]) -> Option<Self> {
        let is_named = |(_, titles): &&(Self, &str)| words.iter().any(|word| word.is_any(titles));
        Self::TITLES.iter().find(is_named).map(|&(column, _)| column)
    }

    pub fn is_order(self) -> bool {
        matches!(self, Self::Turn | Self::Number | Self::Index | Self::Time)
    }

    /// Whether its fields are free text, in which `#` starts no comment.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Note | Self::Side | Self::Unknown)
    }
}

/// Titles with `isSunk` as two words, and without a reminder such as `y/n`.
pub fn in_plain_words(titles: &str) -> String {
    let (mut plain, mut follows_small) = (String::new(), false);
    for letter in titles.chars() {
        plain.extend((follows_small && letter.is_uppercase()).then_some(' '));
        plain.extend(letter.to_lowercase());
        follows_small = letter.is_lowercase();
    }
    let reminders = ["y/n", "yes/no", "true/false", "1/0", "0/1"];
    reminders.iter().fold(plain, |plain, reminder| plain.replace(reminder, " "))
}

/// What a field of a [`Column::Flag`] says, if it is only yes or no. A blank is neither.
pub fn flag(field: &str) -> Option<bool> {
    let field = field.trim_end_matches(".0").to_lowercase();
    let is_any = |words: &str| words.split(' ').any(|word| word == field);
    let is_yes = is_any("yes y true 1 x ✓ ✔ ✅ да истина ja wahr");
    (is_yes || is_any("no n false 0 нет ложь nein falsch")).then_some(is_yes)
}
