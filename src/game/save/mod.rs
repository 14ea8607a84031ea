//! A game as text, in a format that every later version reads.
//!
//! A save holds the answers and the layouts that gave them, not just the seed. Loading replays them
//! and checks each, but asks no player anything, so a save outlives any change to how they play.

mod format_1;
mod outline;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use outline::Outline;
use serde::{Deserialize, Serialize};

use super::{Game, Memory, Mode, Setup, Side};
use crate::message::{Message, messages};
use crate::players::Waters;
use crate::rules::{FireError, Layout, Lettering, Rules, Shot};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "format", latest: 3 };

messages! {
    /// What is wrong with a save.
    enum Damage in save {
        EarlierLayout { cause: Message },
        Layout { cause: Message },
        HalfAFight,
        ExtraShots { is_first: bool },
        StrayMove,
        Shot { number: usize, is_first: bool, cause: Message },
        MissingShot,
        NotAnAnswer { text: String },
        Misfit { shot: Shot },
    }
}

/// All that is kept of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub setup: Setup,
    pub game: Game,
    /// Whether a player has had a hint, an undo, debug or other help.
    pub helped: bool,
    /// Without one, the computer knows what its shooter usually does.
    pub memory: Option<Memory>,
    /// Where the game first ended. An undo does not take that back.
    pub finish: Option<Finish>,
    /// Whether a daily puzzle was begun by its own day.
    pub is_on_time: bool,
    /// The lettering that the player has chosen.
    pub(crate) lettering: Option<Lettering>,
}

/// Where a game ended, and so whether its score is the player's own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Here,
    Elsewhere,
}

/// Format 2 is the same without `finished`, `on_time` and `lettering`.
#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    setup: Setup,
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<Memory<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<Finish>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    on_time: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettering: Option<Lettering>,
    first: Option<Fleet>,
    second: Fleet,
}

/// One side's fleet and the shots at it.
#[derive(Serialize, Deserialize)]
struct Fleet {
    /// The layout before the first shot.
    #[serde(alias = "fleet")]
    layout: String,
    shots: Vec<String>,
    /// Each later layout, under the number of the first shot that it answered.
    #[serde(default, alias = "dodges", skip_serializing_if = "BTreeMap::is_empty")]
    moves: BTreeMap<u64, String>,
}

impl Save {
    /// A game that has just been set up.
    pub(crate) fn new(setup: Setup, game: Game) -> Self {
        let helped = matches!(setup.mode, Mode::Computer(computer) if computer.debug);
        Self { setup, game, helped, memory: None, finish: None, is_on_time: false, lettering: None }
    }

    /// How every screen shows this game's boards.
    pub fn lettering(&self) -> Lettering {
        let chosen = self.lettering.filter(|it| it.suits(self.setup.rules.size()));
        chosen.unwrap_or(Lettering::usual(&self.setup.rules))
    }

    /// The whole game as one line of JSON.
    pub fn to_text(&self) -> String {
        FORMAT.write(&File {
            setup: self.setup.clone(),
            helped: self.helped,
            memory: self.memory.as_ref().map(|it| it.written(self.game.winner().is_some())),
            finished: self.finish,
            on_time: self.is_on_time,
            lettering: self.lettering,
            first: self.game.waters(Side::First).map(Fleet::of),
            second: Fleet::of(self.game.second()),
        })
    }

    /// The game that this or any earlier version wrote, as if it had never stopped.
    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        let file = match FORMAT.version_of(text)? {
            1 => FORMAT.parse::<format_1::File>(text)?.into(),
            _ => FORMAT.parse::<File>(text)?,
        };
        file.replay().map_err(|cause| FORMAT.damaged(cause))
    }
}

impl File {
    fn replay(self) -> Result<Save, Message> {
        let Self { setup, helped, memory, finished, on_time, lettering, first, second } = self;
        let memory = memory.map(|memory| memory.read(&setup.rules)).transpose();
        let memory = memory.map_err(|cause| Damage::EarlierLayout { cause: cause.into() })?;
        if setup.is_solo() != first.is_none() {
            return Err(Damage::HalfAFight.into());
        }
        let opening = |fleet: &Fleet| layout(&setup.rules, &fleet.layout);
        let layouts = [first.as_ref().map(opening).transpose()?, Some(opening(&second)?)];
        let mut game = setup.start(layouts)?;

        let target_of = |side| if side == Side::First { Some(&second) } else { first.as_ref() };
        while let Some(side) = game.to_move()
            && let Some(target) = target_of(side)
            && game.shots_of(side).len() < target.shots.len()
        {
            let size = game.volley_size();
            let replay = |waters: &mut Waters| target.replay_volley(waters, size, side);
            game.take_turn(FireError::GameOver.into(), replay)?;
        }
        for side in Side::BOTH {
            let Some((fleet, waters)) = target_of(side).zip(game.waters(side.other())) else {
                continue;
            };
            if game.shots_of(side).len() < fleet.shots.len() {
                return Err(Damage::ExtraShots { is_first: side == Side::First }.into());
            }
            if waters.dodges().len() != fleet.moves.len() {
                return Err(Damage::StrayMove.into());
            }
        }
        let finish = finished.or(game.winner().and(Some(Finish::Here)));
        Ok(Save { setup, game, helped, memory, finish, is_on_time: on_time, lettering })
    }
}

impl Fleet {
    fn of(waters: &Waters) -> Self {
        let moves = waters.dodges().iter();
        Self {
            layout: waters.witness_after(0).to_string(),
            shots: waters.position().history().iter().map(Shot::to_string).collect(),
            moves: moves.map(|(shot, witness)| (*shot as u64, witness.to_string())).collect(),
        }
    }

    /// Takes `waters` through the next `size` of these shots, or as many as sink the fleet.
    fn replay_volley(
        &self,
        waters: &mut Waters,
        size: usize,
        shooter: Side,
    ) -> Result<Vec<Shot>, Message> {
        let mut shots = Vec::new();
        while shots.len() < size && !waters.position().is_over() {
            let number = waters.position().history().len() + 1;
            let fault = |cause| Damage::Shot { number, is_first: shooter == Side::First, cause };
            shots.push(self.replay_shot(waters, number).map_err(fault)?);
        }
        Ok(shots)
    }

    fn replay_shot(&self, waters: &mut Waters, number: usize) -> Result<Shot, Message> {
        let line = self.shots.get(number - 1).ok_or(Damage::MissingShot)?;
        let (cell, answer) = line.split_once(' ').unwrap_or((line, ""));
        let shot = Shot {
            cell: cell.parse()?,
            answer: answer
                .parse()
                .map_err(|_| Damage::NotAnAnswer { text: answer.escape_debug().collect() })?,
        };
        let witness = match self.moves.get(&(number as u64)) {
            Some(moved) => layout(waters.position().rules(), moved)?,
            None => waters.witness().clone(),
        };
        waters.replay(shot, witness).ok_or(Damage::Misfit { shot })?;
        Ok(shot)
    }
}

fn layout(rules: &Rules, text: &str) -> Result<Layout, Message> {
    Layout::parse(rules, text).map_err(|cause| Damage::Layout { cause: cause.into() }.into())
}
