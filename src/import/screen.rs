//! A copy of the full screen, cut down to the grid of its first board.

use super::error::{Fault, Result};
use super::line::Line;
use super::settings::{Options, is_setting};
use super::words::{find_cell, tokenise};
use crate::game::LadderStage;
use crate::rules::Preset;

const TITLE_BAR: &str = "EVIL BATTLESHIP";
/// The columns inside the frame that hold a row's label.
const MARGIN: usize = 3;
/// These stand in a board's frame where more of it is out of view.
const ARROWS: [char; 4] = ['←', '→', '↑', '↓'];
/// Words in the titles of the boards that show ships afloat.
const LAYOUT_TITLES: [&str; 2] = ["fleet", "Replay"];
/// Words in the titles of the other boards. A screen in another language has neither kind.
const TARGET_TITLES: [&str; 3] = ["Enemy", "Before", "best"];

/// If the text is a screen: its board, as the line dialogue would print it, and whatever a person
/// added, each on the line where it was.
pub fn unframed(text: &str, options: &Options) -> Result<Option<String>> {
    let is_screen = text.contains(TITLE_BAR) || text.contains("╭─ ") || text.contains(['○', '╰']);
    let Some(header) = text.lines().find_map(header).filter(|_| is_screen) else { return Ok(None) };
    let named = options.rules.over(options.assumed);
    let has_rules = Line::split(text).any(|it| is_setting(it) && it.text.contains("rules"));
    let title = Line::split(text).find(|line| line.text.trim_start().starts_with("╭─ "));
    let mut known = LAYOUT_TITLES.iter().chain(&TARGET_TITLES);
    if let Some(title) = title.filter(|title| !known.any(|it| title.text.contains(it))) {
        return Err(title.refuse(Fault::TranslatedScreen));
    }
    let plain = |line: Line<'_>| {
        let text = line.text.trim_start();
        let board: String = text.chars().take(header.len() + 2).collect();
        let is_framed = text.starts_with(['╭', '╰', '│'])
            || (text.starts_with('←') && text.contains(['│', '→']) && !text.contains("Esc"));
        // The screen's own sentences are indented.
        let is_added = !line.text.starts_with("  ") || !text.contains(['.', '!']);
        if is_framed && board.contains(ARROWS) {
            Err(Fault::PartOfBoard)
        } else if text.starts_with('╭') && LAYOUT_TITLES.iter().any(|it| board.contains(it)) {
            Err(Fault::Layout)
        } else if let Some(inside) = board.strip_prefix('│') {
            Ok(row(&inside.chars().collect::<Vec<_>>(), &header))
        } else if is_framed {
            Ok("___".into())
        } else if text.starts_with(TITLE_BAR) && !has_rules {
            let is_named = named.fleet.is_some() || named.preset.is_some();
            stage(text).or(preset(text)).or(is_named.then(String::new)).ok_or(Fault::UnnamedRules)
        } else {
            let is_shot = text.starts_with("mark ") || find_cell(&tokenise(text)) == Some(0);
            let is_kept = is_added
                && text.starts_with(char::is_alphanumeric)
                && (is_shot || is_setting(line));
            Ok(if is_kept { text.into() } else { String::new() })
        }
    };
    let lines = Line::split(text).map(|line| plain(line).map_err(|fault| line.refuse(fault)));
    Ok(Some(lines.collect::<Result<Vec<_>, _>>()?.join("\n")))
}

/// Whether it is the advisor's screen with a hit on it, of which the log says more.
pub fn hides_answers(text: &str) -> bool {
    text.contains('✕') && text.lines().any(|it| it.contains(TITLE_BAR) && it.contains("Advisor"))
}

/// What is inside the first frame, if that is a run of labels after the margin.
fn header(text: &str) -> Option<Vec<char>> {
    let (inside, _) = text.trim_start().strip_prefix('│')?.split_once(['│', '←', '→'])?;
    let labels = tokenise(inside.strip_prefix(&" ".repeat(MARGIN))?);
    let are_labels = labels.iter().all(|label| label.is_number() || label.letter().is_some());
    (are_labels && !labels.is_empty() && inside.len() < 256).then(|| inside.chars().collect())
}

/// The row's label, and the sign under the start of each of the header's labels.
fn row(inside: &[char], header: &[char]) -> String {
    if inside.starts_with(header) {
        return header.iter().collect();
    }
    let label: String = inside.iter().take(MARGIN).collect();
    let starts = (MARGIN..header.len()).filter(|&at| header[at] != ' ' && header[at - 1] == ' ');
    let sign = |at: usize| match inside.get(at..).unwrap_or_default() {
        ['✕', ship @ 'A'..='Z', ..] => format!(" ✕{ship}"),
        // A miss that made a ship dodge.
        ['≈', ..] => " ○".into(),
        // A chance, the water round a wreck, or a ship that debug shows: none is a shot.
        ['0'..='9' | '<' | '!' | '~' | '?' | '.' | 'a'..='z', ..] => " ·".into(),
        [sign, ..] => format!(" {sign}"),
        [] => String::new(),
    };
    if label.trim().is_empty() {
        String::new()
    } else {
        label + &starts.map(sign).collect::<String>()
    }
}

/// The rules line for the stage that the title bar names, as in `Stage 3 · The Reef`.
fn stage(title_bar: &str) -> Option<String> {
    let named = title_bar.strip_prefix(TITLE_BAR)?.trim_start().strip_prefix("Stage ")?;
    Some(format!("rules {}", named.split_once('·')?.0.parse::<LadderStage>().ok()?.rules()))
}

/// The rules line for the preset that the title bar names, as in `Evil · Classic`.
fn preset(title_bar: &str) -> Option<String> {
    let title = title_bar.replace("Milton ", "").replace("Sea Battle ", "sea").replace('×', " ");
    let title = title.replace("No touching", Preset::Cubido.name());
    let mut words = title.split('·').skip(1).filter_map(|part| part.split_whitespace().next());
    words.find_map(|word| word.parse::<Preset>().ok()).map(|preset| format!("rules {preset}"))
}
