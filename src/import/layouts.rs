//! A list of layouts, one to a line, with whatever labels, titles and remarks.

use super::error::{Fault, Result};
use super::grid::{self, Part};
use super::line::{Line, quote};
use super::prose::{check_remark, looks_like_a_shot};
use super::sides;
use super::table::side_column;
use super::words::{Token, has_verb, is_cell, tokenise};
use crate::rules::{Layout, Rules};

/// Starts the sentence in which `place` puts its layout in words.
const ADVICE: &str = "Hide your fleet";

/// Whether the text lists ships as a layout does, and not as an answer: `C:A1-A5`.
pub fn has_ships(text: &str) -> bool {
    let tokens = tokenise(text);
    let ships = (0..tokens.len()).filter(|&at| starts_a_ship(&tokens[at..])).count();
    // `B: C1 hit` is a shot of the side B.
    ships > 1 || (ships == 1 && !has_verb(&tokens) && tokens.last().is_some_and(Token::is_number))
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

pub fn read(lines: &[Line<'_>], rules: &Rules, side: Option<&str>) -> Result<Vec<(usize, Layout)>> {
    let (mut layouts, mut others, mut grids, mut column) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    // A label may have a `#` in it, so only a line that starts with one is a comment.
    for &line in lines.iter().filter(|line| !line.content().trim().is_empty()) {
        let ships = ships(line.text).join(" ");
        if ships.is_empty() {
            column = column.or(side_column(line.text).filter(|_| layouts.is_empty()));
            others.push(line);
        } else {
            let layout = Layout::parse(rules, &ships).map_err(|it| line.refuse(Fault::of(it)))?;
            layouts.push((line, layout));
        }
    }
    for part in grid::parts(&others, rules) {
        match part {
            Part::Grid(block) => grids.push(block.first),
            Part::Text(line) if line.text.starts_with(ADVICE) => {}
            Part::Text(line) if looks_like_a_shot(line.text, rules, true) => {
                return Err(line.refuse(Fault::NotALayout));
            }
            Part::Text(line) => check_remark(line.text).map_err(|fault| line.refuse(fault))?,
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
