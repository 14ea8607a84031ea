//! What a game and its players are called.

use serde::Serialize;

use super::Battle;
use crate::game::{Computer, LadderStage, Level, Mode, Name, Side};
use crate::message::{Message, messages};
use crate::puzzle::PuzzleId;
use crate::rules::{Cell, Rules};
use crate::session::ladder;
use crate::session::menu::{game_title, level_title, puzzle_title};

messages! {
    enum SummaryMessage in listing {
        Pairing { defender: &'static str, shooter: &'static str },
        Solo { defender: &'static str },
        Friends { first: Message, second: Message },
        From { friend: Message },
        Demonstration,
        Progress { shots: usize, helped: bool },
        MissesLeft { left: usize, helped: bool },
        AgainstPar { over: usize, helped: bool },
        LastShot { hits: usize, cell: Cell },
        FriendWon { friend: Message },
        Sunk,
        Won,
        Lost,
        You,
        Computer,
        Player { number: usize },
        SomeFriend,
        YourFriend,
    }
}
use SummaryMessage as Say;

/// A game in a list of games. It holds no secret.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameSummary {
    pub title: Message,
    /// Such as `12 shots, with help`.
    pub progress: Message,
    /// Such as `3 hits, last shot E5`, which tells apart two copies that have gone different ways.
    pub last_shot: Option<Message>,
    /// Such as `Won`, once the game is over. It suits someone else's game too.
    pub result: Option<Message>,
    /// The puzzle that it is a try at.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub puzzle: Option<PuzzleId>,
    /// In a puzzle, the misses so far and those of par.
    pub misses: Option<(usize, usize)>,
    /// The stage of the ladder that it is.
    pub stage: Option<LadderStage>,
    /// Whether it plays itself, and so should be paced and need not be kept.
    pub is_demonstration: bool,
}

impl Battle {
    pub fn summary(&self) -> GameSummary {
        self.summary_for(self.viewer())
    }

    pub(super) fn summary_for(&self, viewer: Side) -> GameSummary {
        let (setup, fired) = (self.setup(), self.game().shots_of(viewer));
        let (shots, helped) = (fired.len(), self.save.helped);
        let hits = fired.iter().filter(|shot| shot.answer.struck()).count();
        let misses = setup.puzzle().map(|puzzle| (shots - hits, puzzle.par_misses()));
        let progress = match misses {
            Some((made, par)) if made <= par && !self.is_over() => {
                Say::MissesLeft { left: par - made, helped }
            }
            Some((made, par)) => Say::AgainstPar { over: made.saturating_sub(par), helped },
            None => Say::Progress { shots, helped },
        };
        let result = |winner| match friend(&setup.mode, winner) {
            Some(friend) => Say::FriendWon { friend },
            None if setup.is_solo() => Say::Sunk,
            None if winner == Side::First => Say::Won,
            None => Say::Lost,
        };
        GameSummary {
            title: title(&setup.mode, &setup.rules),
            progress: progress.into(),
            last_shot: fired.last().map(|shot| self.say(Say::LastShot { hits, cell: shot.cell })),
            result: self.game().winner().map(|winner| result(winner).into()),
            puzzle: setup.puzzle().map(|puzzle| puzzle.id),
            misses,
            stage: setup.stage(),
            is_demonstration: setup.mode == Mode::Demonstration,
        }
    }

    pub(super) fn name(&self, side: Side) -> Message {
        let other = if self.setup().shooter(side).is_some() { Say::Computer } else { Say::You };
        friend(&self.setup().mode, side).unwrap_or(other.into())
    }
}

pub(in crate::session) fn title(mode: &Mode, rules: &Rules) -> Message {
    let opponent = match mode {
        &Mode::Puzzle { puzzle } => return puzzle_title(puzzle),
        &Mode::Computer(Computer { stage: Some(stage), .. }) => return ladder::title(stage),
        &Mode::Computer(computer) => match (Level::of(computer), computer.names()) {
            (Some(level), _) => return game_title(level_title(level), rules),
            (None, (defender, Some(shooter))) => Say::Pairing { defender, shooter },
            (None, (defender, None)) => Say::Solo { defender },
        },
        Mode::Friends { names: [first, second], .. } => {
            Say::Friends { first: player(first, 1), second: player(second, 2) }
        }
        Mode::Challenge { from, .. } => Say::From { friend: person(from, Say::SomeFriend) },
        Mode::Demonstration => Say::Demonstration,
    };
    game_title(opponent.into(), rules)
}

/// What a side is called, between friends.
pub(in crate::session) fn friend(mode: &Mode, side: Side) -> Option<Message> {
    let Mode::Friends { names, .. } = mode else { return None };
    Some(player(&names[side as usize], side as usize + 1))
}

/// Whoever sent a fleet, at the start of a sentence.
pub(super) fn sender(from: &Name) -> Message {
    person(from, Say::YourFriend)
}

pub(in crate::session) fn player(name: &Name, number: usize) -> Message {
    person(name, Say::Player { number })
}

fn person(name: &Name, stand_in: Say) -> Message {
    match name.to_string() {
        text if text.is_empty() => stand_in.into(),
        text => Message::verbatim(text),
    }
}
