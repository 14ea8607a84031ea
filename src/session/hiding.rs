//! Advice on where to put one's own fleet.

use serde::Serialize;

use super::BoardView;
use crate::habits::Habits;
use crate::message::{Message, messages};
use crate::players::{Hiding, Rating, Weakness};
use crate::rules::{Lettering, Rules, Ship, ShipKind, Span};

messages! {
    enum HidingMessage in hiding {
        Suggestion { places: Vec<HidingMessage> },
        FromShots { suggestion: Message, games: usize },
        NoShots { suggestion: Message },
        Place { ship: ShipKind, span: Span },
        Rating {
            shots: usize,
            usual: usize,
            is_weak: bool,
            ship: ShipKind,
            span: Span,
            found_at: usize,
            usually_at: usize,
        },
    }
}

/// A layout that is slow to be found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HidingView {
    pub board: BoardView,
    pub text: Message,
}

impl HidingView {
    /// It takes about a second, and each seed gives another layout.
    pub fn new(
        rules: Rules,
        habits: &Habits,
        lettering: Lettering,
        seed: u64,
    ) -> Result<Self, Message> {
        Ok(Self::of(rules, &Hiding::against(habits, &rules, seed)?, habits, lettering))
    }

    pub fn of(rules: Rules, hiding: &Hiding, habits: &Habits, lettering: Lettering) -> Self {
        let Hiding { ref layout, games } = *hiding;
        let spans: Vec<_> = layout.ships().iter().map(|ship| Some(ship.span())).collect();
        let place = |ship: &Ship| HidingMessage::Place { ship: ship.kind(), span: ship.span() };
        let places = layout.ships().iter().map(place).collect();
        let suggestion = Message::from(HidingMessage::Suggestion { places });
        let text = match (habits.profile(), games) {
            (None, _) => suggestion,
            (Some(_), 0) => HidingMessage::NoShots { suggestion }.into(),
            (Some(_), _) => HidingMessage::FromShots { suggestion, games }.into(),
        };
        Self { board: BoardView::placed(rules, &spans, lettering), text: text.lettered(lettering) }
    }
}

/// How a layout compares with a random one, and its weakest ship.
pub fn rating_summary(rating: &Rating, lettering: Lettering) -> Message {
    let Weakness { ship, found_at, usually_at } = rating.weakest;
    let whole = |shots: f64| shots.round() as usize;
    let summary = HidingMessage::Rating {
        shots: whole(rating.shots),
        usual: whole(rating.usual),
        is_weak: found_at < usually_at,
        ship: ship.kind(),
        span: ship.span(),
        found_at: whole(found_at),
        usually_at: whole(usually_at),
    };
    Message::from(summary).lettered(lettering)
}
