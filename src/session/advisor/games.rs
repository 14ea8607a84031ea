//! One game among several: how it begins, what it is called, and how a list shows it.

use serde::{Deserialize, Serialize};

use super::{Advisor, ChoiceView, GameChoice, ensure_fleet_fits};
use crate::game::Name;
use crate::import::SharedLog;
use crate::inference::search;
use crate::message::{Message, messages};
use crate::position::{Log, Sequence};
use crate::rules::Cell;

messages! {
    enum AdvisedMessage in advised {
        Numbered { number: String },
        Against { number: String, friend: String },
        Untouched,
        UnderWay { shots: usize, last: Cell },
        Copied { shots: usize },
        Finished { shots: usize },
    }
}

/// What tells a game from the others. No undo changes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Identity {
    number: usize,
    /// Empty until the person gives one.
    pub name: Name,
    /// What the game was begun as. Its rules may have been changed since.
    choice: Option<GameChoice>,
}

impl Default for Identity {
    /// A board from when there was only one is the first.
    fn default() -> Self {
        Self { number: 1, name: Name::default(), choice: None }
    }
}

/// A game as a list shows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdvisorSummary {
    /// The name that the person gave it, which may be empty.
    pub name: Name,
    /// That name, or else one that is made from its number.
    pub title: Message,
    pub game: ChoiceView,
    pub progress: Message,
    /// Whether the whole fleet is sunk, so that the [next game](Advisor::next_game) is on offer.
    pub is_over: bool,
}

impl Advisor {
    /// An empty board, unless the fleet does not fit it.
    pub fn start(choice: GameChoice, reads_cyrillic: bool) -> Result<Self, Message> {
        ensure_fleet_fits(choice.rules())?;
        let mut advisor = Self::of(Log::new(choice.rules()), choice.lettering(reads_cyrillic));
        advisor.identity.choice = Some(choice);
        Ok(advisor)
    }

    /// A game that goes on from a file or a link.
    pub fn receive(shared: SharedLog) -> Result<Self, Message> {
        let mut advisor = Self::new(shared.log.rules);
        advisor.load(shared)?;
        Ok(advisor)
    }

    /// An empty board of the same game, with the same name, opponent and letters.
    #[must_use]
    pub fn next_game(&self) -> Self {
        let mut next = Self::of(Log::new(self.rules().without_islands()), self.lettering());
        next.labels.opponent.clone_from(&self.labels.opponent);
        Self { identity: self.identity.clone(), ..next }
    }

    /// The same game, under the number that it is kept by.
    #[must_use]
    pub fn numbered(mut self, number: usize) -> Self {
        self.identity.number = number;
        self
    }

    pub fn number(&self) -> usize {
        self.identity.number
    }

    pub fn name(&self) -> &Name {
        &self.identity.name
    }

    pub fn choice(&self) -> GameChoice {
        let rules = self.rules().without_islands();
        let chosen = self.identity.choice.filter(|choice| choice.rules() == rules);
        chosen.unwrap_or_else(|| GameChoice::of(&rules))
    }

    pub fn summary(&self) -> AdvisorSummary {
        let (name, number) = (self.name().clone(), self.number().to_string());
        let title = match (name.to_string(), self.friend()) {
            (given, _) if !given.is_empty() => Message::verbatim(given),
            (_, Some(friend)) => AdvisedMessage::Against { number, friend: friend.into() }.into(),
            (_, None) => AdvisedMessage::Numbered { number }.into(),
        };
        let position = self.log().assume_true().ok().filter(|_| !self.sheet.copying);
        let is_over = position.is_some_and(|it| it.is_over() && search(&it).is_ok());
        let shots = self.log().entries.len();
        let progress = match self.log().entries.last() {
            None => AdvisedMessage::Untouched,
            Some(_) if is_over => AdvisedMessage::Finished { shots },
            Some(last) if last.sequence == Sequence::Unordered => AdvisedMessage::Copied { shots },
            Some(last) => AdvisedMessage::UnderWay { shots, last: last.shot.cell },
        };
        let (game, progress) = (self.choice().view(), self.lettered(progress));
        AdvisorSummary { name, title, game, progress, is_over }
    }
}
