//! Players from outside the library, which a front end runs in the computer's place.

use super::Battle;
use super::view::BattleMessage;
use crate::game::{Game, Side};
use crate::message::Message;
use crate::position::Position;
use crate::rules::{Cell, Layout};

/// The bots at hand. Each method gives `None` if there is no such bot, or else says what went wrong.
pub trait Outside {
    /// So many cells to fire at.
    fn shoot(&mut self, target: &Position, shots: usize, seed: u64) -> Reply<Vec<Cell>>;

    /// The layout from which the second side answers this volley.
    fn defend(&mut self, game: &Game, volley: &[Cell], seed: u64) -> Reply<Layout>;
}

type Reply<T> = Option<Result<T, String>>;

/// No bots at all.
impl Outside for () {
    fn shoot(&mut self, _: &Position, _: usize, _: u64) -> Reply<Vec<Cell>> {
        None
    }

    fn defend(&mut self, _: &Game, _: &[Cell], _: u64) -> Reply<Layout> {
        None
    }
}

impl Battle {
    /// The computer's volley, if a bot has that part and is at hand.
    pub(super) fn bots_volley(
        &self,
        outside: &mut dyn Outside,
    ) -> Result<Option<Vec<Cell>>, Message> {
        let target = self.game().view(Side::Second).target.filter(|_| self.setup().bots().shooter);
        let (shots, seed) = (self.game().volley_size(), self.bots_seed("shooter"));
        target.and_then(|it| outside.shoot(it, shots, seed)).transpose().map_err(Message::verbatim)
    }

    /// The layout that answers the player's volley, if a bot is at hand.
    pub(super) fn bots_witness(
        &self,
        volley: &[Cell],
        outside: &mut dyn Outside,
    ) -> Result<Option<Layout>, Message> {
        let witness = outside.defend(self.game(), volley, self.bots_seed("defender"));
        witness.transpose().map_err(Message::verbatim)
    }

    pub(super) fn note_stand_in(&mut self, stood_in: bool) {
        if stood_in {
            self.notice = Some(BattleMessage::StoodIn.into());
        }
    }

    /// It has 32 bits, which any language's generator will take.
    fn bots_seed(&self, part: &str) -> u64 {
        self.setup().seed_for(part) >> 32
    }
}
