//! Whatever chooses shots.

use super::Strategy;
use crate::error::Error;
use crate::inference::Prior;
use crate::position::Position;
use crate::rules::Cell;

/// Chooses the shots of one side of a [`Game`](crate::Game). Each built-in [`Strategy`] is one.
///
/// ```
/// use evil_battleship::{Cell, Defender, Error, Game, Position, Shooter};
///
/// /// Fires at the cells that are likeliest to hold a ship.
/// struct Likeliest;
///
/// impl Shooter for Likeliest {
///     fn aim(&mut self, position: &Position, shots: usize, _seed: u64) -> Result<Vec<Cell>, Error> {
///         Ok(position.odds()?.ranked().iter().take(shots).map(|&(cell, _)| cell).collect())
///     }
/// }
///
/// let mut game = Game::solo("size=1x5 fleet=P2".parse()?, Defender::Evil, 0)?;
/// while game.to_move().is_some() {
///     game.play(&mut Likeliest)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Shooter {
    /// Names so many different cells that are still open: one, except under Salvo.
    ///
    /// A game gives a side the same seed at every turn. Draw all chance from it, and the game will
    /// repeat.
    fn aim(&mut self, position: &Position, shots: usize, seed: u64) -> Result<Vec<Cell>, Error>;
}

impl Shooter for Strategy {
    /// Names fewer cells if fewer are left, and none once the fleet has sunk.
    fn aim(&mut self, position: &Position, shots: usize, seed: u64) -> Result<Vec<Cell>, Error> {
        Ok(self.choose_volley(position, shots, seed))
    }
}

impl Shooter for Prior {
    /// Shoots as [`Strategy::Learner`] does once it has learnt this.
    fn aim(&mut self, position: &Position, shots: usize, seed: u64) -> Result<Vec<Cell>, Error> {
        let prior = self.check(position.rules())?;
        Ok(Strategy::Learner.choose_volley_given(position, prior, shots, seed))
    }
}
