//! How each fleet stands.
//!
//! The two sides' hits are not set against each other as a score. A fleet that dodges takes none
//! until it is nearly cornered, so the player would seem far behind in a game that is going well.

use crate::message::{Message, messages};
use crate::position::Position;
use crate::session::BoardView;

messages! {
    enum StatusMessage in status {
        HitsToGo { hits: usize },
        Afloat { afloat: usize, ships: usize },
    }
}

/// The hits that would sink the fleet, once it has taken one.
pub(super) fn hits_to_go(target: &Position) -> Option<Message> {
    let struck = target.struck().len();
    let hits = target.rules().fleet().area() - struck;
    (struck > 0 && hits > 0).then(|| StatusMessage::HitsToGo { hits }.into())
}

pub(super) fn afloat(own: &BoardView) -> Message {
    let afloat = own.ships.iter().filter(|ship| !ship.sunk).count();
    StatusMessage::Afloat { afloat, ships: own.ships.len() }.into()
}
