//! What the computer knew of the player when a game began.

use serde::{Deserialize, Serialize};

use crate::habits::Study;
use crate::inference::Prior;
use crate::rules::{Layout, LayoutError, Rules};

/// It is saved with the game, which therefore resumes exactly whatever has been learnt since.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory<L = Layout> {
    /// The profile that the game joins when it ends, if any does.
    pub profile: Option<String>,
    /// The player's earlier layouts, oldest first. `None` if every layout is taken to be as likely.
    pub layouts: Option<Vec<L>>,
    /// The number of games from whose shots the computer hid its fleet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hid_from: Option<usize>,
}

impl Memory {
    pub fn prior(&self, rules: &Rules) -> Prior {
        self.layouts.as_ref().map_or(Prior::UNIFORM, |layouts| Study::of(rules, layouts).prior)
    }

    /// A finished game may be sent to a friend, so it does not give away the earlier layouts.
    pub(super) fn written(&self, is_over: bool) -> Memory<String> {
        let write = |layouts: &[Layout]| layouts.iter().map(Layout::to_string).collect();
        let layouts = self.layouts.as_deref().map(|it| write(if is_over { &[] } else { it }));
        Memory { profile: self.profile.clone(), layouts, hid_from: self.hid_from }
    }
}

impl Memory<String> {
    pub(super) fn read(self, rules: &Rules) -> Result<Memory, LayoutError> {
        let parse = |text: &String| Layout::parse(&rules.without_islands(), text);
        let layouts = self.layouts.map(|texts| texts.iter().map(parse).collect()).transpose()?;
        Ok(Memory { profile: self.profile, layouts, hid_from: self.hid_from })
    }
}
