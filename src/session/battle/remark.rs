//! The computer as a character. Each line belongs to an occasion on which it is true, and tells
//! nothing that the screen does not.

use serde::Serialize;

use super::{Battle, Cue, MeterView, News};
use crate::game::{Mode, Side};
use crate::message::{Message, messages};

/// The levels of the meter from which a fleet that dodges is wary, and then nervous. For one that
/// stays put they are shares of its cells that have been hit.
const WARY: f64 = 0.4;
const NERVOUS: f64 = 0.75;
/// The catalogue has this many lines for an occasion that comes often, and for any other.
const MANY: usize = 6;
const FEW: usize = 3;

messages! {
    enum RemarkMessage in remark {
        WillDodge { line: usize },
        WillStay { line: usize },
        Missed { line: usize },
        Squeezed { line: usize },
        Relieved { line: usize },
        Wasted { line: usize },
        Dodged { line: usize },
        BarelyDodged { line: usize },
        FirstHit { line: usize },
        Hit { line: usize },
        Sunk { line: usize },
        Cornered { line: usize },
        SankYours { line: usize },
        Won { line: usize },
        Lost { line: usize },
    }
}
use RemarkMessage as Say;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Remark {
    pub mood: Mood,
    pub text: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Gloating,
    Smug,
    Wary,
    Nervous,
    Hurt,
    Beaten,
}

impl Battle {
    /// What the computer says, unless a person or a bot has its fleet.
    pub(super) fn remark(&self, meter: &MeterView, news: Option<&News>) -> Option<Remark> {
        let (setup, turns) = (self.setup(), self.game().turns_of(Side::First));
        if matches!(setup.mode, Mode::Friends { .. } | Mode::Challenge { .. })
            || setup.bots().defender
        {
            return None;
        }
        // The lines take turns, so none comes twice running. Puzzles differ only in their boards.
        let start = setup.seed_for("remarks") % MANY as u64 + setup.rules.islands().len() as u64;
        let many = (start as usize + turns.clone().count()) % MANY;
        let few = many % FEW;
        // Of the computer's own shots only a sinking that it was told of is worth cutting in for.
        let cue = match self.game().winner() {
            Some(Side::First) => Some(Cue::Victory),
            Some(_) => Some(Cue::Defeat),
            None if news.is_some_and(|news| news.cue == Cue::Loss && !news.is_secret) => {
                Some(Cue::Loss)
            }
            None => turns.last().map(|turn| self.cue_of(turn, meter)),
        };
        let (dodges, mood) = (setup.dodges(), self.mood(meter));
        let (mood, text) = match (cue, mood) {
            (Some(Cue::Victory), _) => (Mood::Beaten, Say::Lost { line: few }),
            (Some(Cue::Defeat), _) => (Mood::Gloating, Say::Won { line: few }),
            (Some(Cue::Loss), _) => (Mood::Gloating, Say::SankYours { line: few }),
            (Some(Cue::Sunk), _) => (Mood::Hurt, Say::Sunk { line: few }),
            (Some(Cue::FirstHit), _) => (Mood::Hurt, Say::FirstHit { line: few }),
            (Some(Cue::Hit), Mood::Beaten) => (mood, Say::Hit { line: many }),
            (Some(Cue::Hit), _) => (Mood::Hurt, Say::Hit { line: many }),
            (None | Some(Cue::Cornered), Mood::Beaten) => (mood, Say::Cornered { line: few }),
            (None, _) if dodges => (mood, Say::WillDodge { line: few }),
            (None, _) => (mood, Say::WillStay { line: few }),
            (Some(Cue::Dodge), Mood::Nervous) => (mood, Say::BarelyDodged { line: few }),
            (Some(Cue::Dodge), _) => (Mood::Gloating, Say::Dodged { line: many }),
            _ if meter.took == 0 => (mood, Say::Wasted { line: few }),
            (_, Mood::Wary) if dodges => (mood, Say::Squeezed { line: many }),
            (_, Mood::Nervous) => (mood, Say::Relieved { line: many }),
            _ => (mood, Say::Missed { line: many }),
        };
        Some(Remark { mood, text: text.into() })
    }

    /// How the computer feels about the game as a whole.
    fn mood(&self, meter: &MeterView) -> Mood {
        let (dodges, fleet) = (self.setup().dodges(), self.setup().rules.fleet());
        let damage = self.game().second().position().struck().len() as f64 / fleet.area() as f64;
        match if dodges { meter.level } else { damage } {
            _ if dodges && meter.is_full => Mood::Beaten,
            ..WARY => Mood::Smug,
            ..NERVOUS => Mood::Wary,
            _ => Mood::Nervous,
        }
    }
}
