//! The latest thing to have happened, for a front end to mark with motion and sound.

use serde::Serialize;

use super::{Battle, MeterView, Phase};
use crate::game::{Side, Turn};
use crate::message::{Message, messages};
use crate::rules::{Reveal, Ship, ShipKind};

messages! {
    enum NewsMessage in news {
        FirstHit,
        Sunk { count: usize },
        Cornered,
        Loss { ships: Vec<ShipKind>, count: usize },
    }
}
use NewsMessage as Say;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct News {
    /// The number of the turn that it is about, from 1. An ending has the next, since a match can
    /// end with no shot.
    pub turn: usize,
    pub cue: Cue,
    /// A few words, if it is worth a banner. Those for a loss last until the viewer fires again.
    pub banner: Option<Message>,
    /// Whether it is a loss that the rules keep from the other side, who may be in earshot.
    pub is_secret: bool,
}

/// What a turn came to, for the viewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Miss,
    /// A ship slid out from under the shot.
    Dodge,
    /// The first hit on a fleet that dodges.
    FirstHit,
    Hit,
    Sunk,
    Cornered,
    /// The other side missed.
    Spared,
    /// The other side hit.
    Damage,
    /// The other side sank a ship.
    Loss,
    Victory,
    Defeat,
}

impl News {
    /// Whether it has come about since `earlier` was shown. An undo brings no news, but a loss is
    /// news to a friend who has just come to the screen.
    pub fn follows(&self, earlier: Option<&Self>) -> bool {
        earlier.is_none_or(|earlier| {
            self.turn > earlier.turn || (self.cue == Cue::Loss && earlier.cue != Cue::Loss)
        })
    }
}

impl Battle {
    pub(super) fn news(&self, viewer: Side, phase: &Phase, meter: &MeterView) -> Option<News> {
        let turns = self.game().turns();
        if let Phase::Over(ending) = phase {
            let cue = if ending.lost { Cue::Defeat } else { Cue::Victory };
            return Some(News { turn: turns.len() + 1, cue, banner: None, is_secret: false });
        }
        let last = turns.last()?;
        let cue = match self.loss(viewer) {
            Some(loss) => return Some(loss),
            None if last.side == viewer => self.cue_of(last, meter),
            None if last.shots.iter().any(|shot| shot.answer.struck()) => Cue::Damage,
            None => Cue::Spared,
        };
        let count = last.shots.iter().filter(|shot| shot.answer.sank()).count();
        let banner = match cue {
            Cue::FirstHit => Some(Say::FirstHit),
            Cue::Sunk => Some(Say::Sunk { count }),
            Cue::Cornered => Some(Say::Cornered),
            _ => None,
        };
        Some(News { turn: turns.len(), cue, banner: banner.map(Message::from), is_secret: false })
    }

    /// The best that a side's latest volley did.
    pub(super) fn cue_of(&self, turn: &Turn, meter: &MeterView) -> Cue {
        let (game, dodges) = (self.game(), self.setup().dodges());
        let earlier = &game.shots_of(turn.side)[..turn.earlier_shots];
        if dodges && meter.has_just_filled() {
            Cue::Cornered
        } else if turn.shots.iter().any(|shot| shot.answer.sank()) {
            Cue::Sunk
        } else if turn.shots.iter().any(|shot| shot.answer.struck()) {
            let is_first = dodges && !earlier.iter().any(|shot| shot.answer.struck());
            if is_first { Cue::FirstHit } else { Cue::Hit }
        } else if game.dodged(turn.side).last().is_some_and(|it| turn.indices().contains(it)) {
            Cue::Dodge
        } else {
            Cue::Miss
        }
    }

    /// The viewer's ships that have sunk since the viewer last fired, even if the rules keep that
    /// from the other side.
    fn loss(&self, viewer: Side) -> Option<News> {
        let ((layout, under_fire), turns) = (self.game().view(viewer).own?, self.game().turns());
        let since = turns.iter().rposition(|turn| turn.side == viewer).map_or(0, |last| last + 1);
        let sinking = |ship: &Ship| {
            let strikes = |turn: &Turn| turn.shots.iter().any(|it| ship.span().contains(it.cell));
            let is_sunk = ship.span().cells().all(|cell| under_fire.fired().contains(cell));
            let index = turns[since..].iter().rposition(strikes).filter(|_| is_sunk)?;
            Some((since + index + 1, ship.kind()))
        };
        let (numbers, ships): (Vec<_>, Vec<_>) = layout.ships().iter().filter_map(sinking).unzip();
        let is_secret = self.setup().rules.reveal() == Reveal::Silent;
        let banner = Say::Loss { count: ships.len(), ships };
        Some(News {
            turn: numbers.into_iter().max()?,
            cue: Cue::Loss,
            banner: Some(banner.into()),
            is_secret,
        })
    }
}
