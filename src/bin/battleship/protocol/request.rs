//! What a player is asked.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use evil_battleship::frontend::RulesSpec;
use evil_battleship::{Cell, Rules, Shot, Turns};

use super::VERSION;
use crate::text::joined;

/// The most shots in a volley: one for each ship of the largest fleet.
const MAX_VOLLEY: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Greet,
    New {
        rules: Rules,
        seed: u64,
    },
    Shoot,
    /// `shoot` with the number of cells that are wanted.
    ShootVolley(usize),
    Result(Shot),
    Fire(Vec<Cell>),
    Reveal,
    Odds,
    Quit,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greet => write!(f, "battleship {VERSION}"),
            Self::New { rules, seed } => {
                let (size, fleet, touch, reveal) =
                    (rules.size(), rules.fleet(), rules.touch(), rules.reveal());
                write!(
                    f,
                    "new size={size} fleet={fleet} touch={touch} reveal={reveal} seed={seed}"
                )?;
                if !rules.islands().is_empty() {
                    write!(f, " islands={}", joined(rules.islands().iter(), ","))?;
                }
                // Only Salvo changes what a player is asked.
                match rules.turns() {
                    Turns::Salvo => f.write_str(" turns=salvo"),
                    _ => Ok(()),
                }
            }
            Self::Shoot => f.write_str("shoot"),
            Self::ShootVolley(shots) => write!(f, "shoot {shots}"),
            Self::Result(shot) => write!(f, "result {shot}"),
            Self::Fire(cells) => write!(f, "fire {}", joined(cells, " ")),
            Self::Reveal => f.write_str("reveal"),
            Self::Odds => f.write_str("odds"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

impl FromStr for Request {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        const CHOICES: &str = "battleship, new, shoot, result, fire, reveal, odds or quit";
        let (verb, rest) = split_word(line);
        Ok(match (verb.to_ascii_lowercase().as_str(), rest) {
            ("battleship", version) if version.parse() == Ok(VERSION) => Self::Greet,
            ("battleship", _) => bail!("only version {VERSION} is spoken; send `{}`", Self::Greet),
            ("new", settings) => parse_new(settings)?,
            ("shoot", "") => Self::Shoot,
            ("shoot", shots) => match shots.parse() {
                Ok(shots @ 1..=MAX_VOLLEY) => Self::ShootVolley(shots),
                _ => bail!("only a number of shots from 1 to {MAX_VOLLEY} may follow `shoot`"),
            },
            ("result", shot) => match split_word(shot) {
                (_, "") => bail!("result takes a cell and an answer, such as `result E5 miss`"),
                (cell, answer) => {
                    Self::Result(Shot { cell: cell.parse()?, answer: answer.parse()? })
                }
            },
            ("fire", cells) => Self::Fire(parse_volley(cells)?),
            ("reveal", "") => Self::Reveal,
            ("odds", "") => Self::Odds,
            ("quit", "") => Self::Quit,
            ("reveal" | "odds" | "quit", _) => bail!("nothing may follow `{verb}`"),
            ("", _) => bail!("the line is blank; send {CHOICES}"),
            _ => bail!("`{verb}` is not a request; send {CHOICES}"),
        })
    }
}

/// A line's first word, and the rest.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

fn parse_volley(text: &str) -> anyhow::Result<Vec<Cell>> {
    // A lone cell may have a space in it, as in `a 1`.
    if let Ok(cell) = text.parse() {
        return Ok(vec![cell]);
    }
    let cells = text.split_whitespace().map(str::parse).collect::<Result<Vec<Cell>, _>>()?;
    ensure!(
        (1..=MAX_VOLLEY).contains(&cells.len()),
        "fire takes from 1 to {MAX_VOLLEY} cells, such as `fire E5`"
    );
    Ok(cells)
}

/// The five keys are required, so that a misspelt one is not taken for an unknown one and ignored.
fn parse_new(settings: &str) -> anyhow::Result<Request> {
    let value_of = |key: &str| {
        let mut pairs = settings.split_whitespace().filter_map(|pair| pair.split_once('='));
        let pair = pairs.find(|(given, _)| given.eq_ignore_ascii_case(key));
        let missing =
            || format!("{key}= is missing; new takes size, fleet, touch, reveal and seed");
        pair.map(|(_, value)| value).with_context(missing)
    };
    let mut spec = RulesSpec::default();
    for key in ["size", "fleet", "touch", "reveal"] {
        spec.set(key, value_of(key)?)?;
    }
    if let Ok(islands) = value_of("islands") {
        spec.set("islands", islands)?;
    }
    spec.turns = value_of("turns").ok().and_then(|turns| turns.parse().ok());
    let seed =
        value_of("seed")?.parse().ok().context("a seed is a whole number from 0 to 2^64 - 1")?;
    Ok(Request::New { rules: spec.resolve()?, seed })
}
