//! Sink my fleet: a layout that travels in a link.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::game::{Mode, Name, Save, Score, Setup};
use crate::message::{Message, messages};
use crate::notation::link;
use crate::rules::{Layout, Rules};
use crate::stored::{Format, StoredError};

pub(super) const FORMAT: Format = Format { what: "challenge", key: "challenge", latest: 1 };

/// Everyone who opens a link plays with this seed, so all see the same par.
const SEED: u64 = 0;

messages! {
    enum ChallengeMessage in challenge {
        First,
        Reply { shots: usize, helped: bool },
    }
}

/// A layout for a friend to shoot at.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub(super) rules: Rules,
    pub(super) layout: Layout,
    pub(super) from: Name,
    /// How the sender did against the layout that this one replies to.
    pub(super) score: Option<Score>,
}

#[derive(Serialize, Deserialize)]
struct File {
    rules: Rules,
    layout: String,
    from: Name,
    score: Option<Score>,
}

impl Challenge {
    /// What follows the page's address in the link. Packing hides the layout from a glance, but not
    /// from a determined cheat.
    pub fn to_link(&self) -> String {
        let Self { rules, layout, from, score } = self.clone();
        let file = File { rules, layout: layout.to_string(), from, score };
        format!("#open/{}", link::pack(&FORMAT.write(&file)))
    }

    /// A sentence to send with the link.
    pub fn invitation(&self) -> Message {
        let reply = |Score { shots, helped, .. }| ChallengeMessage::Reply { shots, helped };
        self.score.map_or(ChallengeMessage::First, reply).into()
    }

    pub(super) fn from_text(text: &str) -> Result<Self, StoredError> {
        let File { rules, layout, from, score } = FORMAT.read(text)?;
        let layout = Layout::parse(&rules, &layout).map_err(|cause| FORMAT.damaged(cause))?;
        Ok(Self { rules, layout, from, score })
    }

    /// The game against this layout.
    pub fn accept(self) -> Result<Battle, Message> {
        Battle::start(self.setup(), [None, Some(self.layout)])
    }

    /// Whether the save is a try at it.
    pub fn is_tried_in(&self, save: &Save) -> bool {
        save.setup == self.setup() && *save.game.second().witness() == self.layout
    }

    fn setup(&self) -> Setup {
        let mode = Mode::Challenge { from: self.from.clone(), their_score: self.score };
        Setup { rules: self.rules, seed: SEED, mode }
    }
}
