//! Sending a layout to a friend, and taking up a friend's.

use super::Battle;
use crate::game::{Challenge, Score};
use crate::import::link;
use crate::message::{Message, messages};

messages! {
    enum ChallengeMessage in challenge {
        First,
        Reply { shots: usize, helped: bool },
    }
}

impl Challenge {
    /// What follows the page's address in the link. Packing hides the layout from a glance, but not
    /// from a determined cheat.
    pub fn to_link(&self) -> String {
        format!("#open/{}", link::pack(&self.to_text()))
    }

    /// A sentence to send with the link.
    pub fn invitation(&self) -> Message {
        let reply = |Score { shots, helped, .. }| ChallengeMessage::Reply { shots, helped };
        self.score.map_or(ChallengeMessage::First, reply).into()
    }

    /// The game against this layout.
    pub fn accept(self) -> Result<Battle, Message> {
        Battle::start(self.setup(), [None, Some(self.layout)])
    }
}
