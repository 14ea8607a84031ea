//! The computer that learns its player's habits: what it takes into a game, and what from it.

use super::Battle;
use crate::game::{Memory, Name, Side};
use crate::habits::{Habits, Profile};
use crate::inference::Prior;
use crate::message::{Message, messages};
use crate::players::Strategy;
use crate::session::Lesson;
use crate::session::lesson::game_of;

messages! {
    enum LearningMessage in studied {
        Yours { games: usize, will_learn: bool },
        Theirs { games: usize, name: String, will_learn: bool },
    }
}

impl Battle {
    /// Whether the computer studies the player's layout once the game is over.
    pub fn learns(&self) -> bool {
        self.setup().shooter(Side::Second) == Some(Strategy::Learner)
    }

    /// Tells the computer the player's habits, unless the game has begun. If it `may_add`, a learner
    /// adds this game to their profile.
    pub fn recall(&mut self, habits: &Habits, may_add: bool) {
        let (profile, layouts) = match habits {
            Habits::Uniform => (None, None),
            Habits::People => (None, Some(Vec::new())),
            Habits::Learnt(profile) => {
                let name = may_add.then(|| profile.name().to_owned());
                (name, Some(profile.layouts(&self.setup().rules)))
            }
        };
        if self.game().turns().is_empty() && self.setup().shooter(Side::Second).is_some() {
            self.save.memory.get_or_insert(Memory { profile, layouts });
        }
    }

    /// What a finished game teaches the computer.
    pub(super) fn lesson(&self) -> Option<Lesson> {
        let name = self.profile_name()?;
        Some(Lesson::of(name, vec![game_of(name, &self.save).ok()?]))
    }

    /// What the computer knows and will learn, if it learns, for the start of a game.
    pub fn learning_note(&self) -> Option<Message> {
        let layouts = self.save.memory.as_ref().and_then(|memory| memory.layouts.as_ref());
        let (games, will_learn) = (layouts.map_or(0, Vec::len), self.profile_name().is_some());
        let note = match self.profile_name() {
            Some(name) if Profile::key_of(name) != Profile::PLAYER => {
                let name = Name::from(name.to_owned()).to_string();
                LearningMessage::Theirs { games, name, will_learn }
            }
            _ => LearningMessage::Yours { games, will_learn },
        };
        self.learns().then(|| note.into())
    }

    pub(super) fn prior_for(&self, shooter: Strategy) -> Prior {
        let rules = &self.setup().rules;
        self.save.memory.as_ref().map_or_else(|| shooter.usual_prior(rules), |it| it.prior(rules))
    }

    /// The name of the profile that this game joins.
    fn profile_name(&self) -> Option<&str> {
        let memory = self.save.memory.as_ref();
        memory.map_or(Some(Profile::PLAYER), |it| it.profile.as_deref()).filter(|_| self.learns())
    }
}
