//! What a game adds to a friend's profile: the answers, finished or not, and the friend's own shots.

use std::borrow::Cow;

use serde::Serialize;

use super::Advisor;
use super::words::{AdviceMessage, AdvisorError, Notice};
use crate::habits::{Habits, PastGame, Profile};
use crate::message::{Message, messages};
use crate::position::Position;
use crate::rules::{Cell, CellSet, FireError};
use crate::session::{BoardView, Lesson, opponent_title};

messages! {
    enum FriendMessage in friend {
        Fired { cell: Cell, number: usize },
        Unfired { cell: Cell },
        Shots { count: usize },
        OfferUnfinished { friend: Message },
        OfferAgain { friend: Message },
    }
}

/// The friend's shots at the person's own fleet.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TheirShotsView {
    pub title: Message,
    /// An empty board, on which to show them.
    pub board: BoardView,
    /// Oldest first.
    pub cells: Vec<Cell>,
    /// The offer of [`AddGame`](super::AdvisorCommand::AddGame), for a game that is not finished or
    /// has changed since it was added.
    pub offer: Option<Message>,
}

impl Advisor {
    /// Takes the cell as the friend's next shot, or takes it back if it is one already.
    pub(super) fn toggle_their_shot(&mut self, cell: Cell) -> Result<(), Message> {
        self.friend().ok_or(AdvisorError::NoFriend)?;
        let (size, mut cells) = (self.rules().size(), self.their_shots());
        if !size.contains(cell) {
            return Err(FireError::OffBoard(cell, size).into());
        }
        let notice = if cells.contains(&cell) {
            cells.retain(|&other| other != cell);
            FriendMessage::Unfired { cell }
        } else {
            cells.push(cell);
            FriendMessage::Fired { cell, number: cells.len() }
        };
        self.sheet.their_shots = cells;
        self.notices.push(self.lettered(notice));
        Ok(())
    }

    /// Asking again for the same game and friend adds it only if it has been removed since. A game
    /// that has gone on, or been corrected, takes the place of what was added before.
    pub(super) fn add_game(&mut self) -> Result<Lesson, Message> {
        let name = self.friend().ok_or(AdvisorError::NoFriend)?.to_owned();
        let game = self.past_game()?;
        let are_new = self.added() != Some(&game);
        let replaces = self.added().filter(|earlier| are_new && is_same_game(earlier, &game));
        let replaces = replaces.cloned().map(Box::new);
        self.labels.added = Some((Profile::key_of(&name), game.clone()));
        self.say(Notice::GameAdded { friend: opponent_title(&name) });
        Ok(Lesson { name, games: vec![game], are_new, replaces })
    }

    /// The offer to add a finished game. It is advice, so it must not depend on the friend's shots.
    pub(super) fn offer(&self, habits: &Habits) -> Option<Message> {
        let (name, game) = (self.friend()?, PastGame::of_log(self.log()).ok()?);
        let is_there = habits.profile().is_some_and(|profile| profile.has(&game));
        let added = self.added().map(|it| it.clone().with_their_shots(Vec::new()));
        let is_added = is_there && added == Some(game);
        (!is_added).then(|| AdviceMessage::OfferGame { friend: opponent_title(name) }.into())
    }

    /// The habits without this board's own unfinished game, which would only confirm a guess at it.
    pub(super) fn earlier_habits<'a>(&self, habits: &'a Habits) -> Cow<'a, Habits> {
        let unfinished = self.added().filter(|game| game.layout().is_none());
        let (Some(game), Some(profile)) = (unfinished, habits.profile()) else {
            return Cow::Borrowed(habits);
        };
        let mut profile = profile.clone();
        profile.take_back(game);
        Cow::Owned(Habits::Learnt(profile))
    }

    /// `None` unless the opponent is a friend.
    pub(super) fn their_shots_view(&self) -> Option<TheirShotsView> {
        let (friend, cells) = (opponent_title(self.friend()?), self.their_shots());
        let offer = self.past_game().ok().and_then(|game| match (self.added(), game.layout()) {
            (None, None) => Some(FriendMessage::OfferUnfinished { friend }),
            (None, Some(_)) => None,
            // Other changes to a finished game bring back the advice's own offer.
            (Some(added), Some(_)) if added.our_shots() != game.our_shots() => None,
            (Some(added), _) => (*added != game).then_some(FriendMessage::OfferAgain { friend }),
        });
        Some(TheirShotsView {
            title: FriendMessage::Shots { count: cells.len() }.into(),
            board: BoardView::hidden(
                &Position::empty(self.rules().without_islands()),
                self.lettering(),
            ),
            cells,
            offer: offer.map(Message::from),
        })
    }

    fn past_game(&self) -> Result<PastGame, Message> {
        let position = self.log().assume_true().map_err(|_| AdvisorError::Impossible)?;
        Ok(PastGame::of_both_sides(&position, self.their_shots())?)
    }

    /// This board's game as it was added to this friend's profile, if it was.
    fn added(&self) -> Option<&PastGame> {
        let (key, game) = self.labels.added.as_ref()?;
        (*key == Profile::key_of(self.friend()?)).then_some(game)
    }

    /// The board may have shrunk since they were entered.
    fn their_shots(&self) -> Vec<Cell> {
        let (size, mut seen) = (self.rules().size(), CellSet::default());
        let cells = self.sheet.their_shots.iter().copied();
        cells.filter(|&cell| size.contains(cell) && seen.insert(cell)).collect()
    }
}

/// A board can be undone to the start and used for another game, which must not cost the first.
fn is_same_game(earlier: &PastGame, later: &PastGame) -> bool {
    let mostly_agree = |old: &[Cell], new: &[Cell]| {
        let kept = old.windows(2).filter(|&pair| new.windows(2).any(|other| other == pair));
        2 * kept.count() >= old.len().saturating_sub(1)
    };
    mostly_agree(&earlier.our_shots(), &later.our_shots())
        && mostly_agree(earlier.their_shots(), later.their_shots())
}
