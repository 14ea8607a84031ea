//! What can be told of a save without replaying it.

use serde::Deserialize;

use super::Fleet;
use crate::game::Setup;
use crate::rules::Answer;

/// Enough of a save to pass it over quickly in a search through many. Nothing in it is checked.
#[derive(Deserialize)]
pub struct Outline {
    #[serde(flatten)]
    pub setup: Setup,
    first: Option<Fleet>,
    second: Fleet,
}

impl Outline {
    /// `None` if only [`Save::from_text`](super::Save::from_text) can tell what the text is.
    pub fn of(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn is_finished(&self) -> bool {
        let miss = Answer::Miss.to_string();
        self.first.iter().chain([&self.second]).any(|fleet| {
            let hits = fleet.shots.iter().filter(|shot| !shot.ends_with(&miss));
            hits.count() == self.setup.rules.fleet().area()
        })
    }
}
