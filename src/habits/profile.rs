//! One opponent's past games, in a format that every later version reads.

use serde::{Deserialize, Serialize};

use super::{Habits, Study};
use crate::inference::{NoLayout, search};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Layout, Rules, Ship, ShipKind, Shot};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { what: "profile", key: "profile", latest: 1 };

/// The layouts that an opponent has used, oldest first. It keeps them whole, and not what was made
/// of them, so that it outlives any change to how they are studied.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// As it was first given. It may hold any character, so it is not to be shown as it is.
    name: String,
    games: Vec<PastGame>,
}

/// The layout of one game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct PastGame {
    /// Tells the same game, met again, from another with the same layout.
    id: String,
    rules: Rules,
    layout: Layout,
}

#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    rules: Rules,
    layout: String,
}

/// Why some answers teach nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PastGameError {
    #[error("the game is not finished, so the layout is not known")]
    Unfinished,
    #[error(transparent)]
    NoLayout(#[from] NoLayout),
}

impl PastGame {
    /// A game in which the whole fleet was sunk. Where ships touch and the answers do not say which
    /// lay where, it takes one layout that fits.
    pub fn of_position(position: &Position) -> Result<Self, PastGameError> {
        if !position.is_over() {
            return Err(PastGameError::Unfinished);
        }
        Ok(Self::of_fleet_under_fire(search(position)?, position))
    }

    /// A game whose layout is known, with the shots at it.
    pub fn of_fleet_under_fire(layout: Layout, position: &Position) -> Self {
        let shot = |shot: &Shot| format!("{}{}", shot.cell, u8::from(shot.answer.struck()));
        let shots: String = position.history().iter().map(shot).collect();
        // A log of a finished game has the same shots as its save, but perhaps not the same layout.
        let story = if position.is_over() { shots } else { format!("{layout}{shots}") };
        Self::new(position.rules(), layout, &story)
    }

    /// Games of which only the layouts are known. One that is listed again is another game.
    pub fn of_layouts(rules: &Rules, layouts: &[Layout]) -> Vec<Self> {
        let game = |(index, layout): (usize, &Layout)| {
            let earlier = layouts[..index].iter().filter(|&other| other == layout).count();
            Self::new(rules, layout.clone(), &format!("{layout} {earlier}"))
        };
        layouts.iter().enumerate().map(game).collect()
    }

    fn new(rules: &Rules, layout: Layout, story: &str) -> Self {
        let id = digest(&format!("{}{story}", rules.size()));
        Self { id, rules: rules.without_islands(), layout }
    }

    fn repeats(&self, first: &Self) -> bool {
        self.id.starts_with(&first.id)
    }

    /// The layout with the letters of these rules, if they have the same board, ships and touch rule.
    fn layout_under(&self, rules: &Rules) -> Option<Layout> {
        let (mut kinds, mut ships) = (rules.fleet().ships().to_vec(), self.layout.ships().to_vec());
        kinds.sort_by_key(|kind| kind.length());
        ships.sort_by_key(|ship| ship.kind().length());
        let is_alike = (self.rules.size(), self.rules.touch()) == (rules.size(), rules.touch())
            && kinds.iter().map(|it| it.length()).eq(ships.iter().map(|it| it.kind().length()));
        let relettered = |(kind, ship): (ShipKind, Ship)| Ship::on(kind, ship.span());
        let ships: Vec<Ship> =
            is_alike.then(|| kinds.into_iter().zip(ships).map(relettered))?.collect();
        Layout::new(&rules.without_islands(), &ships).ok()
    }
}

/// Why a profile cannot have a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ProfileNameError {
    #[error("an opponent needs a name")]
    Empty,
    #[error("that opponent is built in, and learns nothing; choose another name")]
    BuiltIn,
}

impl Profile {
    /// The name of what the computer has learnt of the player.
    pub const PLAYER: &str = "me";

    /// A profile with no games.
    pub fn named(name: &str) -> Result<Self, ProfileNameError> {
        match name.trim() {
            "" => Err(ProfileNameError::Empty),
            name if Habits::built_in(name).is_some() => Err(ProfileNameError::BuiltIn),
            name => Ok(Self { name: name.to_owned(), games: Vec::new() }),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to store a name's profile under. It is short, has only small letters, digits and a
    /// dash, and is the same for two names only if they differ in nothing but case.
    pub fn key_of(name: &str) -> String {
        const LONGEST: usize = 24;
        let name = name.trim().to_lowercase();
        let plain: String =
            name.chars().filter(char::is_ascii_alphanumeric).take(LONGEST).collect();
        if plain == name { plain } else { format!("{plain}-{}", digest(&name)) }
    }

    /// Adds a game, unless it is here already. Says whether it was new.
    pub fn learn(&mut self, game: PastGame) -> bool {
        let is_new = self.games.iter().all(|known| known.id != game.id);
        self.games.extend(is_new.then_some(game));
        is_new
    }

    /// Adds a game that has just been played. Against a layout that has been learnt, its shots may
    /// be just those of earlier games, so it is numbered after them.
    pub fn learn_as_new(&mut self, game: PastGame) {
        let earlier = self.games.iter().filter(|known| known.repeats(&game)).count();
        let id = if earlier == 0 { game.id } else { format!("{}-{}", game.id, earlier + 1) };
        self.games.push(PastGame { id, ..game });
    }

    /// Takes out the latest game with these shots.
    pub fn unlearn(&mut self, game: &PastGame) {
        if let Some(index) = self.games.iter().rposition(|known| known.repeats(game)) {
            self.games.remove(index);
        }
    }

    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    /// One set of rules for each kind of game that it has, the latest first.
    pub fn rules(&self) -> Vec<Rules> {
        let mut kinds: Vec<Rules> = Vec::new();
        for game in self.games.iter().rev() {
            if kinds.iter().all(|rules| game.layout_under(rules).is_none()) {
                kinds.push(game.rules);
            }
        }
        kinds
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

    /// Whether the text is a profile in some version.
    pub fn is_described_by(text: &str) -> bool {
        FORMAT.describes(text)
    }
}

/// It is stored, so it must never change.
fn digest(text: &str) -> String {
    let stir = |digest, byte: u8| Random::new(digest, "digest", byte.into()).bits();
    format!("{:016x}", text.bytes().fold(0, stir))
}

impl From<PastGame> for Record {
    fn from(PastGame { id, rules, layout }: PastGame) -> Self {
        Self { id, rules, layout: layout.to_string() }
    }
}

impl TryFrom<Record> for PastGame {
    type Error = crate::rules::LayoutError;

    fn try_from(Record { id, rules, layout }: Record) -> Result<Self, Self::Error> {
        Ok(Self { id, layout: Layout::parse(&rules, &layout)?, rules })
    }
}
