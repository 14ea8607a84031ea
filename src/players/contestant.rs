//! A whole built-in player, who meets the same opponent in game after game.

use super::{Defender, Placer, Strategy, Waters};
use crate::habits::{Habits, PastGame, Profile};
use crate::inference::{NoLayout, Prior};
use crate::position::Position;
use crate::rules::{Rules, Shot};

/// A shooter and a defender, with all that they know of one opponent.
#[derive(Debug, Clone)]
pub struct Contestant {
    pub shooter: Strategy,
    pub defender: Defender,
    pub placer: Placer,
    /// What the shooter was told to assume.
    assumed: Habits,
    /// The games that it was told of, and then those that it has played.
    profile: Profile,
}

impl Contestant {
    pub fn new(shooter: Strategy, defender: Defender, placer: Placer) -> Self {
        let (assumed, profile) = (shooter.usual_habits(), Profile::default());
        Self { shooter, defender, placer, assumed, profile }
    }

    /// Starts again from these habits.
    pub fn face(&mut self, habits: Habits) {
        self.profile = habits.profile().cloned().unwrap_or_default();
        self.assumed = habits;
    }

    /// Whether it plays differently for what it has seen.
    pub fn learns(&self) -> bool {
        self.shooter == Strategy::Learner || self.placer == Placer::Learner
    }

    /// What the shooter expects of the opponent's next fleet.
    pub fn prior(&self, rules: &Rules) -> Prior {
        if self.shooter == Strategy::Learner && !self.profile.games().is_empty() {
            return self.profile.prior(rules);
        }
        self.assumed.prior(rules)
    }

    /// Its own next fleet.
    pub fn waters(&self, rules: Rules, seed: u64) -> Result<Waters, NoLayout> {
        let hides = (self.defender, self.placer) == (Defender::Fair, Placer::Learner);
        match hides.then(|| self.profile.hide(&rules, seed)).flatten() {
            Some(layout) => Ok(Waters::fixed(rules, layout?)),
            None => Waters::new(rules, self.defender, self.placer, seed),
        }
    }

    /// What it would keep of a game, finished or not, from its own shots and those at its fleet.
    pub fn lesson(&self, target: &Position, their_shots: &[Shot]) -> Option<PastGame> {
        let cells = their_shots.iter().map(|shot| shot.cell).collect();
        self.learns().then(|| PastGame::of_both_sides(target, cells).ok())?
    }

    /// Keeps that for the games to come.
    pub fn learn(&mut self, target: &Position, their_shots: &[Shot]) {
        if let Some(game) = self.lesson(target, their_shots) {
            self.profile.add_played(game);
        }
    }
}
