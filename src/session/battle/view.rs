//! A battle as whoever is at the screen may see it.

use serde::Serialize;

use super::summary::{friend, sender};
use super::{Battle, Ending, GameSummary, HintView, MeterView, News, Remark, status};
use crate::analysis::is_forced;
use crate::game::{Level, Mode, Side, Turn};
use crate::message::{Message, messages, rules};
use crate::position::Log;
use crate::puzzle::PuzzleId;
use crate::rules::{Cell, Turns};
use crate::session::board::{AnswerKind, BoardView, ShotView};
use crate::session::menu::level_description;
use crate::session::{HandOver, ladder};

messages! {
    pub(super) enum BattleMessage in battle {
        FleetOf { name: Message },
        EnemyWaters,
        YourFleet,
        IsCornered,
        CannotDodge,
        HeadStart { shots: usize },
        Choose,
        VolleyReady,
        Mark { volley: usize, marked: usize },
        Thinking,
        Lesson { step: usize },
        RaceWithoutIslands,
        Hidden { friend: Message },
        SinkTheirs { score: Message },
        Puzzle { misses: usize },
        NeverSunk,
        Demonstration,
        TakesAim,
        Waits,
        Sinkings { sinkings: Vec<Message> },
        Sinking { cell: Cell, outcome: Message },
        NoEscape,
        Dodged,
        TookBack { cells: Vec<Cell> },
        StoodIn,
    }
}
use BattleMessage as Say;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BattleView {
    pub summary: GameSummary,
    pub phase: Phase,
    /// What to do next, in a few words.
    pub prompt: Message,
    /// What the game is about, until the first shot; a lesson stays to the end.
    pub briefing: Option<Message>,
    /// Whether the briefing is a lesson.
    pub is_lesson: bool,
    pub rules: Message,
    /// Whether the save would show one friend the other's layout, and so must not be offered.
    pub is_secret: bool,
    /// Whether the game allows undo at all.
    pub has_undo: bool,
    pub target: BoardView,
    pub target_title: Message,
    /// Such as `12 hits to go`, once there has been a hit.
    pub target_status: Option<Message>,
    /// The viewer's own waters, unless there is no return fire or the screen is changing hands.
    pub own: Option<BoardView>,
    pub own_title: Message,
    /// Such as `4 of 5 afloat`.
    pub own_status: Option<Message>,
    pub meter: MeterView,
    pub news: Option<News>,
    /// What the computer has to say, if it is the opponent.
    pub remark: Option<Remark>,
    /// The viewer's last volley, and then the other side's since.
    pub calls: Vec<Calls>,
    pub marked: Vec<Cell>,
    pub hint: Option<HintView>,
    /// What the last command came to.
    pub notice: Option<Message>,
    /// The viewer's shots.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub position: Log,
    pub can_undo: bool,
    /// Whether [`Battle::rearrange`] is on offer.
    pub can_rearrange: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// The viewer is to name `volley` cells. If the fleet is `cornered`, one command finishes it.
    Aiming {
        volley: usize,
        cornered: bool,
    },
    /// The computer is to move.
    Thinking,
    HandOver(HandOver),
    Over(Box<Ending>),
}

/// One side's latest shots.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Calls {
    pub who: Message,
    pub shots: Vec<ShotView>,
    /// Why there are none, if that needs saying.
    pub note: Option<Message>,
    /// Which of several shots sank what, for a screen that has room only for signs.
    pub sinkings: Option<Message>,
    /// The cry of a hit among the shots, or else of a miss, for a screen that has room for one.
    pub cry: Option<Message>,
}

impl Battle {
    /// Whether the save holds a person's layout that a player must not see yet.
    pub fn is_secret(&self) -> bool {
        let is_challenge = matches!(self.setup().mode, Mode::Challenge { .. });
        (self.is_between_friends() || is_challenge) && !self.is_over()
    }

    pub fn view(&self) -> BattleView {
        self.view_for(self.viewer(), self.phase())
    }

