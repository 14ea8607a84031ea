//! Advice on where to put one's own fleet.

use serde::Serialize;

use super::BoardView;
use crate::message::{Message, messages};
use crate::players::{Rating, Weakness, suggest_layout};
use crate::rules::{Layout, Lettering, Rules, Ship, ShipKind, Span};

messages! {
    enum HidingMessage in hiding {
        Suggestion { places: Vec<HidingMessage> },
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
    pub fn new(rules: Rules, lettering: Lettering, seed: u64) -> Result<Self, Message> {
        Ok(Self::of(rules, &suggest_layout(&rules, seed)?, lettering))
    }

    pub fn of(rules: Rules, layout: &Layout, lettering: Lettering) -> Self {
        let spans: Vec<_> = layout.ships().iter().map(|ship| Some(ship.span())).collect();
        let place = |ship: &Ship| HidingMessage::Place { ship: ship.kind(), span: ship.span() };
        let text = HidingMessage::Suggestion { places: layout.ships().iter().map(place).collect() };
        Self {
            board: BoardView::placed(rules, &spans, lettering),
            text: Message::from(text).lettered(lettering),
        }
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
