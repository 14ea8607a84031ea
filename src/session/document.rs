//! Whatever a file, a link or the clipboard holds.

use serde_json::Value;

use super::challenge::{self, Challenge};
use crate::game::Save;
use crate::habits::Profile;
use crate::notation::link::{self, LinkError};
use crate::stored::StoredError;

/// Keys of the program's JSON that no save has.
const REPORT_KEYS: [&str; 5] = ["log", "outcome", "probability", "finished", "fleet"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Document {
    Game(Box<Save>),
    Challenge(Box<Challenge>),
    /// Anything else, which is for [`Transcript::read`](crate::notation::Transcript::read).
    Log(String),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DocumentError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Stored(#[from] StoredError),
    #[error("that is an opponent's profile, for `battleship learn` or the page's Habits learnt")]
    Profile,
    #[error("that is a report from --json; give the saved game or the log that it was made from")]
    Report,
}

impl Document {
    pub fn read(text: &str) -> Result<Self, DocumentError> {
        let link = if is_json(text) { None } else { link::find(text).transpose()? };
        let text = link.as_ref().map_or(text, |link| &link.text);
        Ok(if !is_json(text) {
            Self::Log(text.to_owned())
        } else if challenge::FORMAT.describes(text) {
            Self::Challenge(Challenge::from_text(text)?.into())
        } else if Profile::is_described_by(text) {
            return Err(DocumentError::Profile);
        } else if let Ok(object) = serde_json::from_str::<Value>(text)
            && object.get("format").is_none()
            && REPORT_KEYS.iter().any(|key| object.get(key).is_some())
        {
            // An export and the advisor's file each hold a log.
            Self::Log(object["log"].as_str().ok_or(DocumentError::Report)?.to_owned())
        } else {
            Self::Game(Save::from_text(text)?.into())
        })
    }
}

/// Whether the text is meant as JSON, sound or not.
fn is_json(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_that_is_no_save_is_read_or_named() {
        assert_eq!(Document::read(r#"{"log":"E5 miss"}"#), Ok(Document::Log("E5 miss".into())));
        assert_eq!(Document::read(r#"{"outcome":"won"}"#), Err(DocumentError::Report));
        assert!(matches!(Document::read(r#"{"seed":"1"}"#), Err(DocumentError::Stored(_))));
    }
}
