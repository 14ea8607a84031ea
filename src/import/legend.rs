//! What the user says that the signs of a grid mean.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::error::Fault;
use super::words::{Verb, tokenise};

/// What a sign of a grid can mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A shot that found water.
    Miss,
    /// A shot that struck a ship.
    Hit,
    /// A part of a sunk ship.
    Sunk,
    /// An island.
    Island,
    /// A cell that has not been shot.
    Unknown,
}

/// The meanings of some signs. It parses from `!=miss *=hit 0=unknown`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Legend(BTreeMap<char, Meaning>);

impl Legend {
    /// The meaning of the sign, or of the same letter in the other case.
    pub(super) fn meaning(&self, sign: char) -> Option<Meaning> {
        let mut cases = [sign].into_iter().chain(sign.to_lowercase()).chain(sign.to_uppercase());
        cases.find_map(|it| self.0.get(&it).copied())
    }

    /// Adds the meanings of the signs that it does not have yet.
    pub(super) fn fill_from(&mut self, other: Self) {
        other.0.into_iter().for_each(|(sign, meaning)| _ = self.0.entry(sign).or_insert(meaning));
    }
}

impl FromStr for Legend {
    type Err = Fault;

    /// Also reads a legend as people write one: `X = hit, O: miss; . - not shot`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut legend = Self::default();
        let is_gap = |c: char| c.is_whitespace() || ",;|\"'`()\u{FE0F}".contains(c);
        let text = text.replace("not yet shot", "unknown").replace("not shot", "unknown");
        let mut rest = text.trim_matches(is_gap);
        while let Some(sign) = rest.chars().next() {
            let after = rest[sign.len_utf8()..].trim_start_matches(is_gap);
            let joints = ["=", ":", "- ", "is ", "means "];
            let after =
                joints.iter().find_map(|it| after.strip_prefix(it)).ok_or(Fault::BadLegend)?;
            let after = after.trim_start().trim_start_matches("a ");
            let end = after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len());
            if let Some(meaning) = meaning(&after[..end])?
                && legend.0.insert(sign, meaning).is_some_and(|earlier| earlier != meaning)
            {
                return Err(Fault::BadLegend);
            }
            rest = after[end..].trim_start_matches(is_gap);
        }
        Ok(legend)
    }
}

/// `water` says nothing, since people use it both for a miss and for a cell not yet shot.
fn meaning(word: &str) -> Result<Option<Meaning>, Fault> {
    let [word] = tokenise(word)[..] else { return Err(Fault::BadLegend) };
    Ok(Some(match word.verb() {
        _ if word.is_any("water wasser вода sea ocean") => return Ok(None),
        Some(Verb::Miss) => Meaning::Miss,
        Some(Verb::Hit) => Meaning::Hit,
        Some(Verb::Sunk) => Meaning::Sunk,
        None if word.is_any("island остров insel") => Meaning::Island,
        None if word.is_any("unknown empty blank unshot untried пусто leer") => {
            Meaning::Unknown
        }
        None => return Err(Fault::BadLegend),
    }))
}