    /// What a side sees in a phase that the caller has worked out, as a match does for each seat.
    pub(in crate::session) fn view_for(&self, viewer: Side, phase: Phase) -> BattleView {
        let game = self.game();
        let own = game.view(viewer).own.filter(|_| !matches!(phase, Phase::HandOver(_)));
        let own = own.map(|(layout, shots)| BoardView::showing(shots, layout, self.lettering()));
        let meter = self.meter(viewer);
        let news = self.news(viewer, &phase, &meter);
        let (mode, rules) = (&self.setup().mode, &self.setup().rules);
        let owner = match mode {
            Mode::Challenge { from, .. } => Some(sender(from)),
            _ => friend(mode, viewer.other()),
        };
        let fleet_of = |name| Say::FleetOf { name };
        BattleView {
            summary: self.summary_for(viewer),
            prompt: self.prompt(&phase, &meter),
            briefing: self.briefing(),
            is_lesson: matches!(mode, Mode::Puzzle { puzzle: PuzzleId::Lesson(_) }),
            rules: rules::summary(rules),
            is_secret: self.is_secret(),
            has_undo: !self.is_between_friends(),
            target: self.target_board(viewer, &phase),
            target_title: owner.map_or(Say::EnemyWaters, fleet_of).into(),
            target_status: game.view(viewer).target.and_then(status::hits_to_go),
            own_status: own.as_ref().map(status::afloat),
            own,
            own_title: friend(mode, viewer).map_or(Say::YourFleet, fleet_of).into(),
            remark: self.remark(&meter, news.as_ref()),
            meter,
            news,
            calls: self.calls(viewer, &phase),
            marked: self.unsaved.marked.clone(),
            hint: self.hint_view(),
            notice: self.notice.clone(),
            position: game.log(viewer),
            can_undo: !self.is_between_friends() && !game.turns().is_empty(),
            can_rearrange: self.can_rearrange(),
            phase,
        }
    }

    /// The seed, unless a layout that is still hidden could be rebuilt from it.
    pub fn open_seed(&self) -> Option<u64> {
        let is_drawn = match self.setup().mode {
            Mode::Computer(_) => !self.setup().dodges() && !self.shows_ships(),
            _ => self.is_between_friends(),
        };
        (self.is_over() || !is_drawn).then_some(self.setup().seed)
    }

    /// The side whose shots are on show. While the screen changes hands it is the one that has just
    /// fired, whose target both players know.
    pub fn viewer(&self) -> Side {
        let last = self.game().turns().last().map(|turn| turn.side);
        let friend = self.unsaved.seated.or(last).filter(|_| self.is_between_friends());
        friend.unwrap_or(Side::First)
    }

    /// Whether the second side's layout is on show before the end.
    pub fn shows_ships(&self) -> bool {
        match self.setup().mode {
            // A bot shows its layout only once it has been shot at.
            Mode::Computer(computer) if computer.bots.defender => {
                computer.debug && !self.game().turns().is_empty()
            }
            Mode::Computer(computer) => computer.debug,
            ref mode => *mode == Mode::Demonstration,
        }
    }

    pub(super) fn hand_over(&self) -> Option<HandOver> {
        let next = self.game().to_move().filter(|&side| self.unsaved.seated != Some(side))?;
        HandOver::to(&self.setup().mode, next)
    }

    fn phase(&self) -> Phase {
        if let Some(winner) = self.game().winner() {
            Phase::Over(self.ending(winner).into())
        } else if let Some(hand_over) = self.hand_over() {
            Phase::HandOver(hand_over)
        } else if self.awaits_computer() {
            Phase::Thinking
        } else {
            let cornered = self.certain_hits().is_some();
            Phase::Aiming { volley: self.game().volley_size(), cornered }
        }
    }

    fn prompt(&self, phase: &Phase, meter: &MeterView) -> Message {
        let (marked, free) = (self.unsaved.marked.len(), self.game().free_shots());
        match *phase {
            Phase::Aiming { cornered: true, .. } => Say::IsCornered.into(),
            Phase::Aiming { .. } if free > 0 => Say::HeadStart { shots: free }.into(),
            Phase::Aiming { .. } if self.setup().puzzle().is_some() => Say::NeverSunk.into(),
            Phase::Aiming { volley: 1, .. } if meter.is_full && self.setup().dodges() => {
                Say::CannotDodge.into()
            }
            Phase::Aiming { volley: 1, .. } => self.star_goal().unwrap_or(Say::Choose.into()),
            Phase::Aiming { volley, .. } if marked == volley => Say::VolleyReady.into(),
            Phase::Aiming { volley, .. } => Say::Mark { volley, marked }.into(),
            Phase::Thinking => Say::Thinking.into(),
            Phase::HandOver(ref hand_over) => hand_over.text.clone(),
            Phase::Over(ref ending) => ending.headline.clone(),
        }
    }

