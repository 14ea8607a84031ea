//! Sink my fleet: a layout that travels in a link.

use serde::{Deserialize, Serialize};

use super::{Mode, Name, Save, Score, Setup};
use crate::rules::{Layout, Rules};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "challenge", latest: 1 };

/// Everyone who opens a link plays with this seed, so all see the same par.
const SEED: u64 = 0;

/// A layout for a friend to shoot at.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub(crate) rules: Rules,
    pub(crate) layout: Layout,
    pub(crate) from: Name,
    /// How the sender did against the layout that this one replies to.
    pub(crate) score: Option<Score>,
}

#[derive(Serialize, Deserialize)]
struct File {
    rules: Rules,
    layout: String,
    from: Name,
    score: Option<Score>,
}

impl Challenge {
    pub(crate) fn to_text(&self) -> String {
        let Self { rules, layout, from, score } = self.clone();
        FORMAT.write(&File { rules, layout: layout.to_string(), from, score })
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, StoredError> {
        let File { rules, layout, from, score } = FORMAT.read(text)?;
        let layout = Layout::parse(&rules, &layout).map_err(|cause| FORMAT.damaged(cause))?;
        Ok(Self { rules, layout, from, score })
    }

    /// Whether the save is a try at it.
    pub fn is_tried_in(&self, save: &Save) -> bool {
        save.setup == self.setup() && *save.game.second().witness() == self.layout
    }

    pub(crate) fn setup(&self) -> Setup {
        let mode = Mode::Challenge { from: self.from.clone(), their_score: self.score };
        Setup { rules: self.rules, seed: SEED, mode }
    }
}
