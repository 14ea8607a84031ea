//! A match as a front end draws it, with the boards of every other game.

use std::cmp::Ordering;

use serde::Serialize;

use super::round::Play;
use super::view::MatchScore;
use super::{Match, MatchResult, MatchView, Seat};
use crate::game::Side;
use crate::message::{Message, messages, rules};
use crate::position::Position;
use crate::rules::Lettering;
use crate::session::{BattleView, BoardView, Ending, Phase};

messages! {
    enum ScreenMessage in seat {
        Invites { name: Message },
        InvitesToDuel { name: Message },
        MoveSeat { name: Message },
        DuelBriefing,
        You,
        YourFleet,
        TheirFleet { name: Message },
        YourShots,
        TheirShots { name: Message },
        YouLead { you: usize, them: usize },
        TheyLead { name: Message, you: usize, them: usize },
        Level { each: usize },
    }
}
use ScreenMessage as Say;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchScreen {
    pub rules: Message,
    /// The other player's name, or a stand-in.
    pub opponent: Message,
    /// The running score, once a round has been finished.
    pub score: Option<Message>,
    /// The player's fleet, until the battle begins.
    pub own: Option<BoardView>,
    /// Its phase is `thinking` while the other player is awaited.
    pub battle: Option<BattleView>,
    /// At the end, the player's shots and then the other's, unless there are none.
    pub reviews: Vec<MatchReview>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchReview {
    pub label: Message,
    /// A save, in which the shots are those of `side`.
    pub text: String,
    pub side: Side,
    pub has_replay: bool,
}

/// What someone who holds an invitation may see before taking the seat.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct InvitationView {
    /// Whether the seat has a player already, who is moving to this device.
    pub is_transfer: bool,
    pub duel: bool,
    pub text: Message,
    pub rules: Message,
}

impl Match {
    /// The view with its boards, which are many times as large as the rest.
    pub fn view_with_screen(&self, seat: Seat) -> MatchView {
        let rules = *self.round.rules();
        let is_placing = matches!(self.round.play, Play::Placing(_));
        let own = self.round.layout_of(seat).filter(|_| is_placing);
        let lettering = Lettering::usual(&rules);
        let screen = MatchScreen {
            rules: rules::summary(&rules),
            opponent: self.called(seat.other()),
            score: self.score_in_words(seat),
            own: own.map(|layout| BoardView::showing(&Position::empty(rules), layout, lettering)),
            battle: self.battle_view(seat).filter(|_| self.guest.is_some()),
            reviews: self.reviews(seat),
        };
        MatchView { screen: Some(screen), ..self.view(seat) }
    }

    /// An invitation to this seat.
    pub fn invitation(&self, seat: Seat) -> InvitationView {
        let is_transfer = seat == Seat::Host || self.guest.is_some();
        let text = match self.called(Seat::Host) {
            _ if is_transfer => Say::MoveSeat { name: self.called(seat) },
            name if self.is_duel() => Say::InvitesToDuel { name },
            name => Say::Invites { name },
        };
        let rules = rules::summary(self.round.rules());
        InvitationView { is_transfer, duel: self.is_duel(), text: text.into(), rules }
    }

    fn battle_view(&self, seat: Seat) -> Option<BattleView> {
        let ((battle, side), name) = (self.round.battle_of(seat)?, self.called(seat.other()));
        let phase = match (self.result(seat), self.volley_due(seat)) {
            (Some(result), _) => Phase::Over(self.ending(seat, result, battle.setup().seed).into()),
            (None, 0) => Phase::Thinking,
            (None, volley) => Phase::Aiming { volley, cornered: false },
        };
        let mut view = battle.view_for(side, phase.clone());
        view.summary.title = self.title(seat);
        view.summary.result = None;
        view.target_title = Say::TheirFleet { name: name.clone() }.into();
        view.own_title = Say::YourFleet.into();
        (view.is_secret, view.has_undo, view.can_undo) =
            (self.result(seat).is_none(), false, false);
        if phase == Phase::Thinking {
            view.prompt = self.status(seat);
        }
        if self.is_duel() {
            view.briefing = battle.game().turns().is_empty().then(|| Say::DuelBriefing.into());
            // The computer is beaten twice, and has no say in who wins.
            view.remark.take_if(|_| battle.is_over() || matches!(phase, Phase::Over(_)));
            if let Phase::Over(_) = phase {
                let theirs = self.round.battle_of(seat.other())?.0.view_for(side, phase);
                view.own = Some(theirs.target);
                view.own_title = Say::TheirShots { name: name.clone() }.into();
                view.calls.extend(theirs.calls);
            }
        }
        for (calls, who) in view.calls.iter_mut().zip([Say::You.into(), name]) {
            calls.who = who;
        }
        Some(view)
    }

    fn ending(&self, seat: Seat, result: MatchResult, seed: u64) -> Ending {
        let headline = self.headline(seat, result);
        Ending {
            lost: result == MatchResult::Lost,
            shared_headline: headline.clone(),
            headline,
            award: None,
            goal: None,
            next_stage: None,
            details: Vec::new(),
            seed: seed.to_string(),
            has_par: false,
            has_replay: false,
            reviews: Vec::new(),
            again: None,
            next_lesson: None,
        }
    }

    fn reviews(&self, seat: Seat) -> Vec<MatchReview> {
        let theirs = Say::TheirShots { name: self.called(seat.other()) };
        let review = |(seat, label): (Seat, Say)| {
            let is_due = self.round.verdict().is_some() && self.round.shots_of(seat) > 0;
            let (battle, side) = self.round.battle_of(seat).filter(|_| is_due)?;
            let has_replay = self.is_duel() && battle.is_over();
            Some(MatchReview {
                label: label.into(),
                text: battle.save().to_text(),
                side,
                has_replay,
            })
        };
        [(seat, Say::YourShots), (seat.other(), theirs)].into_iter().filter_map(review).collect()
    }

    fn score_in_words(&self, seat: Seat) -> Option<Message> {
        let MatchScore { you, them, drawn } = self.score(seat);
        let words = match you.cmp(&them) {
            Ordering::Greater => Say::YouLead { you, them },
            Ordering::Less => Say::TheyLead { name: self.called(seat.other()), you, them },
            Ordering::Equal => Say::Level { each: you },
        };
        (you + them + drawn > 0).then(|| words.into())
    }
}
