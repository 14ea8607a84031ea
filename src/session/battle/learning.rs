//! The computer that learns its player's habits: what it takes into a game, and what from it.

use super::Battle;
use crate::game::{Memory, Mode, Name, Side};
use crate::habits::{Habits, PastGame, Profile};
use crate::inference::Prior;
use crate::message::{Message, messages};
use crate::players::{Defender, Placer, Strategy};
use crate::position::Position;
use crate::session::Lesson;
use crate::session::lesson::{cells_shot, game_of};

messages! {
    enum LearningMessage in studied {
        Yours { games: usize, will_learn: bool },
        Theirs { games: usize, name: String, will_learn: bool },
        Shots { studied: Message, games: usize },
    }
}

impl Battle {
    /// Whether the computer studies the player's layout and shots once the game is over.
    pub fn learns(&self) -> bool {
        self.setup().shooter(Side::Second) == Some(Strategy::Learner) || self.hides()
    }

    /// Whether the computer places its fleet by where the player has shot before.
    fn hides(&self) -> bool {
        let Mode::Computer(computer) = self.setup().mode else { return false };
        (computer.defender, computer.placer) == (Defender::Fair, Placer::Learner)
            && !computer.bots.defender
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
        let has_use = self.setup().shooter(Side::Second).is_some() || self.hides();
        if has_use && self.game().turns().is_empty() && self.save.memory.is_none() {
            let hid_from = habits.profile().and_then(|profile| self.hide_from(profile));
            self.save.memory = Some(Memory { profile, layouts, hid_from });
        }
    }

    /// Lays out the computer's fleet afresh, and gives the number of games that it went by.
    fn hide_from(&mut self, profile: &Profile) -> Option<usize> {
        let (rules, seed) = (self.setup().rules, self.setup().seed_for("defender"));
        let layout = self.hides().then(|| profile.hide(&rules, seed))??.ok()?;
        self.save.game.place(Side::Second, &layout).ok()?;
        Some(profile.their_shots(&rules).len())
    }

    /// What a finished game teaches the computer.
    pub(super) fn lesson(&self) -> Option<Lesson> {
        let name = self.profile_name()?;
        let shots_alone = || {
            let no_fleet = Position::empty(self.setup().rules);
            PastGame::of_both_sides(&no_fleet, cells_shot(&self.save, Side::First)).ok()
        };
        Some(Lesson::of(name, vec![game_of(name, &self.save).ok().or_else(shots_alone)?]))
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
        let studied = Message::from(note);
        self.learns().then(|| match self.save.memory.as_ref().and_then(|it| it.hid_from) {
            Some(games) => LearningMessage::Shots { studied, games }.into(),
            None => studied,
        })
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
