//! The computer that learns its player's habits: what it takes into a game, and what from it.

use super::Battle;
use crate::game::{Memory, Side};
use crate::habits::{Habits, Profile};
use crate::inference::Prior;
use crate::players::Strategy;
use crate::session::profiles::game_of;
use crate::session::wording::counted;
use crate::session::{Lesson, opponent_title};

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

    /// What a finished game teaches the computer. Applying it again changes nothing.
    pub fn lesson(&self) -> Option<Lesson> {
        let name = self.profile_name()?;
        Some(Lesson::of(name, vec![game_of(name, &self.save).ok()?]))
    }

    /// What the computer knows and will learn, if it learns, for the start of a game.
    pub fn learning_note(&self) -> Option<String> {
        let layouts = self.save.memory.as_ref().and_then(|memory| memory.layouts.as_ref());
        let whose = match self.profile_name() {
            Some(name) if Profile::key_of(name) != Profile::PLAYER => {
                format!("{}'s", opponent_title(name))
            }
            _ => "yours".to_owned(),
        };
        let known = match layouts.map_or(0, Vec::len) {
            0 => format!("The computer starts with no game of {whose} to learn from"),
            games => format!("The computer has studied {} of {whose}", counted(games, "game")),
        };
        let after = if self.profile_name().is_some() {
            ", and will study this one once it ends"
        } else {
            ""
        };
        self.learns().then(|| format!("{known}{after}."))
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
