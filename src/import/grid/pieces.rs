//! A line of a grid, cut at its spaces and delimiters, and what shape that gives it.

use rustc_hash::FxHashSet;

use crate::import::line::{Line, STRAY};
use crate::import::shot;
use crate::import::words::{has_verb, is_date, tokenise};
use crate::rules::{Cell, Lettering, Rules, Size};

/// What rules are drawn with.
const STROKES: &str = "-_=+*#";
/// A run of letters this long is a header on any board.
const PLAIN_HEADER: usize = 5;

/// A run of characters, and its place: its field, or with no delimiter its column on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub place: usize,
}

impl Piece<'_> {
    pub fn length(self) -> usize {
        self.text.chars().count()
    }

    /// Whether it is one sign. `✕C` is one: a hit on ship C.
    pub fn is_sign(self) -> bool {
        let is_letter = |it: &str| it.len() == 1 && it.starts_with(char::is_uppercase);
        self.length() == 1 || self.text.strip_prefix('✕').is_some_and(is_letter)
    }

    /// Which label it is, from 0, as a letter of either alphabet or as a number.
    pub fn index(self, is_letter: bool) -> Option<usize> {
        let text = self.text.trim_end_matches(".0").trim_end_matches('.');
        match text.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|_| !is_letter),
            Err(_) => format!("{text} 1").parse().ok().filter(|_| is_letter).map(Cell::row),
        }
    }
}

pub fn pieces(text: &str, delimiter: Option<char>) -> Vec<Piece<'_>> {
    let (mut pieces, mut place, mut start) = (Vec::new(), 0, None);
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if !c.is_whitespace() && !",;:|\"'`[]()│┃║".contains(c) {
            start = start.or(Some((at, place)));
        } else if let Some((start, place)) = start.take() {
            let bold = text[start..at].strip_prefix("**").and_then(|it| it.strip_suffix("**"));
            let bold = bold.filter(|it| it.starts_with(char::is_alphanumeric));
            pieces.push(Piece { text: bold.unwrap_or(&text[start..at]), place });
        }
        place += match delimiter {
            Some(delimiter) => usize::from(c == delimiter),
            None if c >= '\u{1F300}' || "⬜⬛❌⭕⚪⚫".contains(c) => 2,
            None => 1,
        };
    }
    pieces
}

/// The same pieces or, if signs are packed into one, a piece for each.
pub fn unpacked<'a>(pieces: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let [packed] = pieces else { return pieces.to_vec() };
    let signs = packed.text.split_inclusive(|_| !packed.is_sign()).zip(packed.place..);
    signs.map(|(text, place)| Piece { text, place }).collect()
}

/// The line without its comment or `<- remark`. A `#` with no word after it may be a sign.
pub fn content(line: Line<'_>) -> &str {
    let comment = &line.text[line.content().len()..];
    let is_word = |it: &str| it.chars().filter(|c| c.is_alphabetic()).count() > 1;
    if comment.split(' ').skip(1).any(is_word) || is_wordy(comment) {
        line.content()
    } else {
        line.text.split_once(" <- ").filter(|it| is_wordy(it.1)).map_or(line.text, |it| it.0)
    }
}

/// Whether the text has a run of letters that is more likely a word than signs packed together.
fn is_wordy(text: &str) -> bool {
    let is_word = |run: &str| {
        let letters: FxHashSet<char> = run.to_lowercase().chars().collect();
        let foreign = letters.iter().filter(|it| !"mhoxcbsdpмх".contains(**it)).count();
        foreign > 1 || (foreign == 1 && letters.len() > 3)
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_word) || has_verb(&tokenise(text))
}

/// Whether the line is empty, or is drawn across the page: `-----`, `+---+` or `|:-:|`.
pub fn is_rule(text: &str) -> bool {
    let signs: Vec<char> = pieces(text, None).iter().flat_map(|it| it.text.chars()).collect();
    let is_drawing = |c: &char| "=+".contains(*c) || ('─'..='╿').contains(c);
    let is_stroke = |c: &char| STROKES.contains(*c) || is_drawing(c);
    signs.iter().all(|c| *c == signs[0] && (is_stroke(c) || ".~·".contains(*c)))
        || (signs.iter().any(is_drawing) && signs.iter().all(is_stroke))
}

