//! What a player says back: one type to write it, and a reader for each thing that can be expected.

use std::fmt;

use anyhow::{Result, bail, ensure};
use evil_battleship::{Answer, Cell, Layout, Position, Reveal, Rules, ShipRef, Shot};

use super::request::split_word;
use crate::text::{joined, printable};

#[derive(Debug)]
pub enum Reply {
    Ready(String),
    Ok,
    Cells(Vec<Cell>),
    Answers(Vec<Answer>),
    Fleet(Layout),
    /// One line of JSON.
    Odds(String),
    Error(String),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready(name) => write!(f, "ready {name}"),
            Self::Ok => f.write_str("ok"),
            Self::Cells(cells) => f.write_str(&joined(cells, " ")),
            Self::Answers(answers) => f.write_str(&joined(answers, "; ")),
            Self::Fleet(layout) => layout.fmt(f),
            Self::Odds(advice) => advice.fmt(f),
            Self::Error(message) => write!(f, "error {}", printable(message)),
        }
    }
}

pub fn is_error(line: &str) -> bool {
    split_word(line).0.eq_ignore_ascii_case("error")
}

/// Reads `ready NAME`, and gives the name.
pub fn ready(line: &str) -> Result<String> {
    let (word, name) = split_word(line);
    ensure!(word.eq_ignore_ascii_case("ready") && !name.is_empty(), "expected `ready NAME`");
    Ok(printable(name))
}

pub fn ok(line: &str) -> Result<()> {
    ensure!(line.eq_ignore_ascii_case("ok"), "expected `ok`");
    Ok(())
}

/// Reads exactly so many cells of this board.
pub fn cells(line: &str, shots: usize, rules: &Rules) -> Result<Vec<Cell>> {
    if shots == 1 {
        return Ok(vec![cell(line, rules)?]);
    }
    let cells: Vec<Cell> =
        line.split_whitespace().map(|word| cell(word, rules)).collect::<Result<_>>()?;
    ensure!(cells.len() == shots, "expected {shots} cells, not {}", cells.len());
    Ok(cells)
}

fn cell(line: &str, rules: &Rules) -> Result<Cell> {
    match line.parse() {
        Ok(cell) if rules.size().contains(cell) => Ok(cell),
        _ => bail!("expected a cell of the {} board, row letter first, such as `A1`", rules.size()),
    }
}

/// Reads an answer for each of the cells, up to the one that sinks the fleet.
pub fn answers(line: &str, cells: &[Cell], before: &Position) -> Result<Vec<Shot>> {
    let rules = before.rules();
    let mut afloat = rules.fleet().area().saturating_sub(before.struck().len());
    let (mut said, mut shots) = (line.split(';'), Vec::new());
    for &cell in cells {
        let Some(text) = said.next() else {
            bail!("{cell} has no answer; give one for each cell, as in `miss; miss`");
        };
        let answer = answer(text.trim(), rules)?;
        shots.push(Shot { cell, answer });
        afloat = afloat.saturating_sub(answer.struck().into());
        if afloat == 0 {
            ensure!(said.next().is_none(), "nothing may follow the answer that sinks the fleet");
            break;
        }
    }
    ensure!(said.next().is_none(), "there are more answers than cells");
    Ok(shots)
}

/// Reads an answer that says just as much as the rules reveal.
fn answer(line: &str, rules: &Rules) -> Result<Answer> {
    use Answer::{Hit, Miss, Sunk};
    use ShipRef::Letter;

    let reveal = rules.reveal();
    match (line.parse(), reveal) {
        (Ok(answer @ Miss), _)
        | (Ok(answer @ Hit(None)), Reveal::Silent | Reveal::Sunk | Reveal::Name | Reveal::Cells)
        | (Ok(answer @ Hit(Some(Letter(_)))), Reveal::Hits)
        | (Ok(answer @ Sunk(None, None)), Reveal::Sunk)
        | (Ok(answer @ Sunk(Some(Letter(_)), None)), Reveal::Name | Reveal::Hits)
        | (Ok(answer @ Sunk(Some(Letter(_)), Some(_))), Reveal::Cells) => Ok(answer),
        _ => bail!("under reveal={reveal} an answer is {}", answer_forms(reveal)),
    }
}

fn answer_forms(reveal: Reveal) -> &'static str {
    match reveal {
        Reveal::Silent => "`miss` or `hit`",
        Reveal::Sunk => "`miss`, `hit` or `sunk`",
        Reveal::Name => "`miss`, `hit` or like `sunk P`",
        Reveal::Hits => "`miss`, like `hit C` or like `sunk P`",
        _ => "`miss`, `hit` or like `sunk P B2-B3`",
    }
}

/// Reads a legal layout whose ships are in fleet order.
pub fn fleet(line: &str, rules: &Rules) -> Result<Layout> {
    let layout = Layout::parse(rules, line)?;
    let in_order = (line.to_ascii_uppercase().split_whitespace().zip(rules.fleet().ships()))
        .all(|(entry, kind)| entry.starts_with(kind.letter()));
    ensure!(in_order, "the ships must come in fleet order, {}", rules.fleet());
    Ok(layout)
}
