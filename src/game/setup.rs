//! What is chosen before a game begins.

use serde::{Deserialize, Serialize};

use super::{Game, LadderStage, Name, Side};
use crate::inference::NoLayout;
use crate::players::{Defender, Placer, Strategy, Waters};
use crate::puzzle::{Puzzle, PuzzleId};
use crate::random::Random;
use crate::rules::{Layout, Rules, as_text};

/// With the people's layouts and shots, this fixes a whole game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The same for both sides, islands included.
    pub rules: Rules,
    /// Stored as text, since many JSON readers lose the low digits of a 64-bit number.
    #[serde(with = "as_text")]
    pub seed: u64,
    #[serde(flatten)]
    pub mode: Mode,
}

/// Who plays. A person has the first side, except in a demonstration.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Mode {
    Computer(Computer),
    /// Two people at one screen. The first takes `head_start` free shots.
    Friends {
        names: [Name; 2],
        head_start: u8,
    },
    /// A solo game against a layout that a friend sent, perhaps with their score against ours.
    Challenge {
        from: Name,
        their_score: Option<Score>,
    },
    /// A solo game against `evil`, on a puzzle's board.
    Puzzle {
        puzzle: PuzzleId,
    },
    /// `master` corners `evil`, whose ships are in plain sight.
    Demonstration,
}

/// The computer as an opponent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub defender: Defender,
    /// How a fair defender draws its layout.
    #[serde(rename = "placement")]
    pub placer: Placer,
    /// `None` in a solo game.
    pub shooter: Option<Strategy>,
    /// Whether the player sees the computer's ships.
    pub debug: bool,
    #[serde(default, skip_serializing_if = "Bots::is_none")]
    pub bots: Bots,
    /// The free shots that the player takes first.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub head_start: u8,
    /// The stage of the ladder that the game was begun as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<LadderStage>,
}

fn is_zero(shots: &u8) -> bool {
    *shots == 0
}

/// The parts of the computer that outside programs take. Nothing says which programs, so no save
/// can start one. Where none is at hand, the built-in player stands in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bots {
    pub shooter: bool,
    pub defender: bool,
}

impl Bots {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Computer {
    /// What to call the defender, and the shooter if there is one.
    pub fn names(self) -> (&'static str, Option<&'static str>) {
        let name = |built_in, is_bot| if is_bot { "bot" } else { built_in };
        let shooter = self.shooter.map(|shooter| name(shooter.name(), self.bots.shooter));
        (name(self.defender.name(), self.bots.defender), shooter)
    }
}

/// How many shots someone took to sink a fleet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub shots: usize,
    pub par: usize,
    pub helped: bool,
}

impl Mode {
    /// What a side is called, between friends.
    pub fn friend(&self, side: Side) -> Option<&str> {
        match (self, side) {
            (Self::Friends { names: [name, _], .. }, Side::First) => Some(name.or("Player 1")),
            (Self::Friends { names: [_, name], .. }, Side::Second) => Some(name.or("Player 2")),
            _ => None,
        }
    }
}

impl Setup {
    /// The built-in shooter that plays a side, unless a person does or it never fires.
    pub fn shooter(&self, side: Side) -> Option<Strategy> {
        match (&self.mode, side) {
            (Mode::Computer(computer), Side::Second) => computer.shooter,
            (Mode::Demonstration, Side::First) => Some(Strategy::Master),
            _ => None,
        }
    }

    /// How a side answers shots, unless it has no fleet.
    pub fn defender(&self, side: Side) -> Option<Defender> {
        match (&self.mode, side) {
            (Mode::Friends { .. }, _) | (Mode::Challenge { .. }, Side::Second) => {
                Some(Defender::Fair)
            }
            (Mode::Computer(computer), Side::First) => computer.shooter.map(|_| Defender::Fair),
            (Mode::Computer(computer), Side::Second) => Some(computer.defender),
            (Mode::Puzzle { .. } | Mode::Demonstration, Side::Second) => Some(Defender::Evil),
            (_, Side::First) => None,
        }
    }

    pub fn bots(&self) -> Bots {
        match self.mode {
            Mode::Computer(computer) => computer.bots,
            _ => Bots::default(),
        }
    }

    /// The puzzle that is being played, if the board is really that puzzle's.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let Mode::Puzzle { puzzle } = self.mode else { return None };
        Puzzle::get(puzzle).filter(|puzzle| puzzle.rules == self.rules)
    }

    /// Whether there is no return fire, and so no layout for the player to place.
    pub fn is_solo(&self) -> bool {
        self.defender(Side::First).is_none()
    }

    /// Whether the second side may move its ships.
    pub fn dodges(&self) -> bool {
        self.defender(Side::Second) != Some(Defender::Fair)
    }

    /// The game before its first shot. A fleet that is given no layout draws its own.
    pub fn start(&self, [first, second]: [Option<Layout>; 2]) -> Result<Game, NoLayout> {
        let placer = match self.mode {
            Mode::Computer(computer) => computer.placer,
            _ => Placer::default(),
        };
        let waters = |defender, layout, seed| match layout {
            Some(layout) => Ok(Waters::opening_with(self.rules, layout, defender, seed)),
            None => Waters::new(self.rules, defender, placer, seed),
        };
        let first = self.defender(Side::First).map(|it| waters(it, first, self.seed_for("first")));
        let defender = self.defender(Side::Second).unwrap_or(Defender::Fair);
        let second = waters(defender, second, self.seed_for("defender"))?;
        Ok(Game::between(first.transpose()?, second, self.head_start(), self.seed))
    }

    /// The free shots that the first side takes.
    pub fn head_start(&self) -> usize {
        match self.mode {
            Mode::Friends { head_start, .. } | Mode::Computer(Computer { head_start, .. }) => {
                head_start.into()
            }
            _ => 0,
        }
    }

    /// A seed for one part in the game, which tells nothing about the others'.
    pub fn seed_for(&self, part: &str) -> u64 {
        Random::new(self.seed, part, 0).bits()
    }
}
