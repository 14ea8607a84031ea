//! A list of layouts, one to a line, with whatever labels, titles and remarks.

use super::error::{Fault, ImportError};
use super::grid::{self, Part};
use super::line::{Line, quote};
use super::prose::{check_remark, looks_like_a_shot};
use super::sides;
use super::table::side_column;
use super::words::{Token, has_verb, is_cell, tokenise};
use crate::rules::{Layout, Rules};

/// Whether the text lists ships as a layout does, and not as an answer: `C:A1-A5`.
pub fn has_ships(text: &str) -> bool {
    let tokens = tokenise(text);
    (0..tokens.len()).find(|&at| starts_a_ship(&tokens[at..])).is_some_and(|at| {
        let has_more = (at + 1..tokens.len()).any(|at| starts_a_ship(&tokens[at..]));
        // `B: C1 hit` is a shot of the side B.
        has_more
            || !has_verb(&tokens)
                && tokens
                    .iter()
                    .skip(at + 3)
                    .all(|it| it.initial().is_none() || it.gap.contains('-'))
    })
}

fn starts_a_ship(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [ship, row, col, ..]
        if ship.letter().is_some() && row.gap.trim() == ":" && row.is_word() && is_cell(&[*row, *col]))
}

/// The ships of the text in the form that [`Layout::parse`] reads.
fn ships(text: &str) -> Vec<String> {
    let tokens = tokenise(text);
    let ship = |at: usize| {
        let [ship, row, col, rest @ ..] = &tokens[at..] else { return None };
        let end = rest.first_chunk().filter(|end| is_cell(end) && end[0].gap.trim() == "-");
        let end = end.map(|[row, col]| format!("-{}{}", row.text, col.text)).unwrap_or_default();
        Some(format!("{}:{}{}{end}", ship.text, row.text, col.text))
    };
    (0..tokens.len()).filter(|&at| starts_a_ship(&tokens[at..])).filter_map(ship).collect()
}

pub fn read(
    lines: &[Line<'_>],
    rules: &Rules,
    side: Option<&str>,
) -> Result<Vec<(usize, Layout)>, ImportError> {
    let (mut layouts, mut grids, mut column) = (Vec::new(), Vec::new(), None);
    for part in grid::parts(lines, rules) {
        let line = match part {
            Part::Text(line) => line,
            Part::Grid(block) => {
                grids.push(block.first);
                continue;
            }
        };
        // A label may have a `#` in it, so only a line that starts with one is a comment.
        let text = if line.content().trim().is_empty() { "" } else { line.text };
        let ships = ships(text);
        if !ships.is_empty() {
            let layout = Layout::parse(rules, &ships.join(" "));
            layouts.push((line, layout.map_err(|cause| line.refuse(Fault::of(cause)))?));
        } else if looks_like_a_shot(text, rules, true) && !is_advice(text) {
            return Err(line.refuse(Fault::NotALayout));
        } else {
            check_remark(text).map_err(|fault| line.refuse(fault))?;
            column = column.or(side_column(text).filter(|_| layouts.is_empty()));
        }
    }
    // `place` and `verify` draw the layout that they list. Any other grid would be a game lost.
    if let Some(grid) = grids.get(layouts.len()) {
        return Err(grid.refuse(Fault::NotALayout));
    }
    let owner = |(line, _): &(Line<'_>, Layout)| match column {
        Some((delimiter, at)) => {
            quote(line.text.split(delimiter).nth(at).unwrap_or("").trim_matches(['"', ' ']))
        }
        None => quote(line.text.split([':', ',', ';', '\t']).next().unwrap_or("")),
    };
    if column.is_some() || side.is_some() {
        sides::choose(&mut layouts, owner, side)?;
    }
    Ok(layouts.into_iter().map(|(line, layout)| (line.number, layout)).collect())
}

/// Whether it is the sentence in which `place` puts its layout in words.
fn is_advice(text: &str) -> bool {
    text.starts_with("Hide your fleet")
}
