//! A log as it passes from one advisor to another.

use serde::{Deserialize, Serialize};

use crate::position::Log;
use crate::rules::Lettering;
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "position", latest: 1 };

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
}
