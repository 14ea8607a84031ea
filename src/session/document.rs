//! Whatever a file, a link or the clipboard holds.

use super::challenge::{self, Challenge};
use crate::game::Save;
use crate::habits::Profile;
use crate::notation::link::{self, LinkError};
use crate::stored::StoredError;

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
        } else {
            Self::Game(Save::from_text(text)?.into())
        })
    }
}

/// Whether the text is meant as JSON, sound or not.
fn is_json(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
}
