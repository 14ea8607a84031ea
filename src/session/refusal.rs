//! How a session says no.

/// Why a command was not carried out, in words for the person who gave it. Nothing has changed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
