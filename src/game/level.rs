//! The opponents that a menu offers.

use super::{Bots, Computer};
use crate::players::{Defender, Placer, Strategy};
use crate::rules::{Rules, named_enum};

/// A race has one island for this many cells of water.
const WATER_PER_ISLAND: usize = 10;

named_enum! {
    /// A pairing of defender and shooter. Those that shoot back run from easy to hard.
    pub enum Level as "level" {
        Easy = "easy",
        /// The assignment's pairing.
        Evil = "evil",
        Normal = "normal",
        Hard = "hard",
        Race = "race",
        Nightmare = "nightmare",
        Solo = "solo",
    }
}

impl Level {
    /// The computer at this level, with debug off.
    pub fn computer(self) -> Computer {
        let (defender, shooter) = match self {
            Self::Race => (Defender::Evil, Some(Strategy::Chase)),
            Self::Easy => (Defender::Fair, Some(Strategy::Random)),
            Self::Normal => (Defender::Fair, Some(Strategy::Hunt)),
            Self::Hard => (Defender::Fair, Some(Strategy::Learner)),
            Self::Evil => (Defender::Evil, Some(Strategy::Random)),
            Self::Nightmare => (Defender::Nightmare, Some(Strategy::Learner)),
            Self::Solo => (Defender::Evil, None),
        };
        Computer {
            defender,
            placer: if self == Self::Hard { Placer::Learner } else { Placer::default() },
            shooter,
            debug: false,
            bots: Bots::default(),
            head_start: 0,
            stage: None,
        }
    }

    /// The level with this defender and shooter, if there is one. `master` counts as `learner`, which
    /// it stands for in older saves.
    pub fn of(computer: Computer) -> Option<Self> {
        if computer.stage.is_some() || computer.head_start > 0 {
            return None;
        }
        let learning =
            |shooter| if shooter == Strategy::Master { Strategy::Learner } else { shooter };
        let computer = Computer { shooter: computer.shooter.map(learning), ..computer };
        Self::ALL.iter().copied().find(|level| level.computer().names() == computer.names())
    }

    /// How many islands the level has unless the player asks for another number.
    pub fn islands(self, rules: &Rules) -> usize {
        match self {
            Self::Race => (rules.size().area() - rules.fleet().area()) / WATER_PER_ISLAND,
            _ => 0,
        }
    }
}
