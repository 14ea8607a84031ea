//! A game between any two players.

use super::{Error, Position, Shooter};
use crate::game::{self, Side};
use crate::inference::NoLayout;
use crate::players::{Defender, FireError, Placer, Waters};
use crate::random::Random;
use crate::rules::{Answer, Cell, Layout, Rules};

/// Two sides that fire at each other in turn. Each side's fleet is in the hands of a [`Defender`],
/// and its shots come from you or from any [`Shooter`].
///
/// ```
/// use evil_battleship::{Defender, Game, Rules, Side, Strategy};
///
/// let mut game = Game::new(Rules::default(), [Defender::Fair, Defender::Evil], 7)?;
/// while let Some(side) = game.to_move() {
///     game.play(&mut if side == Side::First { Strategy::Random } else { Strategy::Density })?;
/// }
/// assert_eq!(game.winner(), Some(Side::Second));
/// println!("{}", game.position(Side::Second));
/// # Ok::<(), evil_battleship::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    game: game::Game,
    seed: u64,
}

impl Game {
    /// A game in which these defenders have the first side's fleet and the second's. The seed
    /// decides all chance.
    pub fn new(rules: Rules, [first, second]: [Defender; 2], seed: u64) -> Result<Self, Error> {
        Self::start(rules, Some(first), second, seed)
    }

    /// A game with no return fire: the first side shoots, and has no fleet.
    pub fn solo(rules: Rules, defender: Defender, seed: u64) -> Result<Self, Error> {
        Self::start(rules, None, defender, seed)
    }

    /// Lays out a side's fleet, before the first shot. Only [`Defender::Fair`] leaves it there.
    pub fn place(&mut self, side: Side, layout: &Layout) -> Result<(), Error> {
        let layout = Layout::new(self.rules(), layout.ships())?;
        self.game.lay_out(side, layout).ok_or(Error::CannotPlace)
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.game.to_move()
    }

    /// The side that has sunk the other's fleet.
    pub fn winner(&self) -> Option<Side> {
        self.game.winner()
    }

    /// How many cells the side to move must name: one except under Salvo, and none after the end.
    pub fn volley_size(&self) -> usize {
        self.game.volley_size()
    }

    /// Fires at these cells for the side to move. The answers stop at the shot that sinks the fleet.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<(Cell, Answer)>, Error> {
        let turn = self.game.play(cells).map_err(Error::of_volley)?;
        Ok(turn.shots.iter().map(|&shot| shot.into()).collect())
    }

    /// Lets a shooter take the turn of the side to move, knowing only that side's position.
    pub fn play(&mut self, shooter: &mut dyn Shooter) -> Result<Vec<(Cell, Answer)>, Error> {
        let side = self.to_move().ok_or(FireError::GameOver)?;
        self.fire(&shooter.aim(
            &self.position(side),
            self.volley_size(),
            self.shooter_seed(side),
        )?)
    }

    /// A side's shots, and the answers that it was given.
    pub fn position(&self, side: Side) -> Position {
        Position::of_side(&self.game, side)
    }

    /// Where a side's own ships lie now, if it has any. This is secret from the other side.
    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.game.waters(side).map(Waters::witness)
    }

    /// The seed that [`Game::play`] gives a side's shooter.
    #[doc(hidden)]
    pub fn shooter_seed(&self, side: Side) -> u64 {
        seed_for(self.seed, "shooter", side)
    }

    fn start(
        rules: Rules,
        first: Option<Defender>,
        second: Defender,
        seed: u64,
    ) -> Result<Self, Error> {
        let waters = |defender, side| {
            let seed = seed_for(seed, "defender", side);
            Waters::new(rules, defender, Placer::default(), seed).map_err(|cause| match cause {
                NoLayout::Impossible => Error::NoRoom(Box::new(rules)),
                NoLayout::Undecided => Error::Undecided,
            })
        };
        let first = first.map(|defender| waters(defender, Side::First)).transpose()?;
        Ok(Self { game: game::Game::new(first, waters(second, Side::Second)?, 0), seed })
    }
}

/// A seed for one player, which tells nothing about the others'.
fn seed_for(seed: u64, role: &str, side: Side) -> u64 {
    Random::new(seed, role, side as u64).bits()
}
