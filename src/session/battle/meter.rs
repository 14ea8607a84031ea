//! How nearly a fleet is cornered, and how much the last volley did for that.

use serde::Serialize;

use super::Battle;
use crate::analysis::is_cornered;
use crate::game::Side;
use crate::inference::Room;
use crate::message::{Message, messages};

/// The meter is full only when the fleet is cornered.
const ALMOST_FULL: f64 = 0.99;

messages! {
    enum MeterMessage in meter {
        Cornering { percent: usize },
        Cornered,
        Searching { percent: usize },
        Found,
        Places { places: usize },
        Took { places: usize },
        Spoken { places: usize, reading: Message },
    }
}
use MeterMessage as Say;

/// It follows from the answers alone, so it gives nothing away.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MeterView {
    /// From 0 to 1.
    pub level: f64,
    /// The level before the viewer's last volley.
    pub earlier_level: f64,
    /// The hiding places that this volley ruled out.
    pub took: usize,
    /// Whether the fleet has only one set of cells left to lie on.
    pub is_full: bool,
    /// Such as `37% cornered`.
    pub reading: Message,
    /// Such as `−28 hiding places`, or how many there are.
    pub detail: Option<Message>,
    /// What the volley did, in sentences for a screen reader, if it did anything.
    pub spoken: Option<Message>,
}

impl MeterView {
    /// Whether it was the last volley that filled it.
    pub(super) fn has_just_filled(&self) -> bool {
        self.is_full && self.earlier_level < self.level
    }
}

impl Battle {
    pub(super) fn meter(&self, viewer: Side) -> MeterView {
        let (game, dodges) = (self.game(), self.setup().dodges());
        let target = game.waters(viewer.other()).unwrap_or(game.second());
        let earlier_shots = game.turns_of(viewer).next_back().map_or(0, |turn| turn.earlier_shots);
        let (start, earlier) = (target.rewound(0), target.rewound(earlier_shots));
        let [whole, before, room] = [&start, &earlier, target].map(|it| Room::of(it.position()));
        let is_full = is_cornered(target.position());
        let was_full = is_full && is_cornered(earlier.position());
        let level = |room: &Room, is_full| match is_full {
            true => 1.0,
            false => (1.0 - room.share_of(&whole)).clamp(0.0, ALMOST_FULL),
        };
        let (earlier_level, level) = (level(&before, was_full), level(&room, is_full));
        let (places, percent) = (room.spare_places(), (100.0 * level).ceil().min(99.0) as usize);
        let took = if was_full { 0 } else { before.spare_places().saturating_sub(places) };
        let reading = Message::from(match (dodges, is_full) {
            (true, true) => Say::Cornered,
            (true, false) => Say::Cornering { percent },
            (false, true) => Say::Found,
            (false, false) => Say::Searching { percent },
        });
        let detail = match took {
            0 => (!is_full).then_some(Say::Places { places }),
            places => Some(Say::Took { places }),
        };
        let spoken = (took > 0).then(|| Say::Spoken { places: took, reading: reading.clone() });
        let (detail, spoken) = (detail.map(Message::from), spoken.map(Message::from));
        MeterView { level, earlier_level, took, is_full, reading, detail, spoken }
    }
}
