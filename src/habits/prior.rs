//! The priors that the library offers.

use super::{Profile, Study, people};
use crate::error::Error;
use crate::inference::Prior;
use crate::rules::{Layout, Rules};

impl Prior {
    /// As people place their ships on the whole.
    pub fn people(rules: &Rules) -> Self {
        people::prior(rules)
    }

    /// Learns from an opponent's past layouts, oldest first. With none it is [`Prior::people`].
    pub fn learn(rules: &Rules, layouts: &[Layout]) -> Result<Self, Error> {
        for layout in layouts {
            Layout::new(&rules.without_islands(), layout.ships())?;
        }
        Ok(Study::of(rules, layouts).prior)
    }

    /// Learns from the text of a profile that `battleship learn` wrote. Its games on other boards,
    /// or with other fleets or touch rules, are passed over.
    pub fn from_profile(rules: &Rules, text: &str) -> Result<Self, Error> {
        Ok(Profile::from_text(text).map_err(Error::unreadable)?.prior(rules))
    }
}
