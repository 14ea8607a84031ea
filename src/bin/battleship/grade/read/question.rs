//! What a program that waits is asking for.

use super::cues::{Cue, Cues};
use super::{grid, pattern, sentences, without_digits, words};

/// A question may offer its choices on so many lines.
const MOST_LINES: usize = 5;

/// What one line of input gives of a ship or a shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Cell,
    Row,
    Column,
    Direction,
    CellAndDirection,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Debug,
    Evil,
    Field(Field),
    Pause,
    Name,
    Menu,
    /// Another question for yes or no, and the answer that leads on to an ordinary game, if known.
    YesOrNo(Option<bool>),
}

pub struct Question {
    pub topic: Option<Topic>,
    pub text: String,
    /// Its last line, by which it can be known when it comes again.
    pub prompt: String,
}

impl Question {
    /// Reads the end of the output: its last sentence with a word, or else as much more as it takes.
    pub fn read(output: &str, cues: &Cues) -> Self {
        let prose = grid::after_last_board(output);
        let mut lines: Vec<&str> = prose.lines().filter(|it| words(it).next().is_some()).collect();
        let line = lines.last().copied().unwrap_or_default();
        let sentence = sentences(line).last().unwrap_or_default();
        let several = lines.split_off(lines.len().saturating_sub(MOST_LINES)).join("\n");
        let has_choices = pattern!(r"(?m)^\W*\w[.):\]]|\w ?[=/] ?\w").is_match(&several)
            && !cues.has(Cue::Miss, &several)
            && !cues.has(Cue::Hit, &several);
        let texts = [sentence, line].into_iter().chain(has_choices.then_some(&*several));
        let known = texts.into_iter().find_map(|text| Some((topic(text, cues)?, text)));
        // The choices may stand on lines of their own, before the question or after it.
        let text = match known {
            Some((_, text)) if !pattern!(r"(?m)^\W*2[.):\]]").is_match(&several) => text,
            None => line,
            _ => &several,
        };
        let (topic, text) = match known.map(|(topic, _)| topic) {
            None | Some(Topic::Field(Field::Cell)) if cues.has(Cue::Menu, &several) => {
                (Some(Topic::Menu), &*several)
            }
            topic => (topic, text),
        };
        let prompt = output.lines().rfind(|it| !it.trim().is_empty()).unwrap_or_default();
        Self { topic, text: text.to_owned(), prompt: without_digits(prompt) }
    }

    /// The key or the word that the question offers for a choice.
    pub fn choice(&self, wanted: Cue, cues: &Cues) -> Option<String> {
        let text = cues.without(Cue::Aside, &self.text).to_lowercase();
        let is_wanted = |text: &str| {
            let is_evil = cues.has(Cue::Evil, text) && !cues.has(Cue::No, text);
            cues.has(wanted, text) || wanted == Cue::Yes && is_evil
        };
        let keyed = pattern!(r"\b(\w)\W?(?: *[=:.-] *| for | +)?\b([\pL ]{2,})");
        let by_number = keyed.captures_iter(&text).find_map(|found| {
            (found[1].parse::<u8>().is_ok() && is_wanted(&found[2])).then(|| found[1].to_owned())
        });
        let after_word = pattern!(r"(\pL{2,}) ?[(\[=] ?(\d)\b").captures_iter(&text);
        let mut after_word = after_word.filter(|found| cues.has(wanted, &found[1]));
        // An apostrophe holds a word together, and the article is no key.
        let tokens = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
        let offered = tokens.filter(|&it| cues.has(wanted, it) && !it.contains('\''));
        let offered = offered.filter(|&it| it != "a" || pattern!(r"\ba[^ \pL]").is_match(&text));
        let token = offered.min_by_key(|it| (it.len() > 1, *it == "on"));
        after_word.next().map(|found| found[2].to_owned()).or(by_number).or(token.map(Into::into))
    }
}

pub fn topic(text: &str, cues: &Cues) -> Option<Topic> {
    let has = |cue| cues.has(cue, text);
    let (row, column) = (has(Cue::Row), has(Cue::Column));
    let has_example = pattern!(r"(?i)\b[a-j],? ?\d\b").is_match(text);
    let is_cell = row && column || has(Cue::Cell) || (row || column) && has_example;
    let is_yes_or_no = has(Cue::YesOrNo);
    let is_open = is_yes_or_no || !(row || column || has(Cue::Direction));
    Some(match () {
        _ if has(Cue::Pause) && !is_yes_or_no && !(row && column) => Topic::Pause,
        _ if has(Cue::Debug) && is_open => Topic::Debug,
        _ if has(Cue::Evil) && is_open => Topic::Evil,
        _ if is_yes_or_no && has(Cue::Decline) => Topic::YesOrNo(Some(false)),
        _ if is_yes_or_no => Topic::YesOrNo(has(Cue::Agree).then_some(true)),
        _ if has(Cue::Direction) && is_cell => Topic::Field(Field::CellAndDirection),
        _ if has(Cue::Direction) => Topic::Field(Field::Direction),
        _ if row && !column && !has_example => Topic::Field(Field::Row),
        _ if column && !row && !has_example => Topic::Field(Field::Column),
        _ if is_cell => Topic::Field(Field::Cell),
        _ if has(Cue::Name) => Topic::Name,
        _ => return None,
    })
}
