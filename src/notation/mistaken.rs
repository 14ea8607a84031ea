//! Input that was mistaken for a log or a grid, so that its refusal can name the true cause.

use super::error::{LineFault, ReadError};
use super::line::Line;
use super::tokens::{Token, tokenise};
use super::volley;
use crate::rules::Span;

/// Words of the program's own reports.
const REPORTS: [&str; 4] =
    ["hance of a ship in percent", "Best shot:", "Best on offer", "that cannot be true:"];

/// Refuses a layout, whose grid would otherwise be read as a fleet that has been sunk.
pub fn refuse_layout(lines: &[Line<'_>]) -> Result<(), ReadError> {
    let layout = lines.iter().find(|line| is_layout(line.split_comment().0));
    layout.map_or(Ok(()), |line| Err(line.error(LineFault::Layout)))
}

/// The better account of why the lines were refused, if they are of a kind that is known.
pub fn explain(error: ReadError, lines: &[Line<'_>]) -> ReadError {
    let ReadError::Line(_, fault) = &error else { return error };
    let cause = |line: Line<'_>| {
        let text = line.split_comment().0;
        let tokens = tokenise(text);
        if REPORTS.iter().any(|words| line.text.contains(words)) || is_chances(&tokens) {
            Some(LineFault::Report)
        } else if tokens.len() > 2 && tokens.iter().zip(0..).all(|(it, at)| it.number() == Some(at))
        {
            Some(LineFault::NumberedFromZero)
        } else if **fault == LineFault::NoAnswer && volley::counts_hits(text) {
            Some(LineFault::CountedHits)
        } else {
            tokens.iter().any(|token| token.is_any("ё й")).then_some(LineFault::SkippedLetter)
        }
    };
    lines.iter().find_map(|&line| Some(line.error(cause(line)?))).unwrap_or(error)
}

/// Whether the line counts the ships' cells in each row or column, as a solitaire puzzle does.
pub fn is_totals(text: &str) -> bool {
    let tokens = tokenise(text);
    let is_label = |token: &&Token<'_>| token.is_any("row rows col cols column columns totals");
    let counts = &tokens[tokens.iter().take_while(is_label).count()..];
    let least = if counts.len() < tokens.len() { 2 } else { 5 };
    let is_count = |token: &Token<'_>| token.is_number() && token.text.len() <= 2;
    counts.len() >= least && counts.iter().all(is_count)
}

/// Whether the line ends with ships as a layout lists them: `C:A1-A5 B:C1-F1`.
fn is_layout(text: &str) -> bool {
    let is_ship = |word: &str| {
        word.split_once(':').is_some_and(|(ship, at)| ship.len() == 1 && at.parse::<Span>().is_ok())
    };
    let rest = text.split_once("fleet:").map_or(text, |(_, rest)| rest);
    !rest.trim().is_empty() && rest.split_whitespace().all(is_ship)
}

/// Whether the line is a row of a map of chances: a letter, then mostly percentages.
fn is_chances(tokens: &[Token<'_>]) -> bool {
    let [label, signs @ ..] = tokens else { return false };
    let is_chance = |sign: &&Token<'_>| sign.is_number() && sign.gap.contains(' ');
    label.letter().is_some()
        && signs.iter().filter(is_chance).count() >= 4
        && signs.iter().all(|sign| sign.text.len() <= 2)
}