/// Whether the text looks like a row of marks, whatever its signs.
pub fn is_marks(text: &str, rules: &Rules) -> bool {
    let pieces = pieces(text, None);
    matches!(Shape::of(Line { number: 0, text }, rules), Shape::Row | Shape::Header)
        || (pieces.len() > 3 && pieces.iter().all(|it| it.length() <= 2))
}

/// The labels of a header such as `1 2 3`, `А Б В` or `123`, less any word in the corner.
pub fn header(text: &str, delimiter: Option<char>) -> Option<(Vec<Piece<'_>>, Lettering)> {
    let all = unpacked(&pieces(text, delimiter));
    let counts = |labels: &[Piece<'_>], is_letter| {
        let is_capital = |it: &Piece<'_>| it.text.starts_with(char::is_uppercase);
        // Packed numbers end in `890`.
        let index = |it: &Piece<'_>| it.index(is_letter).or((it.text == "0").then_some(9));
        labels
            .iter()
            .enumerate()
            .all(|(at, it)| index(it) == Some(at) && is_capital(it) == is_capital(&labels[0]))
    };
    [all.get(..)?, all.get(1..)?].into_iter().find_map(|labels| {
        let by_letter =
            if labels.first()?.text.is_ascii() { Lettering::Top } else { Lettering::Cyrillic };
        let by_number = counts(labels, false).then_some(Lettering::Side);
        Some((labels.to_vec(), by_number.or(counts(labels, true).then_some(by_letter))?))
    })
}

/// What a line could be to a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Header,
    /// A row of marks.
    Row,
    /// Too few marks to tell, as in a row that has only its label.
    Short,
    /// A blank line, a rule or a comment.
    Empty,
    Text,
}

impl Shape {
    pub fn of(line: Line<'_>, rules: &Rules) -> Self {
        let (text, size) = (content(line), rules.size());
        let (pieces, width) = (pieces(text, None), size.cols());
        let is_header = |(labels, lettering): (Vec<Piece<'_>>, Lettering)| match lettering {
            Lettering::Side => labels.len() >= width.min(3),
            // On a small board `A B C` could be sunk ships, unless it leaves room for labels.
            _ => {
                labels.len() >= PLAIN_HEADER || (labels.len() == size.rows() && labels[0].place > 0)
            }
        };
        let is_drawn = pieces.len() <= 1 || text.contains(['+', '|', '─', '=']);
        if header(text, None).is_some_and(is_header) {
            return Self::Header;
        } else if is_rule(text) && is_drawn && !text.contains(['.', '~', '·']) {
            return if text.is_empty() && line.text.starts_with("##") {
                Self::Text
            } else {
                Self::Empty
            };
        }
        let is_label = |it: &Piece<'_>| {
            it.is_sign() || it.index(true).or(it.index(false)).is_some_and(|it| it < 26)
        };
        let marks = match &pieces[usize::from(is_label(&pieces[0]))..] {
            spaced if spaced.iter().all(|it| it.is_sign()) => pieces.len(),
            [packed] if packed.length() > 2 || width <= 2 => packed.length(),
            _ => return Self::Text,
        };
        let is_plain =
            pieces.iter().all(|it| it.text.chars().all(|c| c.is_alphanumeric() || c == STRAY));
        let is_prose = (is_plain && pieces.len() == 1 && (2..width).contains(&marks))
            || pieces.iter().any(|it| it.length() > 1 && is_wordy(it.text))
            || is_date(&tokenise(text))
            || text.trim().parse::<Size>().is_ok();
        if is_prose || ((marks < width || is_plain) && shot::parse(line, text, rules).is_ok()) {
            Self::Text
        } else if marks >= width.min(3) || text.matches([',', ';', '\t']).count() + 1 >= width {
            Self::Row
        } else {
            Self::Short
        }
    }
}
