//! A log as it passes from one advisor to another.

use serde::{Deserialize, Serialize};

use crate::message::{CommonMessage, Message};
use crate::notation::{Transcript, link};
use crate::position::Log;
use crate::rules::{Lettering, RulesSpec};
use crate::stored::{Format, StoredError};

pub(super) const FORMAT: Format = Format { what: "position", key: "position", latest: 1 };

/// A log, with all else that decides what an advisor shows for it, as far as that is known.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SharedLog {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub log: Log,
    pub lettering: Option<Lettering>,
    /// The name of the opponent's habits.
    pub opponent: Option<String>,
}

impl From<Log> for SharedLog {
    fn from(log: Log) -> Self {
        Self { log, lettering: None, opponent: None }
    }
}

impl SharedLog {
    /// What a link carries.
    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        FORMAT.read(text)
    }

    /// Whatever log a person brings, under the `assumed` rules unless it names any, with the
    /// reader's notes.
    pub fn read(text: &str, assumed: RulesSpec) -> Result<(Self, Vec<Message>), Message> {
        let verbatim = |text: String| Message::from(CommonMessage::Verbatim { text });
        let text = link::find(text).and_then(Result::ok).map_or(text.into(), |link| link.text);
        if FORMAT.describes(&text) {
            return Ok((
                Self::from_text(&text).map_err(|it| verbatim(it.to_string()))?,
                Vec::new(),
            ));
        }
        let read = Transcript::read_assuming(&text, RulesSpec::default(), assumed);
        let read = read.map_err(|cause| verbatim(cause.to_string()))?;
        let shared = Self { lettering: read.lettering, ..Log::of_transcript(&read).into() };
        Ok((shared, read.notes.into_iter().map(|note| verbatim(note).into_sentence()).collect()))
    }
}
