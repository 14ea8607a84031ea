//! A game as text, in a format that every later version reads.
//!
//! A save holds the answers and the layouts that gave them, not just the seed. Loading replays them
//! and checks each, but asks no player anything, so a save outlives any change to how they play.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Exchange, Game, Setup};
use crate::players::Waters;
use crate::rules::{Layout, Rules, Shot};

const FORMAT: u64 = 1;

/// Why some text cannot be loaded as a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// A later version wrote it, in this format.
    #[error(
        "the save is in format {0}, and this version reads format {FORMAT}; a newer version wrote it"
    )]
    Newer(u64),
    /// It is not a save, or what it holds cannot have happened.
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

/// The one key that every format has.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct Save {
    format: u64,
    rules: String,
    /// A string, since many JSON readers lose the low digits of a 64-bit number.
    seed: String,
    defender: String,
    placement: String,
    shooter: Option<String>,
    debug: bool,
    helped: bool,
    computer: Side,
    player: Option<Side>,
}

/// A fleet and the shots at it.
#[derive(Serialize, Deserialize)]
struct Side {
    /// The layout before the first shot.
    fleet: String,
    shots: Vec<String>,
    /// Each later layout, under the number of the first shot that it answered.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    dodges: BTreeMap<u64, String>,
}

impl Game {
    /// The whole game as one line of JSON.
    pub fn to_save(&self) -> String {
        let Setup { rules, defender, placer, shooter, debug, seed } = self.setup;
        let save = Save {
            format: FORMAT,
            rules: rules.to_string(),
            seed: seed.to_string(),
            defender: defender.to_string(),
            placement: placer.to_string(),
            shooter: shooter.map(|shooter| shooter.to_string()),
            debug,
            helped: self.helped,
            computer: Side::of(&self.computer),
            player: self.player.as_ref().map(Side::of),
        };
        serde_json::to_string(&save).expect("strings and numbers always serialise")
    }

    /// Whether the text is meant as a save, sound or not, rather than as a shot log or a grid.
    pub fn is_save(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
    }

    /// The game that [`Game::to_save`] wrote, as if it had never stopped.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Header>(text).map_err(damaged)?.format {
            FORMAT => serde_json::from_str::<Save>(text).map_err(damaged)?.replay(),
            0 => Err(damaged("there is no format 0")),
            newer => Err(SaveError::Newer(newer)),
        }
    }
}

impl Save {
    fn setup(&self) -> Result<Setup, SaveError> {
        Ok(Setup {
            rules: parse("rules", &self.rules)?,
            defender: parse("defender", &self.defender)?,
            placer: parse("placement", &self.placement)?,
            shooter: self.shooter.as_deref().map(|name| parse("shooter", name)).transpose()?,
            debug: self.debug,
            seed: parse("seed", &self.seed)?,
        })
    }

    fn replay(&self) -> Result<Game, SaveError> {
        let setup = self.setup()?;
        if setup.is_solo() != self.player.is_none() {
            return Err(damaged("it has only one of a shooter and a fleet to shoot at"));
        }
        let rules = setup.rules;
        let opening = layout(&rules, &self.computer.fleet)?;
        let computer =
            Waters::opening_with(rules, opening, setup.defender, setup.seed_for("defender"));
        let fleet = self.player.as_ref().map(|side| layout(&rules, &side.fleet)).transpose()?;
        let mut game = Game::between(setup, computer, fleet);
        game.helped |= self.helped;

        for _ in &self.computer.shots {
            if game.outcome().is_some() {
                return Err(damaged("it has shots after the end of the game"));
            }
            let shot = self.computer.replay_next(&mut game.computer, "player")?;
            let mut exchange = Exchange { shot, replies: Vec::new() };
            while game.owes_reply(&exchange)
                && let Some((side, defence)) = self.player.as_ref().zip(game.player.as_mut())
            {
                exchange.replies.push(side.replay_next(defence, "computer")?);
            }
            game.exchanges.push(exchange);
        }
        let replies = game.computer_evidence().map(|evidence| evidence.shots().len());
        if replies != self.player.as_ref().map(|side| side.shots.len()) {
            return Err(damaged("the computer has more shots than turns"));
        }
        if game.computer.dodges().len() != self.computer.dodges.len() {
            return Err(damaged("the computer's fleet has a move that no shot accounts for"));
        }
        Ok(game)
    }
}

impl Side {
    fn of(defence: &Waters) -> Self {
        let dodges = defence.dodges().iter();
        Self {
            fleet: defence.witness_after(0).to_string(),
            shots: defence.evidence().shots().iter().map(Shot::to_string).collect(),
            dodges: dodges.map(|(shot, witness)| (*shot as u64, witness.to_string())).collect(),
        }
    }

