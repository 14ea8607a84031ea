//! What everything that is stored has in common: one JSON object, with a key that says what it is
//! and in which version of its format.

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::message::{Message, messages};

/// The key of each kind. The page's backup has a `format` too, so that comes last.
const KINDS: [&str; 8] =
    ["backup", "challenge", "profile", "results", "placing", "position", "advisor", "format"];

messages! {
    /// Why some stored text cannot be loaded. It should be left as it is.
    pub enum StoredError in stored {
        Newer { name: Message, found: usize, latest: usize },
        CutShort { name: Message },
        Malformed { name: Message },
        Damaged { name: Message, cause: Message },
    }
}

messages! {
    enum Kept in kept {
        Name { key: &'static str },
    }
}

/// What messages call the kind with this key.
pub(crate) fn name(key: &'static str) -> Message {
    Kept::Name { key }.into()
}

/// One kind of stored text.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The key that holds the version.
    pub key: &'static str,
    pub latest: usize,
}

impl Format {
    /// The fields of `body` after the latest version, on one line.
    pub fn write(&self, body: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Versioned<T> {
            #[serde(flatten)]
            version: FxHashMap<&'static str, usize>,
            #[serde(flatten)]
            body: T,
        }
        let versioned =
            Versioned { version: FxHashMap::from_iter([(self.key, self.latest)]), body };
        serde_json::to_string(&versioned).expect("what is stored has only text for keys")
    }

    /// The version of the text, if it is one that can be read.
    pub fn version_of(&self, text: &str) -> Result<usize, StoredError> {
        let (Self { key, latest }, object) = (*self, self.parse::<Value>(text)?);
        match object[key].as_u64().map(|found| found.try_into().unwrap_or(usize::MAX)) {
            None | Some(0) => Err(self.malformed()),
            Some(found) if found > latest => {
                Err(StoredError::Newer { name: name(key), found, latest })
            }
            Some(found) => Ok(found),
        }
    }

    /// Reads a kind whose versions all have one shape.
    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, StoredError> {
        self.version_of(text).and_then(|_| self.parse(text))
    }

    pub fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, StoredError> {
        parse(self.key, text)
    }

    pub fn malformed(&self) -> StoredError {
        StoredError::Malformed { name: name(self.key) }
    }

    pub fn damaged(&self, cause: impl Into<Message>) -> StoredError {
        StoredError::Damaged { name: name(self.key), cause: cause.into() }
    }
}

/// Some JSON that may be of any kind.
pub(crate) struct Object(Value);

impl Object {
    pub fn read(text: &str) -> Result<Self, StoredError> {
        // Text that does not parse still starts with its key.
        let first_key = text.split('"').nth(1);
        parse(KINDS.into_iter().find(|&key| Some(key) == first_key).unwrap_or(""), text).map(Self)
    }

    /// The key of its kind, if it is of one.
    pub fn kind(&self) -> Option<&'static str> {
        let is_version = |&key: &&str| self.0[key].is_u64() || (key == "backup" && self.has(key));
        KINDS.into_iter().find(is_version)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some()
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0[key].as_str()
    }
}

fn parse<T: DeserializeOwned>(key: &'static str, text: &str) -> Result<T, StoredError> {
    serde_json::from_str(text.trim_start_matches('\u{feff}').trim_end()).map_err(
        |cause| match name(key) {
            name if cause.is_eof() => StoredError::CutShort { name },
            name => StoredError::Malformed { name },
        },
    )
}
