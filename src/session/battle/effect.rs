//! What a command leaves for the front end to do.

use super::Battle;
use crate::game::{Finish, Level, Mode, Save, Side};
use crate::rules::Preset;
use crate::session::{Lesson, Outcome};

/// Each comes once, from the command that caused it. Opening a game has none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BattleEffect {
    /// Store [`Battle::save`], which has changed.
    Save,
    /// Give this to [`Results::record`](crate::session::Results::record).
    Record(Outcome),
    /// Teach this to the player's profile.
    Learn(Lesson),
}

impl Battle {
    /// What follows from the change since `before`. Only a game's first ending counts, so taking
    /// the last shot back and firing it again earns nothing. A stage is the exception, since a win
    /// with help must open the next one.
    pub(super) fn settle(&mut self, before: &Save) -> Vec<BattleEffect> {
        let mut effects = Vec::new();
        if self.save != *before {
            effects.push(BattleEffect::Save);
        }
        if self.save.finish.is_none() && self.is_over() {
            self.save.finish = Some(Finish::Here);
            effects.extend(self.outcome().map(BattleEffect::Record));
            effects.extend(self.lesson().map(BattleEffect::Learn));
        } else if before.game.winner().is_none()
            && let Some(cleared @ Outcome::Cleared { .. }) = self.outcome()
        {
            effects.push(BattleEffect::Record(cleared));
        } else if self.save.finish.is_none() && try_of(&self.save) != try_of(before) {
            effects.extend(try_of(&self.save).map(BattleEffect::Record));
        }
        effects
    }

    /// What the record keeps of a game that the player has won here.
    pub(in crate::session) fn outcome(&self) -> Option<Outcome> {
        let Save { setup, game, helped, finish, is_on_time, .. } = self.save();
        if game.winner() != Some(Side::First) || *finish != Some(Finish::Here) {
            return None;
        }
        let (shots, helped) = (game.shots_of(Side::First).len(), *helped);
        if let Some(puzzle) = setup.puzzle() {
            let begun_on_time = *is_on_time;
            return Some(Outcome::Solved { puzzle: puzzle.id, shots, helped, begun_on_time });
        }
        if let Some(stage) = setup.stage() {
            return Some(Outcome::Cleared { stage, stars: stage.stars(shots, helped) });
        }
        let Mode::Computer(computer) = setup.mode else { return None };
        let (level, preset) = (Level::of(computer)?, Preset::of(&setup.rules.without_islands())?);
        // More islands make a shorter game.
        let is_usual = setup.rules.islands().len() == level.islands(&setup.rules);
        (is_usual && !helped).then_some(Outcome::Won { level, preset, shots })
    }
}

/// A try at a puzzle, once it has told the player something.
fn try_of(save: &Save) -> Option<Outcome> {
    let puzzle = save.setup.puzzle().filter(|_| save.helped || !save.game.turns().is_empty())?;
    Some(Outcome::Tried { puzzle: puzzle.id, helped: save.helped })
}
