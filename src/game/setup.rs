//! What is chosen before a game begins.

use crate::players::{Defender, Placer, Shooter};
use crate::random::Random;
use crate::rules::{Rules, named_enum};

/// With the player's fleet and shots, this fixes a whole game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    /// The rules, which are the same for both sides.
    pub rules: Rules,
    /// How the computer answers.
    pub defender: Defender,
    /// How a fair defender lays out its fleet.
    pub placer: Placer,
    /// How the computer shoots, or `None` in a solo game.
    pub shooter: Option<Shooter>,
    /// Whether the player sees the computer's fleet.
    pub debug: bool,
    /// The source of every random choice.
    pub seed: u64,
}

impl Setup {
    /// Whether there is no return fire, and so no fleet for the player to place.
    pub fn is_solo(&self) -> bool {
        self.shooter.is_none()
    }

    /// The level with this defender and shooter, if there is one.
    pub fn level(&self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.players() == (self.defender, self.shooter))
    }

    /// A seed for one part in the game, which tells nothing about the others'.
    pub(super) fn seed_for(&self, part: &str) -> u64 {
        Random::new(self.seed, part, 0).bits()
    }
}

named_enum! {
    /// A pairing of defender and shooter that a menu offers.
    #[derive(Default)]
    pub enum Level as "level" {
        /// A fair defender and a random shooter.
        Easy = "easy",
        /// A fair defender and the hunting shooter.
        Normal = "normal",
        /// A fair defender and the master shooter.
        Hard = "hard",
        /// The evil defender and a random shooter.
        #[default]
        Evil = "evil",
        /// The nightmare defender and the master shooter.
        Nightmare = "nightmare",
        /// The evil defender and no return fire.
        Solo = "solo",
    }
}

impl Level {
    /// A game at this level, with debug off.
    pub fn setup(self, rules: Rules, seed: u64) -> Setup {
        let (defender, shooter) = self.players();
        Setup { rules, defender, placer: Placer::default(), shooter, debug: false, seed }
    }

    /// The computer's defender, and its shooter if it has one.
    pub fn players(self) -> (Defender, Option<Shooter>) {
        match self {
            Self::Easy => (Defender::Fair, Some(Shooter::Random)),
            Self::Normal => (Defender::Fair, Some(Shooter::Hunt)),
            Self::Hard => (Defender::Fair, Some(Shooter::Master)),
            Self::Evil => (Defender::Evil, Some(Shooter::Random)),
            Self::Nightmare => (Defender::Nightmare, Some(Shooter::Master)),
            Self::Solo => (Defender::Evil, None),
        }
    }

    /// The name for a menu.
    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Evil => "Evil",
            Self::Nightmare => "Nightmare",
            Self::Solo => "Solo",
        }
    }

    /// What the computer does, in one short line.
    pub fn description(self) -> &'static str {
        match self {
            Self::Easy => "Its ships stay put, and it shoots at random.",
            Self::Normal => "Its ships stay put, and it follows up every hit.",
            Self::Hard => "Its ships stay put, and it shoots by the exact odds.",
            Self::Evil => "Its ships dodge, but it never lies. It shoots at random.",
            Self::Nightmare => "Its ships dodge with foresight, and it shoots by the odds.",
            Self::Solo => "No return fire. Sink a dodging fleet in fewer shots than par.",
        }
    }
}
