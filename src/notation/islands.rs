//! The lines that list islands, and the shots that fall on one.

use super::error::{LineFault, ReadError};
use super::excerpt::Excerpt;
use super::line::Line;
use super::tokens::{Token, cell, tokenise};
use crate::position::Entry;
use crate::rules::{Cell, Rules, Size, Span};

/// Takes the lines such as `island C3` and `islands: C3, D7` out of the others.
pub fn extract<'a>(lines: &mut Vec<Line<'a>>) -> Vec<Line<'a>> {
    lines.extract_if(.., |&mut line| is_listed(line)).collect()
}

pub fn is_listed(line: Line<'_>) -> bool {
    listed(line).is_some()
}

/// The cells of the lines that [`extract`] took.
pub fn read(lines: &[Line<'_>], size: Size) -> Result<Vec<Cell>, ReadError> {
    let mut islands = Vec::new();
    for &line in lines {
        let tokens = listed(line).unwrap_or_default();
        let (pairs, []) = tokens.as_chunks() else { return Err(line.error(LineFault::NoIsland)) };
        for [first, second] in pairs {
            islands.push(cell(first, second, size).map_err(|fault| line.error(fault))?);
        }
    }
    Ok(islands)
}

/// Refuses an entry that puts a ship on an island.
pub fn check((entry, line): &(Entry, Excerpt), rules: &Rules) -> Result<(), ReadError> {
    let struck = entry.shot.answer.struck().then_some(entry.shot.cell);
    let wreck = entry.shot.answer.span().into_iter().flat_map(Span::cells);
    match struck.into_iter().chain(wreck).find(|&cell| rules.islands().contains(cell)) {
        Some(island) => Err(ReadError::Line(line.clone(), LineFault::OnIsland(island).into())),
        None => Ok(()),
    }
}

/// What follows the keyword, if it has a number in it, as a title such as `Island game` has not.
fn listed(line: Line<'_>) -> Option<Vec<Token<'_>>> {
    let mut tokens = tokenise(line.split_comment().0);
    let keyword = tokens.iter().position(|token| !token.is_number())?;
    let cells = tokens.split_off(keyword + 1);
    (tokens[keyword].is_any("island islands") && cells.iter().any(Token::is_number))
        .then_some(cells)
}
