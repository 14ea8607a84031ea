//! All that one seat may know of a match.

use serde::Serialize;

use super::round::{Play, Verdict};
use super::{Match, MatchScreen, Seat};
use crate::game::Name;
use crate::message::{Message, messages, rules};
use crate::rules::{Layout, Shot};
use crate::session::battle::summary::player;

messages! {
    enum StandingMessage in meeting {
        Title { is_duel: bool, name: Message, rules: Message },
        OpenTitle { is_duel: bool, rules: Message },
        AwaitsGuest,
        PlaceYours,
        AwaitsFleet { name: Message },
        YourTurn,
        TheirTurn { name: Message },
        TheyHaveFinished { name: Message },
        YouHaveFinished { name: Message, shots: usize },
        Won { shots: usize },
        Lost { name: Message, shots: usize },
        DuelWon { yours: usize, theirs: usize },
        DuelLost { name: Message, yours: usize, theirs: usize },
        Drawn { shots: usize },
        YouResigned,
        TheyResigned { name: Message },
        CalledOff,
        TheyWantRematch { name: Message },
        AwaitsRematch { name: Message },
    }
}
use StandingMessage as Say;

/// What a player is sent. Until the end it holds nothing of the other's layout but the answers, and
/// in a duel nothing of the other's shots.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchView {
    pub phase: MatchPhase,
    /// What to send with the next shots. It never repeats, even in a later round.
    pub turn: usize,
    /// Whether the player may fire now.
    pub your_turn: bool,
    pub your_log: Vec<String>,
    pub their_log: Vec<String>,
    pub your_layout: Option<String>,
    pub their_layout: Option<String>,
    /// It grows whenever this view changes.
    pub revision: usize,
    /// With any islands.
    pub rules: String,
    pub duel: bool,
    pub round: usize,
    pub your_name: Name,
    pub their_name: Option<Name>,
    /// How many cells to fire at, or 0 if it is not the player's turn.
    pub volley: usize,
    /// The other's shots since the player's last volley.
    pub missed: Vec<String>,
    /// Whether the player is to place, to fire, or to answer a rematch.
    pub awaits_you: bool,
    pub result: Option<MatchResult>,
    /// Whether the round ended with a resignation.
    pub resigned: bool,
    pub score: MatchScore,
    pub rematch: RematchAsked,
    pub title: Message,
    /// How things stand, in a sentence or two.
    pub status: Message,
    /// Only from [`Match::view_with_screen`].
    pub screen: Option<MatchScreen>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MatchPhase {
    /// Nobody has joined yet.
    Waiting,
    Placing,
    Playing,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MatchResult {
    Won,
    Lost,
    Drawn,
    /// The host resigned before anyone joined.
    CalledOff,
}

/// The finished rounds, by who won them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchScore {
    pub you: usize,
    pub them: usize,
    pub drawn: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RematchAsked {
    pub you: bool,
    pub them: bool,
}

impl Match {
    pub fn view(&self, seat: Seat) -> MatchView {
        let (round, other, phase) = (&self.round, seat.other(), self.phase());
        let is_over = phase == MatchPhase::Over;
        // In a duel the player's own fleet dodges the other's shots, and so would give them away.
        let sees_own_waters = is_over || !self.is_duel();
        let shots = |seat| round.game_of(seat).map_or(&[][..], |(game, side)| game.shots_of(side));
        let log = |shots: &[Shot]| shots.iter().map(Shot::to_string).collect();
        let layout = |seat| round.layout_of(seat).map(Layout::to_string);
        let (volley, is_asked) = (self.volley_due(seat), self.rematch == Some(other));
        MatchView {
            phase,
            turn: round.turn(seat),
            your_turn: volley > 0,
            your_log: log(shots(seat)),
            their_log: if sees_own_waters { log(shots(other)) } else { Vec::new() },
            your_layout: layout(seat).filter(|_| sees_own_waters),
            their_layout: layout(other).filter(|_| is_over),
            revision: self.revision(seat),
            rules: round.rules().to_string(),
            duel: self.is_duel(),
            round: round.number,
            your_name: self.name(seat).cloned().unwrap_or_default(),
            their_name: self.name(other).cloned(),
            volley,
            missed: log(&self.missed(seat)),
            awaits_you: volley > 0 || is_asked || self.is_to_place(seat),
            result: self.result(seat),
            resigned: round.resigned.is_some(),
            score: self.score(seat),
            rematch: RematchAsked { you: self.rematch == Some(seat), them: is_asked },
            title: self.title(seat),
            status: self.status(seat),
            screen: None,
        }
    }

    fn name(&self, seat: Seat) -> Option<&Name> {
        if seat == Seat::Host { Some(&self.host) } else { self.guest.as_ref() }
    }

    /// The seat's name, or a stand-in.
    pub(super) fn called(&self, seat: Seat) -> Message {
        player(self.name(seat).unwrap_or(&Name::default()), seat as usize + 1)
    }

    pub(super) fn volley_due(&self, seat: Seat) -> usize {
        let game = self.round.game_of(seat).filter(|_| self.phase() == MatchPhase::Playing);
        let to_move = game.filter(|&(game, side)| game.to_move() == Some(side));
        to_move.map_or(0, |(game, _)| game.volley_size())
    }

    fn is_to_place(&self, seat: Seat) -> bool {
        self.phase() == MatchPhase::Placing && self.round.layout_of(seat).is_none()
    }

    fn missed(&self, seat: Seat) -> Vec<Shot> {
        let Some((game, side)) = self.round.game_of(seat) else { return Vec::new() };
        let since = game.turns().rsplit(|turn| turn.side == side).next().unwrap_or_default();
        since.iter().flat_map(|turn| turn.shots.clone()).collect()
    }

    pub(super) fn result(&self, seat: Seat) -> Option<MatchResult> {
        self.round.verdict().map(|verdict| match verdict {
            _ if self.guest.is_none() => MatchResult::CalledOff,
            Verdict::WonBy(winner) if winner == seat => MatchResult::Won,
            Verdict::WonBy(_) => MatchResult::Lost,
            Verdict::Drawn => MatchResult::Drawn,
        })
    }

    pub(super) fn score(&self, seat: Seat) -> MatchScore {
        let tally = self.tally();
        let [you, them] = [seat, seat.other()].map(|seat| tally.wins[seat as usize]);
        MatchScore { you, them, drawn: tally.draws }
    }

    pub(super) fn title(&self, seat: Seat) -> Message {
        let (is_duel, rules) = (self.is_duel(), rules::title(&self.rules));
        match self.guest {
            Some(_) => Say::Title { is_duel, name: self.called(seat.other()), rules }.into(),
            None => Say::OpenTitle { is_duel, rules }.into(),
        }
    }

    pub(super) fn status(&self, seat: Seat) -> Message {
        let (round, name) = (&self.round, self.called(seat.other()));
        let status = match (self.result(seat), self.rematch) {
            (Some(result), None) => return self.headline(seat, result),
            (_, Some(asker)) if asker == seat => Say::AwaitsRematch { name },
            (_, Some(_)) => Say::TheyWantRematch { name },
            _ if self.awaits_guest() => Say::AwaitsGuest,
            _ if self.is_to_place(seat) => Say::PlaceYours,
            _ if matches!(round.play, Play::Placing(_)) => Say::AwaitsFleet { name },
            _ if round.has_sunk_fleet(seat) => {
                Say::YouHaveFinished { name, shots: round.shots_of(seat) }
            }
            _ if round.has_sunk_fleet(seat.other()) => Say::TheyHaveFinished { name },
            _ if self.volley_due(seat) > 0 => Say::YourTurn,
            _ => Say::TheirTurn { name },
        };
        status.into()
    }

    pub(super) fn headline(&self, seat: Seat, result: MatchResult) -> Message {
        let [yours, theirs] = [seat, seat.other()].map(|seat| self.round.shots_of(seat));
        let (name, is_resigned) = (self.called(seat.other()), self.round.resigned.is_some());
        let headline = match result {
            MatchResult::CalledOff => Say::CalledOff,
            MatchResult::Drawn => Say::Drawn { shots: yours },
            MatchResult::Won if is_resigned => Say::TheyResigned { name },
            MatchResult::Lost if is_resigned => Say::YouResigned,
            MatchResult::Won if self.is_duel() => Say::DuelWon { yours, theirs },
            MatchResult::Lost if self.is_duel() => Say::DuelLost { name, yours, theirs },
            MatchResult::Won => Say::Won { shots: yours },
            MatchResult::Lost => Say::Lost { name, shots: theirs },
        };
        headline.into()
    }
}
