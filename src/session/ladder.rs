//! The ladder as a player sees it: its stages, and how far they have come.

#[cfg(test)]
mod tests;

use serde::Serialize;

use super::{Results, Stars};
use crate::game::{LadderStage, MOST_STARS};
use crate::message::{Message, messages};

messages! {
    pub(super) enum LadderMessage in ladder {
        Name { stage: usize },
        Title { stage: usize, name: Message },
        Details { rows: usize, cols: usize, ships: usize },
        Idea { stage: usize },
        Briefing { idea: Message, shots: usize },
        ShotsLeft { shots: usize, stars: usize },
        Cleared { is_last: bool },
        NextStar { stars: usize, shots: usize },
        WithoutHelp,
        Tip,
        HidingTip,
        Best { stars: usize },
    }
}
use LadderMessage as Say;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LadderView {
    pub stages: Vec<StageView>,
    /// What Play starts: the first stage not yet won, and after that one with a star left to earn.
    pub current: StageView,
    /// Those of all the stages together.
    pub stars: Stars,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StageView {
    pub stage: LadderStage,
    pub name: Message,
    /// Its number and its name.
    pub title: Message,
    /// Its board and its fleet.
    pub details: Message,
    pub stars: Stars,
    /// Whether a menu offers it.
    pub is_open: bool,
}

impl Results {
    pub fn ladder(&self) -> LadderView {
        let first_under = |stars| LadderStage::all().find(|&it| self.stars_at(it) < stars);
        let current = first_under(1).or(first_under(MOST_STARS)).unwrap_or(LadderStage::LAST);
        let stages: Vec<_> = LadderStage::all().map(|stage| self.stage_view(stage)).collect();
        let earned = stages.iter().map(|stage| stage.stars.earned).sum();
        LadderView {
            current: self.stage_view(current),
            stars: Stars::out_of(earned, stages.len() * MOST_STARS),
            stages,
        }
    }

    fn stage_view(&self, stage: LadderStage) -> StageView {
        let rules = stage.rules();
        let (rows, cols) = (rules.size().rows(), rules.size().cols());
        let opens_it = |won: LadderStage| won == stage || won.next() == Some(stage);
        StageView {
            stage,
            name: Say::Name { stage: stage.number() }.into(),
            title: title(stage),
            details: Say::Details { rows, cols, ships: rules.fleet().ships().len() }.into(),
            stars: Stars::new(self.stars_at(stage)),
            is_open: stage == LadderStage::FIRST
                || LadderStage::all().any(|it| opens_it(it) && self.stars_at(it) > 0),
        }
    }
}

pub(super) fn title(stage: LadderStage) -> Message {
    let stage = stage.number();
    Say::Title { stage, name: Say::Name { stage }.into() }.into()
}

/// What is new at the stage, and what its last star takes.
pub(super) fn briefing(stage: LadderStage) -> Option<Message> {
    let idea = Say::Idea { stage: stage.number() }.into();
    Some(Say::Briefing { idea, shots: stage.limit(MOST_STARS)? }.into())
}

/// The shots that are left for the most stars that so many hits still allow, if more than one.
pub(super) fn shots_left(stage: LadderStage, fired: usize, hits_to_go: usize) -> Option<Message> {
    (2..=MOST_STARS).rev().find_map(|stars| {
        let shots = stage.limit(stars)?.checked_sub(fired).filter(|&left| left >= hits_to_go)?;
        Some(Say::ShotsLeft { shots, stars }.into())
    })
}

/// How to do better than a game that earned so many stars, unless that cannot be done.
pub(super) fn next_goal(stage: LadderStage, stars: usize, helped: bool) -> Option<Message> {
    let goal = match stars {
        0 if helped => Say::HidingTip,
        0 => Say::Tip,
        _ if helped => Say::WithoutHelp,
        _ => Say::NextStar { stars: stars + 1, shots: stage.limit(stars + 1)? },
    };
    Some(goal.into())
}
