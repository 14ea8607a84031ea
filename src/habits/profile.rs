//! One opponent's past games, in a format that every later version reads.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::past_game::{digest, kind_of};
use super::{Habits, PastGame, Study};
use crate::message::messages;
use crate::rules::{Layout, Rules};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "profile", latest: 1 };

/// The layouts that an opponent has used, oldest first. It keeps them whole, and not what was made
/// of them, so that it outlives any change to how they are studied.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// As it was first given. It may hold any character, so it is not to be shown as it is.
    name: String,
    games: Vec<PastGame>,
}

messages! {
    pub enum ProfileError in profile {
        NeedsName,
        BuiltIn,
        NoSuchGame { number: usize, games: usize },
    }
}

impl Profile {
    /// The name of what the computer has learnt of the player.
    pub const PLAYER: &str = "me";

    /// A profile with no games.
    pub fn named(name: &str) -> Result<Self, ProfileError> {
        match normalised(name) {
            name if name.is_empty() => Err(ProfileError::NeedsName),
            name if Habits::built_in(&name).is_some() => Err(ProfileError::BuiltIn),
            name => Ok(Self { name, games: Vec::new() }),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to store a name's profile under. It is short, and has only small letters, digits and a
    /// dash. Two names have the same one if they differ only in case, spacing or Unicode form.
    pub fn key_of(name: &str) -> String {
        const LONGEST: usize = 24;
        let name = normalised(&name.to_lowercase());
        let plain: String =
            name.chars().filter(char::is_ascii_alphanumeric).take(LONGEST).collect();
        if plain == name { plain } else { format!("{plain}-{}", digest(&name)) }
    }

    /// Adds the games that are not here already, and says how many those were.
    pub fn add(&mut self, games: &[PastGame]) -> usize {
        let mut known = self.marks();
        let mut new = Vec::new();
        for game in games {
            if game.marks().all(|mark| !known.contains(mark)) {
                known.extend(game.marks());
                new.push(game.clone());
            }
        }
        let count = new.len();
        self.games.extend(new);
        count
    }

    /// Adds a game that has just been played. Against a layout that has been learnt, its shots may
    /// be just those of an earlier game, and it counts all the same.
    pub fn add_played(&mut self, game: PastGame) {
        let game = game.numbered_past(&self.marks());
        self.games.push(game);
    }

    /// Takes out one game, by its number from 1.
    pub fn remove(&mut self, number: usize) -> Result<PastGame, ProfileError> {
        match self.games.len() {
            games if (1..=games).contains(&number) => Ok(self.games.remove(number - 1)),
            games => Err(ProfileError::NoSuchGame { number, games }),
        }
    }

    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub fn has(&self, game: &PastGame) -> bool {
        let known = self.marks();
        game.marks().any(|mark| known.contains(mark))
    }

    /// One set of rules for each kind of game that it has, the latest first.
    pub fn rules(&self) -> Vec<Rules> {
        let mut kinds = FxHashSet::default();
        let rules = self.games.iter().rev().map(PastGame::rules);
        rules.filter(|rules| kinds.insert(kind_of(rules))).copied().collect()
    }

    /// The layouts that would be studied for a game under these rules, oldest first.
    pub fn layouts(&self, rules: &Rules) -> Vec<Layout> {
        let latest = self.games.iter().rev().filter_map(|game| game.layout_under(rules));
        let mut layouts: Vec<Layout> = latest.take(Study::MEMORY).collect();
        layouts.reverse();
        layouts
    }

    pub fn study(&self, rules: &Rules) -> Study {
        Study::of(rules, &self.layouts(rules))
    }

    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        FORMAT.read(text)
    }

    fn marks(&self) -> FxHashSet<&str> {
        self.games.iter().flat_map(PastGame::marks).collect()
    }
}

/// The name with single spaces, and with each accented letter in its one composed form.
pub(super) fn normalised(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}
