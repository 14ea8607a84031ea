//! The stars and the grade for a stage that has been won, or a puzzle that has been solved.

use serde::Serialize;

use super::Battle;
use crate::game::{LadderStage, Side};
use crate::message::{Message, messages};
use crate::session::Stars;
use crate::session::ladder::LadderMessage;

messages! {
    enum AwardMessage in award {
        Grade { stars: usize },
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Award {
    pub stars: Stars,
    /// A word or two of praise.
    pub grade: Message,
}

impl Battle {
    pub fn award(&self) -> Option<Award> {
        self.game().winner().filter(|&side| side == Side::First)?;
        let (shots, helped) = (self.game().shots_of(Side::First).len(), self.save.helped);
        let (stars, grade) = if let Some(stage) = self.setup().stage() {
            let is_last = stage == LadderStage::LAST;
            (stage.stars(shots, helped), LadderMessage::Cleared { is_last }.into())
        } else {
            let stars = self.setup().puzzle()?.stars(shots, helped);
            (stars, AwardMessage::Grade { stars }.into())
        };
        Some(Award { stars: Stars::new(stars), grade })
    }
}
