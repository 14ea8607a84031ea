//! The table of wording, which is `cues.toml` and whatever a teacher adds to it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use regex::Regex;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Aside,
    Debug,
    Evil,
    Cell,
    Row,
    Column,
    Direction,
    Pause,
    Name,
    Menu,
    YesOrNo,
    Agree,
    Decline,
    Yes,
    No,
    South,
    East,
    Carrier,
    Battleship,
    Submarine,
    Destroyer,
    Patrol,
    Computer,
    Miss,
    Hit,
    Sunk,
    Refusal,
    Won,
    Lost,
}

const SHIPS: [(Cue, char); 5] = [
    (Cue::Carrier, 'C'),
    (Cue::Battleship, 'B'),
    (Cue::Submarine, 'S'),
    (Cue::Destroyer, 'D'),
    (Cue::Patrol, 'P'),
];

pub type Table = BTreeMap<Cue, Vec<String>>;

pub struct Cues(BTreeMap<Cue, Regex>);

impl Cues {
    pub fn with(mut added: Table) -> anyhow::Result<Self> {
        let known: Table = toml::from_str(include_str!("cues.toml"))?;
        let compile = |(cue, known): (Cue, Vec<String>)| {
            let added = added.remove(&cue).unwrap_or_default();
            for entry in &added {
                let alone = Regex::new(entry).with_context(|| format!("`{entry}` is no cue"))?;
                ensure!(!alone.is_match(""), "the cue `{entry}` would match any text");
            }
            let entries = [added, known].concat().join("|");
            Ok((cue, Regex::new(&format!(r"(?im)\b{{start-half}}(?:{entries})\b{{end-half}}"))?))
        };
        known.into_iter().map(compile).collect::<anyhow::Result<_>>().map(Self)
    }

    pub fn has(&self, cue: Cue, text: &str) -> bool {
        self.0[&cue].is_match(&self.without(Cue::Aside, text))
    }

    pub fn without<'a>(&self, cue: Cue, text: &'a str) -> Cow<'a, str> {
        self.0[&cue].replace_all(text, "")
    }

    /// The letter of the ship that the text names, if it names only one.
    pub fn ship(&self, text: &str) -> Option<char> {
        let mut named = SHIPS.into_iter().filter(|&(cue, _)| self.has(cue, text));
        named.next().filter(|_| named.next().is_none()).map(|(_, letter)| letter)
    }

    pub fn without_ships(&self, text: &str) -> String {
        SHIPS.into_iter().fold(text.to_owned(), |text, (cue, _)| self.without(cue, &text).into())
    }
}
