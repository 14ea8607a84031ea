//! The trick made visible: a finished game again, with the dodging ships in plain sight.

use serde::Serialize;

use super::{Battle, Refusal};
use crate::game::{Side, Turn};
use crate::message::{Message, messages};
use crate::position::Log;
use crate::rules::ShipKind;
use crate::session::board::{BoardView, ShotView};

messages! {
    enum ReplayMessage in replay {
        Start,
        SlippedAway { ships: Vec<ShipKind> },
    }
}

/// The board after some of the player's turns.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReplayView {
    /// From 0, the empty board, to `last`.
    pub frame: usize,
    pub last: usize,
    /// A ship keeps its index from frame to frame, so it can be shown sliding.
    pub board: BoardView,
    pub shots: Vec<ShotView>,
    /// In sentences.
    pub caption: Vec<Message>,
    /// The frames in which the fleet dodged.
    pub dodges: Vec<usize>,
    /// The shots so far.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub position: Log,
}

impl Battle {
    /// One frame of the replay, or the last if there are fewer. Watching it is not help.
    pub fn replay(&self, frame: usize) -> Result<ReplayView, Message> {
        if !self.is_over() {
            return Err(Refusal::NoReplayYet.into());
        }
        let turns: Vec<&Turn> = self.game().turns_of(Side::First).collect();
        let frame = frame.min(turns.len());
        let turn = frame.checked_sub(1).map(|index| turns[index]);
        let shots = turn.map(|turn| self.called(turn)).unwrap_or_default();
        let dodged = self.game().dodged(Side::First);
        let has_dodge = |frame: &usize| turns[frame - 1].indices().any(|it| dodged.contains(&it));
        let mut position = self.game().log(Side::First);
        position.entries.truncate(turn.map_or(0, |turn| turn.indices().end));
        Ok(ReplayView {
            frame,
            last: turns.len(),
            board: self.board_after(turn),
            caption: turn.map_or(vec![ReplayMessage::Start.into()], |turn| {
                shots.iter().map(|shot| shot.text.clone()).chain(self.escape(turn)).collect()
            }),
            shots,
            dodges: (1..=turns.len()).filter(has_dodge).collect(),
            position,
        })
    }

    /// The second side's waters, ships and all, after one of the first side's turns or before any.
    pub(super) fn board_after(&self, turn: Option<&Turn>) -> BoardView {
        let shots = turn.map_or(0..0, Turn::indices);
        let waters = self.game().second().rewound(shots.end);
        BoardView::showing(waters.position(), waters.witness(), self.lettering())
            .with_wakes(waters.witness_after(shots.start), waters.witness())
    }

    /// Which ships were under the turn's misses.
    fn escape(&self, turn: &Turn) -> Option<Message> {
        let before = self.game().second().witness_after(turn.earlier_shots);
        let misses = turn.shots.iter().filter(|shot| !shot.answer.struck());
        let mut ships: Vec<_> = misses.filter_map(|shot| before.ship_at(shot.cell)).collect();
        ships.sort_by_cached_key(|ship| ship.span());
        ships.dedup();
        let ships: Vec<ShipKind> = ships.iter().map(|ship| ship.kind()).collect();
        (!ships.is_empty()).then(|| ReplayMessage::SlippedAway { ships }.into())
    }
}
