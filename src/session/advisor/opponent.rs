//! Who the advisor's opponent is, and what their finished games teach.

use super::Advisor;
use crate::habits::{Habits, PastGame, Profile};
use crate::session::{Lesson, opponent_title};

impl Advisor {
    /// The name of the opponent's habits: a built-in one, or a friend's.
    pub fn opponent(&self) -> &str {
        self.opponent.as_deref().unwrap_or(Habits::UNIFORM)
    }

    /// Whether anyone has said who the opponent is.
    pub fn has_opponent(&self) -> bool {
        self.opponent.is_some()
    }

    /// The opponent's name, if they have a profile, or will have.
    pub fn friend(&self) -> Option<&str> {
        self.opponent.as_deref().filter(|name| Habits::built_in(name).is_none())
    }

    /// What the last command has to add to, or take from, the friend's profile.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub(super) fn face(&mut self, name: &str) -> Result<String, String> {
        let name = match Habits::built_in(name) {
            Some(Habits::Uniform) => Habits::UNIFORM.to_owned(),
            Some(_) => Habits::PEOPLE.to_owned(),
            None => Profile::named(name).map_err(|cause| cause.to_string())?.name().to_owned(),
        };
        let earlier = self.friend().map(opponent_title);
        self.opponent = Some(name);
        let more = match (self.finished_game(), earlier, self.friend()) {
            (Some(_), Some(earlier), _) => format!(" This finished game stays with {earlier}."),
            (Some(_), None, Some(_)) => " This finished game is added to theirs.".into(),
            (None, _, Some(_)) => " Their finished games are remembered.".into(),
            (_, _, None) => String::new(),
        };
        Ok(format!("Opponent: {}.{more}", opponent_title(self.opponent())))
    }

    /// A game is learnt when an entry ends it, or when a friend is first named for it, and is
    /// unlearnt if its entries are then changed. Turning to another friend gives them nothing, and
    /// nor does a game that is loaded, which may be anyone's.
    pub(super) fn lesson_since(&self, old: &Self, is_load: bool) -> Option<Lesson> {
        let name = self.friend()?;
        let unless_known = |game| Lesson::of(name, vec![game]);
        if old.friend().is_none() {
            return self.finished_game().map(unless_known);
        }
        if is_load || old.position == self.position || !self.is_edit_of(old) {
            return None;
        }
        let has_new_rules = old.rules() != self.rules();
        match (self.finished_game(), old.finished_game()) {
            (None, None) => None,
            // New rules are more often those of the next game than a correction of this one.
            (game, None) | (game @ None, _) if has_new_rules => game.map(unless_known),
            (game, mistaken) => {
                Some(Lesson { mistaken, are_new: true, ..Lesson::of(name, Vec::from_iter(game)) })
            }
        }
    }

    /// Whether at most one cell has come and one has gone, unlike when the board is replaced.
    fn is_edit_of(&self, old: &Self) -> bool {
        let only_in = |one: &Self, other: &Self| {
            one.position.entries.iter().filter(|it| other.index_of(it.shot.cell).is_none()).count()
        };
        only_in(self, old) <= 1 && only_in(old, self) <= 1
    }

    fn finished_game(&self) -> Option<PastGame> {
        PastGame::of_position(&self.position.assume_true().ok()?).ok()
    }
}
