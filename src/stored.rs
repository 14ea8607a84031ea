//! What everything that is stored has in common: one JSON object, with a key that says what it is
//! and in which version of its format.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Why some stored text cannot be loaded. It should be left as it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error(
        "the {what} is in format {found}, and this version reads up to format {latest}; a newer version wrote it"
    )]
    Newer { what: &'static str, found: u64, latest: u64 },
    #[error("the {what} is damaged: {cause}")]
    Damaged { what: &'static str, cause: String },
}

/// One kind of stored text.
pub(crate) struct Format {
    /// What messages call it.
    pub what: &'static str,
    /// The key that holds the version.
    pub key: &'static str,
    pub latest: u64,
}

impl Format {
    /// The fields of `body` after the latest version, on one line.
    pub fn write(&self, body: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Versioned<T> {
            #[serde(flatten)]
            version: Value,
            #[serde(flatten)]
            body: T,
        }
        let versioned = Versioned { version: json!({ self.key: self.latest }), body };
        serde_json::to_string(&versioned).expect("what is stored has only text for keys")
    }

    /// Whether the text is whole, and of this kind in some version.
    pub fn describes(&self, text: &str) -> bool {
        self.parse::<Value>(text).is_ok_and(|object| object[self.key].is_u64())
    }

    /// The version of the text, if it is one that can be read.
    pub fn version_of(&self, text: &str) -> Result<u64, StoredError> {
        let Self { what, key, latest } = *self;
        match self.parse::<Value>(text)?[key].as_u64() {
            None | Some(0) => Err(self.damaged(format!("it has no `{key}` number"))),
            Some(found) if found > latest => Err(StoredError::Newer { what, found, latest }),
            Some(found) => Ok(found),
        }
    }

    /// Reads a kind whose versions all have one shape.
    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, StoredError> {
        self.version_of(text).and_then(|_| self.parse(text))
    }

    pub fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, StoredError> {
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|it| self.damaged(it))
    }

    pub fn damaged(&self, cause: impl Display) -> StoredError {
        let cause = cause.to_string().replace(char::is_control, "\u{fffd}");
        StoredError::Damaged { what: self.what, cause }
    }
}
