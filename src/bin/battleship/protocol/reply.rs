//! What a player says back: one type to write it, and a reader for each thing that can be expected.

use std::fmt;

use anyhow::{Result, bail, ensure};
use evil_battleship::rules::Layout;
use evil_battleship::{Answer, Cell, Reveal, Rules, ShipRef};

use super::printable;
use super::request::split_word;

#[derive(Debug)]
pub enum Reply {
    Ready(String),
    Ok,
    Cell(Cell),
    Answer(Answer),
    Fleet(Layout),
    Error(String),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready(name) => write!(f, "ready {name}"),
            Self::Ok => f.write_str("ok"),
            Self::Cell(cell) => cell.fmt(f),
            Self::Answer(answer) => answer.fmt(f),
            Self::Fleet(layout) => layout.fmt(f),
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

/// Reads a cell of this board.
pub fn cell(line: &str, rules: &Rules) -> Result<Cell> {
    match line.parse() {
        Ok(cell) if rules.size().contains(cell) => Ok(cell),
        _ => bail!("expected a cell of the {} board, row letter first, such as `A1`", rules.size()),
    }
}

/// Reads an answer that says just as much as the rules reveal.
pub fn answer(line: &str, rules: &Rules) -> Result<Answer> {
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
