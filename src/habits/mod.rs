//! Where an opponent tends to put ships and to shoot: what is known of people, and what past games
//! have shown.

mod aspect;
mod background;
mod fit;
mod history;
mod past_game;
pub mod people;
mod prior;
mod profile;
mod repeats;
mod shelter;
mod shyness;
mod skew;
mod study;
#[cfg(test)]
mod tests;

pub use past_game::PastGame;
pub use profile::Profile;
pub use study::Study;

use crate::inference::Prior;
use crate::rules::Rules;

/// What to assume about how an opponent places a fleet.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Habits {
    /// Every layout is as likely.
    #[default]
    Uniform,
    /// As people do on the whole.
    People,
    /// As people do, until this opponent's games show otherwise.
    Learnt(Profile),
}

impl Habits {
    /// The names that need no profile.
    pub const UNIFORM: &str = "uniform";
    pub const PEOPLE: &str = "people";

    /// The habits that a name stands for, unless it is a profile's.
    pub fn built_in(name: &str) -> Option<Self> {
        match profile::normalised(name).to_lowercase().as_str() {
            Self::UNIFORM | "computer" | "a computer" => Some(Self::Uniform),
            Self::PEOPLE | "person" | "a person" => Some(Self::People),
            _ => None,
        }
    }

    /// The games that they rest on, unless they are only assumed.
    pub fn profile(&self) -> Option<&Profile> {
        match self {
            Self::Learnt(profile) => Some(profile),
            Self::Uniform | Self::People => None,
        }
    }

    /// The weights of the layouts under these rules. Learning them takes some tens of milliseconds.
    pub fn prior(&self, rules: &Rules) -> Prior {
        match self {
            Self::Uniform => Prior::UNIFORM,
            Self::People => people::prior(rules),
            Self::Learnt(profile) => profile.prior(rules),
        }
    }
}
