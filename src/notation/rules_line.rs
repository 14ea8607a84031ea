//! The line that names the rules, even after a spreadsheet has split it at its commas.

use super::error::{LineFault, ReadError};
use super::line::Line;
use super::tokens::tokenise;
use super::vocabulary::is_near;
use crate::rules::{Preset, RulesError, RulesSpec};

const SETTINGS: &str = "size fleet touch reveal turns";

/// Takes the rules out of the lines. The same rules may be given twice, as in two logs joined.
pub fn extract(lines: &mut Vec<Line<'_>>) -> Result<Option<RulesSpec>, ReadError> {
    let mut found: Option<(usize, RulesSpec)> = None;
    for line in lines.extract_if(.., |&mut line| is_one(line)) {
        let text = settings(line).unwrap_or_default();
        let spec = parse(text).map_err(|cause| line.error(cause))?;
        match found {
            Some((first, other)) if other != spec => {
                return Err(line.error(LineFault::SecondRules(first)));
            }
            _ => found = found.or(Some((line.number, spec))),
        }
    }
    Ok(found.map(|(_, spec)| spec))
}

pub fn is_one(line: Line<'_>) -> bool {
    settings(line).is_some()
}

/// Whether a would-be title is a rules line with a slip in it, such as `ruels russian`.
pub fn is_misspelt(text: &str) -> bool {
    let tokens = tokenise(text);
    tokens.iter().find(|token| token.is_word()).is_some_and(|first| is_near(first, "rules"))
        || tokens
            .array_windows()
            .any(|[key, value]| key.is_any(SETTINGS) && value.gap.contains('='))
}

/// What follows `rules`, or the whole of a line that is plainly rules without that word.
fn settings(line: Line<'_>) -> Option<&str> {
    let text = line.split_comment().0.trim_end_matches(|c: char| !c.is_alphanumeric());
    // Where every line of a file is numbered, this one is too.
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let (first, rest) =
        text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let is_setting = SETTINGS.split(' ').any(|key| first.eq_ignore_ascii_case(key))
        && rest.trim_start().starts_with(['=', ':']);
    if first.eq_ignore_ascii_case("rules") {
        Some(rest)
    } else {
        (is_setting || text.parse::<Preset>().is_ok()).then_some(text)
    }
}

fn parse(text: &str) -> Result<RulesSpec, RulesError> {
    let text = text.replace([',', ';', '|', '"', '\''], " ").replace(':', "=");
    text.trim_start_matches(|c: char| c == '=' || c.is_whitespace()).parse()
}
