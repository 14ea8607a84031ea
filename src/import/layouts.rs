//! A list of layouts, one to a line, with whatever labels, titles and remarks.

use super::error::{Fault, Result};
use super::grid::{self, Part};
use super::line::{Line, quote};
use super::prose::{self, check_remark, looks_like_a_shot};
use super::sides;
use super::table::side_column;
use super::words::{Token, has_verb, is_cell, spell, tokenise};
use crate::rules::{Layout, Rules};

/// Starts the sentence in which `place` puts its layout in words.
const ADVICE: &str = "Hide your fleet";
/// Words of a label that tells one game from another, and not one person from another.
const OCCASIONS: &str = "mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday \
    thursday friday saturday sunday today yesterday morning afternoon evening night week game games \
    match rematch round first second third fourth fifth last next final";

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

/// What stands before the first ship of a line.
fn label(text: &str) -> String {
    let tokens = tokenise(text);
    spell(&tokens[..(0..tokens.len()).find(|&at| starts_a_ship(&tokens[at..])).unwrap_or(0)])
}

/// Whether a label or a heading could say whose fleet it is.
fn is_owner(name: &str) -> bool {
    let mut tokens = tokenise(name);
    tokens.retain(|it| !it.is_any("fleet fleets layout layouts"));
    tokens.iter().any(|it| it.is_any("player"))
        || (!tokens.is_empty() && tokens.iter().all(|it| it.is_word() && !it.is_any(OCCASIONS)))
}

pub fn read(lines: &[Line<'_>], rules: &Rules, side: Option<&str>) -> Result<Vec<(usize, Layout)>> {
    let (mut layouts, mut others, mut grids, mut column) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    let mut heading = String::new();
    for &line in lines {
        let ships = ships(line.text).join(" ");
        let name = prose::name(Some(line));
        if ships.is_empty() && prose::is_heading(line) && is_owner(&name) {
            heading = name;
        }
        // A label may have a `#` in it, so only a line that starts with one is a comment.
        if line.content().trim().is_empty() {
            continue;
        }
        if ships.is_empty() {
            column = column.or(side_column(line.text).filter(|_| layouts.is_empty()));
            others.push(line);
        } else {
            let layout = Layout::parse(rules, &ships).map_err(|it| line.refuse(Fault::of(it)))?;
            let owner = match column {
                Some((delimiter, at)) => {
                    quote(line.text.split(delimiter).nth(at).unwrap_or("").trim_matches(['"', ' ']))
                }
                None => Some(label(line.text))
                    .filter(|it| is_owner(it))
                    .unwrap_or_else(|| heading.clone()),
            };
            layouts.push((line.number, layout, owner));
        }
    }
    for part in grid::parts(&others, rules) {
        match part {
            Part::Grid(block) => grids.push(block.first),
            Part::Text(line) if line.text.starts_with(ADVICE) => {}
            Part::Text(line) if looks_like_a_shot(line.text, rules, true) => {
                return Err(line.refuse(Fault::NotALayout));
            }
            Part::Text(line) => {
                check_remark(line.text, rules).map_err(|fault| line.refuse(fault))?
            }
        }
    }
    // `place` and `verify` draw the layout that they list. Any other grid would be a game lost.
    if let Some(grid) = grids.get(layouts.len()) {
        return Err(grid.refuse(Fault::NotALayout));
    }
    // One name alone, among layouts that have none, is only a label.
    let mut owners = layouts.iter().map(|it| &it.2).filter(|it| !it.is_empty());
    let has_two = owners.next().is_some_and(|first| owners.any(|it| it != first));
    if has_two || column.is_some() || side.is_some() {
        sides::choose(&mut layouts, |it| it.2.clone(), side)?;
    }
    Ok(layouts.into_iter().map(|(line, layout, _)| (line, layout)).collect())
}
