//! One opponent's past games, in a format that every later version reads.

use icu_normalizer::ComposingNormalizerBorrowed;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::past_game::{digest, kind_of};
use super::study::Habit;
use super::{Habits, PastGame, Study, shelter};
use crate::inference::{NoLayout, Prior};
use crate::message::messages;
use crate::random::Random;
use crate::rules::{Cell, Layout, Rules};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "profile", latest: 2 };
/// The most games whose shots are looked at. Some opponents never forget where we shot.
const LONGEST_TRAIL: usize = 1000;

/// The games against one opponent, oldest first. It keeps them whole, and not what was made of them,
/// so that it outlives any change to how they are studied.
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

    /// Takes out the latest game that went just as this one did, if there is one.
    pub fn take_back(&mut self, game: &PastGame) {
        if let Some(index) = self.games.iter().rposition(|known| known.went_like(game)) {
            self.games.remove(index);
        }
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

    /// The known layouts that would be studied for a game under these rules, oldest first.
    pub fn layouts(&self, rules: &Rules) -> Vec<Layout> {
        let latest = self.games.iter().rev().filter_map(|game| game.layout_under(rules));
        let mut layouts: Vec<Layout> = latest.take(Study::MEMORY).collect();
        layouts.reverse();
        layouts
    }

    /// What to expect of the opponent's next fleet.
    pub fn prior(&self, rules: &Rules) -> Prior {
        Study::of_history(self.history(rules)).prior
    }

    /// The same, with the habits that are clear. Their counts are of known layouts, never guesses.
    pub fn study(&self, rules: &Rules) -> Study {
        let history = self.history(rules);
        let has_guesses = history.has_guesses();
        let mut study = Study::of_history(history);
        if has_guesses {
            study.habits.retain(|habit| *habit == Habit::Shy);
            study.habits.extend(Study::of(rules, &self.layouts(rules)).habits);
        }
        study
    }

    /// The opponent's shots in the games that would be studied for these rules, oldest first.
    pub fn their_shots(&self, rules: &Rules) -> Vec<&[Cell]> {
        let shots = self.latest(rules).map(PastGame::their_shots).filter(|it| !it.is_empty());
        let mut games: Vec<_> = shots.take(shelter::MEMORY).collect();
        games.reverse();
        games
    }

    /// A layout that this opponent should be slow to find. `None` if none of their shots is known.
    pub fn hide(&self, rules: &Rules, seed: u64) -> Option<Result<Layout, NoLayout>> {
        let (games, random) = (self.their_shots(rules), &mut Random::new(seed, "shelter", 0));
        (!games.is_empty()).then(|| shelter::hide(rules, &games, random))
    }

    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        FORMAT.read(text)
    }

    fn history(&self, rules: &Rules) -> History {
        let mut games: Vec<&PastGame> = self.latest(rules).take(LONGEST_TRAIL).collect();
        games.reverse();
        History::of_games(&rules.without_islands(), &games)
    }

    /// The games of the rules' kind, the latest first.
    fn latest(&self, rules: &Rules) -> impl Iterator<Item = &PastGame> + use<'_> {
        let kind = kind_of(rules);
        self.games.iter().rev().filter(move |game| kind_of(game.rules()) == kind)
    }

    fn marks(&self) -> FxHashSet<&str> {
        self.games.iter().flat_map(PastGame::marks).collect()
    }
}

/// The name with single spaces, and with each accented letter in its one composed form.
pub(super) fn normalised(name: &str) -> String {
    let spaced = name.split_whitespace().collect::<Vec<_>>().join(" ");
    ComposingNormalizerBorrowed::new_nfc().normalize(&spaced).into_owned()
}
