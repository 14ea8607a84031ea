//! What to make of some answers: whether they can be true, the shot to take, and how good the
//! shots were.

mod advice;
mod conflict;
mod mend;
mod position;
mod review;
#[cfg(test)]
mod tests;
mod wrecks;

pub use advice::Advice;
pub use conflict::Conflict;
pub use mend::Mend;
pub use position::{Position, Verdict};
pub use review::{Review, ReviewError, ReviewStep, ReviewSummary};
