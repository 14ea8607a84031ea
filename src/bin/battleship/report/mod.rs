//! Odds, conflicts and reviews as text and as JSON.

mod conflict;
mod heat_map;
mod json;
mod position;
mod review;

use evil_battleship::Shot;
use evil_battleship::frontend::{CommonMessage, Lettering, Message};

pub use conflict::{Citation, Source};
pub use heat_map::HeatMap;
pub use json::{AdviceJson, print_json};
pub use position::PositionReport;
pub use review::{ReviewJson, ReviewReport};

/// A shot as a log with this lettering has it.
pub fn lettered(Shot { cell, answer }: Shot, lettering: Lettering) -> Message {
    Message::from(CommonMessage::Shot { cell, answer }).lettered(lettering)
}