    /// Takes `defence` through the first of these shots that it has not had.
    fn replay_next(&self, defence: &mut Waters, shooter: &str) -> Result<Shot, SaveError> {
        let number = defence.evidence().shots().len() + 1;
        let name = format!("the {shooter}'s shot {number}");
        let line =
            self.shots.get(number - 1).ok_or_else(|| damaged(format!("{name} is missing")))?;
        let (cell, answer) = line.split_once(' ').unwrap_or((line, ""));
        let shot = Shot { cell: parse(&name, cell)?, answer: parse(&name, answer)? };
        let witness = match self.dodges.get(&(number as u64)) {
            Some(dodge) => layout(defence.evidence().rules(), dodge)?,
            None => defence.witness().clone(),
        };
        let replayed = defence.replay(shot, witness).map(|_| shot);
        replayed.ok_or_else(|| damaged(format!("{name}, `{shot}`, does not fit the saved fleet")))
    }
}

fn layout(rules: &Rules, text: &str) -> Result<Layout, SaveError> {
    Layout::parse(rules, text).map_err(|cause| damaged(format!("a fleet: {cause}")))
}

fn parse<T: FromStr<Err: Display>>(what: &str, text: &str) -> Result<T, SaveError> {
    text.parse().map_err(|cause| damaged(format!("{what}: {cause}")))
}

fn damaged(cause: impl Display) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{games, seeded};

    /// Today's players would have chosen other layouts and shots.
    const SAVE: &str = concat!(
        r#"{"format":1,"rules":"size=3x3 fleet=P2 touch=any reveal=cells","#,
        r#""seed":"18446744073709551615","defender":"evil","placement":"uniform","#,
        r#""shooter":"random","debug":false,"helped":false,"#,
        r#""computer":{"fleet":"P:A1-A2","shots":["A1 miss","C3 hit"],"dodges":{"1":"P:C2-C3"}},"#,
        r#""player":{"fleet":"P:B1-B2","shots":["B2 hit","B1 sunk P B1-B2"]}}"#,
    );

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_game_loads_as_it_was_saved_after_any_move(history in games()) {
            for game in history {
                prop_assert_eq!(Game::from_save(&game.to_save()), Ok(game));
            }
        }
    }

    #[test]
    fn a_save_is_replayed_and_not_recomputed() {
        let mut game = Game::from_save(SAVE).unwrap();
        assert_eq!(game.to_save(), SAVE);
        game.undo();
        assert_eq!(game.witness().to_string(), "P:C2-C3");
        game.undo();
        assert_eq!(game.witness().to_string(), "P:A1-A2");
    }

    #[test]
    fn a_newer_format_is_not_called_damaged() {
        assert_eq!(Game::from_save(r#"{"format":2,"boards":[]}"#), Err(SaveError::Newer(2)));
    }

    #[test]
    fn damage_is_named() {
        for (sound, broken, cause) in [
            (r#""format":1,"#, "", "missing field `format`"),
            ("size=3x3", "size=0x3", "rules: a board has from 1 to 26"),
            ("615", "616", "seed: number too large"),
            ("evil", "wicked", "`wicked` is not a known defender"),
            ("evil", "fair", "the player's shot 1, `A1 miss`, does not fit"),
            (r#""random""#, "null", "only one of a shooter and a fleet"),
            ("P:C2-C3", "P:C3-C4", "would run off the board"),
            (r#"C3"}"#, r#"C3","9":"P:A2-A3"}"#, "a move that no shot accounts for"),
            ("C3 hit", "C3 miss", "the player's shot 2, `C3 miss`, does not fit"),
            ("C3 hit", "A1 miss", "the player's shot 2, `A1 miss`, does not fit"),
            ("C3 hit", "Z9 miss", "the player's shot 2, `Z9 miss`, does not fit"),
            ("C3 hit", "C3", "is not an answer"),
            (r#","C3 hit""#, "", "more shots than turns"),
            (r#""C3 hit""#, r#""C3 hit","A2 miss""#, "after the end of the game"),
            (r#","B1 sunk P B1-B2""#, "", "the computer's shot 2 is missing"),
        ] {
            let error = Game::from_save(&SAVE.replace(sound, broken)).unwrap_err().to_string();
            assert!(error.starts_with("the save is damaged: ") && error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_save_that_was_cut_short_is_damaged() {
        for end in 0..SAVE.len() {
            assert!(matches!(Game::from_save(&SAVE[..end]), Err(SaveError::Damaged(_))));
        }
    }
}
