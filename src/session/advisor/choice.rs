//! Which game is being played, by the name that its players know.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::message::{Message, messages, rules};
use crate::rules::as_text::serde_as_text;
use crate::rules::{Lettering, Preset, Rules, RulesError};
use crate::session::RulesView;

messages! {
    enum KnownMessage in known {
        Title { game: &'static str },
        Origin { game: &'static str },
    }
}

/// A game that people ask for by name. Two of them have the same rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownGame {
    Sea8,
    Sea9,
    Sea10,
    Hasbro,
    Russian,
    German,
}

/// An answer to "Which game?". Its text is a known game's name, or else rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameChoice {
    Known(KnownGame),
    Own(Rules),
}

/// A choice, with what it takes to draw its fleet.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChoiceView {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub choice: GameChoice,
    pub title: Message,
    /// Where the game is played, or else how.
    pub about: Message,
    pub rules: RulesView,
}

impl KnownGame {
    pub const ALL: [Self; 6] =
        [Self::Sea8, Self::Sea9, Self::Sea10, Self::Hasbro, Self::Russian, Self::German];

    fn name(self) -> &'static str {
        if self == Self::Sea10 { "sea10" } else { self.preset().name() }
    }

    fn preset(self) -> Preset {
        match self {
            Self::Sea8 => Preset::Sea8,
            Self::Sea9 => Preset::Sea9,
            Self::Sea10 | Self::Russian => Preset::Russian,
            Self::Hasbro => Preset::Hasbro,
            Self::German => Preset::German,
        }
    }
}

impl GameChoice {
    /// The known game that has these rules under their own name, if there is one.
    pub fn of(rules: &Rules) -> Self {
        let rules = rules.without_islands();
        let known = Preset::of(&rules).and_then(|preset| Self::known(preset.name()));
        known.unwrap_or(Self::Own(rules))
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Known(game) => game.preset().rules(),
            Self::Own(rules) => rules,
        }
    }

    pub fn view(self) -> ChoiceView {
        let (title, about) = match self {
            Self::Known(game) => (
                KnownMessage::Title { game: game.name() }.into(),
                KnownMessage::Origin { game: game.name() }.into(),
            ),
            Self::Own(own) => (rules::title(&own), rules::summary(&own)),
        };
        ChoiceView { choice: self, title, about, rules: RulesView::of(&self.rules()) }
    }

    /// How the game's players label its board.
    pub(super) fn lettering(self, reads_cyrillic: bool) -> Lettering {
        match self {
            Self::Known(KnownGame::Russian) if reads_cyrillic => Lettering::Cyrillic,
            Self::Known(KnownGame::Sea10) => Lettering::Side,
            _ => Lettering::usual(&self.rules()),
        }
    }

    fn known(name: &str) -> Option<Self> {
        KnownGame::ALL.into_iter().find(|game| game.name() == name).map(Self::Known)
    }
}

impl fmt::Display for GameChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known(game) => f.write_str(game.name()),
            Self::Own(rules) => rules.fmt(f),
        }
    }
}

impl FromStr for GameChoice {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::known(text).map_or_else(|| Ok(Self::of(&text.parse()?)), Ok)
    }
}

serde_as_text!(GameChoice);