    fn star_goal(&self) -> Option<Message> {
        let stage = self.setup().stage().filter(|_| !self.save.helped)?;
        let target = self.game().second().position();
        let hits_to_go = target.rules().fleet().area() - target.struck().len();
        let fired = Some(target.history().len()).filter(|&shots| shots > 0)?;
        ladder::shots_left(stage, fired, hits_to_go)
    }

    fn briefing(&self) -> Option<Message> {
        let has_islands = !self.setup().rules.islands().is_empty();
        let briefing = match self.setup().mode {
            Mode::Puzzle { puzzle: PuzzleId::Lesson(step) } => Say::Lesson { step: step.into() },
            _ if !self.game().turns().is_empty() => return None,
            _ if let Some(stage) = self.setup().stage() => return ladder::briefing(stage),
            Mode::Computer(_) if self.learns() => return self.learning_note(),
            Mode::Computer(computer) => match Level::of(computer)? {
                Level::Race if !has_islands => Say::RaceWithoutIslands,
                level => return Some(level_description(level)),
            },
            Mode::Friends { .. } => return None,
            Mode::Challenge { ref from, .. } => match self.friends_score() {
                Some(score) => Say::SinkTheirs { score },
                None => Say::Hidden { friend: sender(from) },
            },
            Mode::Puzzle { .. } => Say::Puzzle { misses: self.setup().puzzle()?.par_misses() },
            Mode::Demonstration => Say::Demonstration,
        };
        Some(briefing.into())
    }

    fn target_board(&self, viewer: Side, phase: &Phase) -> BoardView {
        let target = self.game().waters(viewer.other()).unwrap_or(self.game().second());
        let (position, lettering) = (target.position(), self.lettering());
        let board = if matches!(phase, Phase::Over(_)) {
            BoardView::showing(position, target.witness(), lettering)
        } else if self.shows_ships() {
            self.board_after(self.game().turns_of(viewer).next_back())
        } else {
            BoardView::hidden(position, lettering)
        };
        board.with_dodges(self.game(), viewer)
    }

    fn calls(&self, viewer: Side, phase: &Phase) -> Vec<Calls> {
        let turns = self.game().turns();
        let last = turns.iter().rposition(|turn| turn.side == viewer);
        let latest = &turns[last.unwrap_or(0)..];
        let calls = |side: Side| {
            let turns = latest.iter().filter(|turn| turn.side == side);
            let shots: Vec<_> = turns.flat_map(|it| self.called(it)).collect();
            let earned_another = self.setup().rules.turns() == Turns::Again
                && latest.last().is_some_and(|turn| turn.shots[0].answer.struck());
            let note = match phase {
                _ if side == viewer || !shots.is_empty() => None,
                Phase::Thinking => Some(Say::TakesAim.into()),
                Phase::Aiming { .. } if earned_another => Some(Say::Waits.into()),
                _ => None,
            };
            let sunk = shots.iter().filter(|shot| shot.kind == AnswerKind::Sunk);
            let sinkings: Vec<Message> = sunk
                .map(|it| Say::Sinking { cell: it.cell, outcome: it.answer.clone() }.into())
                .collect();
            let is_lost_among_others = shots.len() > 1 && !sinkings.is_empty();
            let sinkings = is_lost_among_others.then(|| self.say(Say::Sinkings { sinkings }));
            let crying = shots.iter().filter(|shot| shot.cry.is_some());
            let cry =
                crying.max_by_key(|it| it.kind != AnswerKind::Miss).and_then(|it| it.cry.clone());
            Calls { who: self.name(side), shots, note, sinkings, cry }
        };
        let sides = if self.setup().is_solo() { 1 } else { 2 };
        [viewer, viewer.other()].into_iter().take(sides).map(calls).collect()
    }

    /// A turn's shots. To call a dodge is no help, since the same layouts fit as after any miss.
    pub(super) fn called(&self, turn: &Turn) -> Vec<ShotView> {
        let (setup, game) = (self.setup(), self.game());
        let is_at_dodger = turn.side == Side::First && setup.dodges();
        let dodged = game.dodged(turn.side);
        let shots = turn.indices().zip(&turn.shots).map(|(index, &shot)| {
            let was_forced = is_at_dodger
                && shot.answer.struck()
                && is_forced(game.second().rewound(index).position(), shot.cell);
            let cry = was_forced.then_some(Say::NoEscape);
            let cry = cry.or(dodged.contains(&index).then_some(Say::Dodged));
            ShotView::with_cry(&setup.rules, shot, self.lettering(), cry.map(Message::from))
        });
        shots.collect()
    }
}
