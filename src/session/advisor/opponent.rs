//! Who the advisor's opponent is, and what their finished games teach.

use super::{Advisor, AdvisorCommand};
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

    /// A game is learnt when it ends, or when a friend is first named for it, and is unlearnt if
    /// its entries are then changed. Turning to another friend gives them nothing.
    pub(super) fn lesson_since(&self, old: &Self, command: &AdvisorCommand) -> Option<Lesson> {
        use AdvisorCommand::{Answer, Enter, Load, Mend, Restart};
        let (name, game) = (self.friend()?, self.finished_game());
        let mistaken = match old.friend() {
            Some(_) if old.position == self.position => return None,
            Some(_) if !matches!(command, Restart(_) | Load(_)) => old.finished_game(),
            _ => None,
        };
        // A game that is loaded, or that an undo brings back, may have been learnt before.
        let are_new = mistaken.is_some() || matches!(command, Answer { .. } | Enter(_) | Mend(_));
        (game.is_some() || mistaken.is_some()).then(|| Lesson {
            mistaken,
            are_new,
            ..Lesson::of(name, Vec::from_iter(game))
        })
    }

    fn finished_game(&self) -> Option<PastGame> {
        PastGame::of_evidence(&self.position.agreed_evidence().ok()?).ok()
    }
}
