//! A copy of the full screen, cut down to the grid of its first board.

use super::error::{LineFault, ReadError};
use super::line::Line;
use super::shot_line::starts_with_a_cell;
use super::tokens::tokenise;
use super::{islands, rules_line};
use crate::rules::Preset;

const SIDES: [char; 3] = ['│', '←', '→'];
/// Stand in a board's frame where more of it is out of view.
const ARROWS: [char; 4] = ['←', '→', '↑', '↓'];
/// The columns inside the frame that hold a row's label.
const MARGIN: usize = 3;
/// Words in the titles of the boards that show ships afloat.
const LAYOUT_TITLES: [&str; 2] = ["fleet", "Replay"];
const TITLE_BAR: &str = "EVIL BATTLESHIP";

/// The text with only the board and what a person added to it, line for line, if it is a screen.
/// Unless `knows_fleet`, a screen that names no preset is refused.
pub fn as_grid(text: &str, knows_fleet: bool) -> Result<Option<String>, ReadError> {
    let lines: Vec<Line<'_>> = Line::split(text).collect();
    let header = lines.iter().find_map(|line| header(line.text));
    let Some(header) = header.filter(|_| text.contains(['╭', '╰', '○', '✕'])) else {
        return Ok(None);
    };
    let has_rules = lines.iter().any(|&line| rules_line::is_one(line));
    let plain = |&line: &Line<'_>| {
        let text = line.text.trim_start();
        let board: Vec<char> = text.chars().take(header.len() + 2).collect();
        let is_remark =
            line.text.starts_with("  ") && (text.starts_with("You") || text.contains(['.', '!']));
        let is_added = text.starts_with(char::is_alphanumeric)
            && !is_remark
            && (rules_line::is_one(line) || islands::is_listed(line) || starts_with_a_cell(text));
        match board[..] {
            // The line of keys may start with an arrow too.
            ['←', ..] if !text.contains('│') && !text.trim_end().ends_with('→') => {
                Ok(String::new())
            }
            ['╭' | '╰' | '│' | '←', ..] if board.iter().any(|sign| ARROWS.contains(sign)) => {
                Err(line.error(LineFault::PartOfBoard))
            }
            ['╭', ..] if LAYOUT_TITLES.iter().any(|it| String::from_iter(&board).contains(it)) => {
                Err(line.error(LineFault::Layout))
            }
            ['│', ref inside @ ..] => row(inside, &header).map_err(|fault| line.error(fault)),
            _ if text.starts_with(TITLE_BAR) && !has_rules => {
                let unnamed = knows_fleet.then(String::new);
                rules(text).or(unnamed).ok_or_else(|| line.error(LineFault::UnnamedRules))
            }
            _ if is_added => Ok(text.to_owned()),
            _ => Ok(String::new()),
        }
    };
    Ok(Some(lines.iter().map(plain).collect::<Result<Vec<_>, _>>()?.join("\n")))
}

/// What a copy of the advisor's screen may have lost, once it has a hit.
pub fn caution(text: &str) -> Option<String> {
    let is_advisor = text.lines().any(|line| line.contains(TITLE_BAR) && line.contains("Advisor"));
    (is_advisor && text.contains('✕')).then(|| {
        "a screen shows neither the order of the answers nor all that they said; \
         the advisor's saved log does"
            .into()
    })
}

/// What is inside the first frame, if that is a run of labels after the margin.
fn header(text: &str) -> Option<Vec<char>> {
    let (inside, _) = text.trim_start().strip_prefix('│')?.split_once(SIDES)?;
    let labels = tokenise(inside.strip_prefix(&" ".repeat(MARGIN))?);
    let are_labels = labels.iter().all(|label| label.is_number() || label.letter().is_some());
    (are_labels && !labels.is_empty()).then(|| inside.chars().collect())
}

/// The row's label and the sign under the start of each of the header's labels.
fn row(inside: &[char], header: &[char]) -> Result<String, LineFault> {
    if inside.starts_with(header) {
        return Ok(header.iter().collect());
    }
    let mut plain: String = inside.iter().take(MARGIN).collect();
    if plain.trim().is_empty() {
        return Ok(String::new());
    }
    for at in (MARGIN..header.len()).filter(|&at| header[at] != ' ' && header[at - 1] == ' ') {
        plain.push(' ');
        match inside.get(at..).unwrap_or_default() {
            [] | [' ', ..] => return Err(LineFault::Unaligned(' ')),
            ['✕', ship @ 'A'..='Z', ..] => plain.extend(['✕', *ship]),
            // A chance, the water round a wreck, or a ship that debug shows: none is a shot.
            ['0'..='9' | '<' | '!' | '~' | 'a'..='z', ..] => plain.push('·'),
            [sign, ..] => plain.push(*sign),
        }
    }
    Ok(plain)
}

/// The rules line for the preset that the title bar names, as in `Evil · Classic`.
fn rules(title_bar: &str) -> Option<String> {
    let title_bar =
        title_bar.replace("Milton ", "").replace("Sea Battle ", "sea").replace('×', " ");
    let mut words = title_bar.split('·').skip(1).filter_map(|part| part.split_whitespace().next());
    words.find_map(|word| word.parse::<Preset>().ok()).map(|preset| format!("rules {preset}"))
}
