//! The opponents that a menu offers.

use super::{Bots, Computer};
use crate::players::{Defender, Placer, Shooter};
use crate::rules::{Rules, named_enum};

/// A race has one island for this many cells of water.
const WATER_PER_ISLAND: usize = 10;

named_enum! {
    /// A pairing of defender and shooter.
    #[derive(Default)]
    pub enum Level as "level" {
        #[default]
        Race = "race",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        /// The assignment's pairing.
        Evil = "evil",
        Nightmare = "nightmare",
        Solo = "solo",
    }
}

impl Level {
    /// The computer at this level, with debug off.
    pub fn computer(self) -> Computer {
        let (defender, shooter) = match self {
            Self::Race => (Defender::Evil, Some(Shooter::Chase)),
            Self::Easy => (Defender::Fair, Some(Shooter::Random)),
            Self::Normal => (Defender::Fair, Some(Shooter::Hunt)),
            Self::Hard => (Defender::Fair, Some(Shooter::Learner)),
            Self::Evil => (Defender::Evil, Some(Shooter::Random)),
            Self::Nightmare => (Defender::Nightmare, Some(Shooter::Learner)),
            Self::Solo => (Defender::Evil, None),
        };
        Computer {
            defender,
            placer: Placer::default(),
            shooter,
            debug: false,
            bots: Bots::default(),
        }
    }

    /// The level with this defender and shooter, if there is one. `master` counts as `learner`, which
    /// it stands for in older saves.
    pub fn of(computer: Computer) -> Option<Self> {
        let learning =
            |shooter| if shooter == Shooter::Master { Shooter::Learner } else { shooter };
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
