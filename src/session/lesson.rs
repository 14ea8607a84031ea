//! What a game or a file adds to an opponent's profile.

use serde::{Deserialize, Serialize};

use crate::game::{Memory, Mode, Outline, Save, Side};
use crate::habits::{PastGame, Profile};
use crate::import::Document;
use crate::message::{Message, messages};
use crate::rules::Cell;

messages! {
    pub enum LessonError in lesson {
        Unfinished,
        Unplayed,
        OtherPlayers { names: Vec<String> },
        NobodyPlaced,
        NotAProfile,
    }
}

/// Games for one profile. A front end reads that profile or begins it, applies this, and stores it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub games: Vec<PastGame>,
    /// Whether the games have just been played, and so count even if they repeat earlier ones shot
    /// for shot. Such a lesson must be applied only once.
    pub are_new: bool,
    /// An earlier stage of one of the games, which the profile was given and now gives up.
    pub replaces: Option<Box<PastGame>>,
}

impl Lesson {
    /// Games that count unless they are known already.
    pub fn of(name: &str, games: Vec<PastGame>) -> Self {
        Self { name: name.to_owned(), games, are_new: false, replaces: None }
    }

    /// A game that has just been played.
    pub fn played(name: &str, game: PastGame) -> Self {
        Self { are_new: true, ..Self::of(name, vec![game]) }
    }

    /// The games in a finished log, a save, another profile, or a list of layouts, one to a line.
    /// The `document` was read from this `text`.
    pub fn of_file(
        name: &str,
        file_name: &str,
        text: &str,
        document: Document,
    ) -> Result<Self, Message> {
        let games = match document {
            Document::Profile(profile) => profile.games().to_vec(),
            Document::Game(save) => vec![game_of(name, &save)?],
            Document::Challenge(_) | Document::Puzzle(_) => {
                return Err(LessonError::Unplayed.into());
            }
            Document::Layouts(rules, layouts) => PastGame::of_list(rules, layouts, file_name, text),
            Document::Shots(reading) => vec![PastGame::of_log(&reading.log)?],
        };
        Ok(Self::of(name, games))
    }

    /// Changes the profile, and says how many of the games were new to it.
    pub fn apply(&self, profile: &mut Profile) -> usize {
        self.replaces.iter().for_each(|game| profile.take_back(game));
        if !self.are_new {
            return profile.add(&self.games);
        }
        self.games.iter().for_each(|game| profile.add_played(game.clone()));
        self.games.len()
    }
}

/// A save's text without some games that have left a profile, if it is unfinished and remembers any.
pub fn without_games(save: &str, name: &str, games: &[PastGame]) -> Option<String> {
    Outline::of(save).filter(|outline| !outline.is_finished())?;
    let mut save = Save::from_text(save).ok()?;
    let Some(Memory { profile, layouts: Some(layouts), .. }) = &mut save.memory else {
        return None;
    };
    // A game with a given seed does not record whose layouts it was told.
    if profile.as_deref().is_some_and(|it| Profile::key_of(it) != Profile::key_of(name)) {
        return None;
    }
    let before = layouts.len();
    for layout in games.iter().filter_map(|game| game.layout_under(&save.setup.rules)) {
        if let Some(index) = layouts.iter().position(|known| *known == layout) {
            layouts.remove(index);
        }
    }
    (layouts.len() < before).then(|| save.to_text())
}

/// The layout that a person placed: the player's, the sender's, or that of the friend so named. It
/// comes with that person's shots.
pub(super) fn game_of(name: &str, save: &Save) -> Result<PastGame, LessonError> {
    save.game.winner().ok_or(LessonError::Unfinished)?;
    let mode = &save.setup.mode;
    let is_named =
        |&side: &Side| mode.friend(side).map(Profile::key_of) == Some(Profile::key_of(name));
    let side = match mode {
        Mode::Friends { .. } => Side::BOTH.into_iter().find(is_named).ok_or_else(|| {
            let names = Side::BOTH.into_iter().filter_map(|side| mode.friend(side));
            LessonError::OtherPlayers { names: names.map(String::from).collect() }
        })?,
        Mode::Challenge { .. } => Side::Second,
        _ => Side::First,
    };
    let (layout, shots) = save.game.view(side).own.ok_or(LessonError::NobodyPlaced)?;
    let game = PastGame::of_fleet_under_fire(layout.clone(), shots);
    Ok(game.with_their_shots(cells_shot(save, side)))
}

pub(super) fn cells_shot(save: &Save, side: Side) -> Vec<Cell> {
    save.game.shots_of(side).iter().map(|shot| shot.cell).collect()
}
