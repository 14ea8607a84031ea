//! What to make of some answers: whether they can be true, the shot to take, and how good the
//! shots were.

mod advice;
pub mod assignment;
mod audit;
mod conflict;
mod dodge;
mod log;
mod other_rules;
mod position;
mod review;
#[cfg(test)]
mod tests;
mod trial;
mod wrecks;

pub use advice::Advice;
pub use conflict::{Conflict, Mend};
pub use dodge::{Dodge, Unjudged, is_cornered, is_forced};
pub use log::Verdict;
pub use other_rules::rules_change;
pub use review::{Review, ReviewError, ReviewStep, ReviewSummary};
pub use wrecks::with_wrecks;
