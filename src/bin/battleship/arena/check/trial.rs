//! The steps that the probes are made of.

use anyhow::ensure;
use evil_battleship::frontend::{Placer, Waters};
use evil_battleship::{Cell, Defender, Position, Rules, Strategy};

use crate::arena::TimeLimits;
use crate::arena::bot::{Bot, shots_in_turn};
use crate::arena::forfeit::{Reason, Side, Stop};
use crate::arena::referee::seed_for;
use crate::protocol::reply;

pub type Outcome = Result<(), Stop>;

/// A bot that has not started yet, and what to try it on.
pub struct Trial {
    pub bot: Bot,
    pub rules: Rules,
    pub seed: u64,
    pub limits: TimeLimits,
}

impl Trial {
    /// Begins a game with the bot as shooter, and gives the fleet that it is to sink.
    pub fn begin_shooting(&mut self, game: u64, defender: Defender) -> Result<Waters, Stop> {
        self.bot.begin(self.rules, seed_for(Side::Shooter, self.seed, game))?;
        let seed = seed_for(Side::Defender, self.seed, game);
        Ok(Waters::new(self.rules, defender, Placer::Uniform, seed)?)
    }

    /// The bot's next turn.
    pub fn shoot(&mut self, position: &Position) -> Result<Vec<Cell>, Stop> {
        self.bot.shoot(position, shots_in_turn(position))
    }

    /// Fires at the cells, and tells the bot the results.
    pub fn report(&mut self, fleet: &mut Waters, cells: &[Cell]) -> Outcome {
        fleet.fire_volley(cells)?.into_iter().try_for_each(|shot| self.bot.tell(shot))
    }

    pub fn sink(&mut self, fleet: &mut Waters) -> Outcome {
        while !fleet.position().is_over() {
            let cells = self.shoot(fleet.position())?;
            self.report(fleet, &cells)?;
        }
        Ok(())
    }

    /// Plays a game with the bot as defender, and calls `after_turn` after each reply to `fire`.
    pub fn defend(
        &mut self,
        game: u64,
        mut after_turn: impl FnMut(&mut Self, &Position) -> Outcome,
    ) -> Result<Position, Stop> {
        self.bot.begin(self.rules, seed_for(Side::Defender, self.seed, game))?;
        let mut position = Position::empty(self.rules);
        let shooter = if game.is_multiple_of(2) { Strategy::Hunt } else { Strategy::Random };
        let seed = seed_for(Side::Shooter, self.seed, game);
        loop {
            let cells = shooter.choose_volley(&position, shots_in_turn(&position), seed);
            if cells.is_empty() {
                return Ok(position);
            }
            for shot in self.bot.fire(&cells, &position)? {
                self.bot.hold_to(shot, &mut position)?;
            }
            after_turn(self, &position)?;
        }
    }

    pub fn expect_refusal(&mut self, request: impl ToString, why: &str) -> Outcome {
        self.bot.expect(request, |line| {
            ensure!(reply::is_error(line), "expected `error MESSAGE`, since {why}");
            Ok(())
        })
    }

    pub fn expect_exit(&mut self) -> Outcome {
        let limit = self.limits.reply;
        match self.bot.process()?.child.exit_status(limit) {
            Some(status) if status.success() => Ok(()),
            Some(status) => {
                Err(self.bot.forfeit(Reason::Crash, &format!("it ended with {status}")))
            }
            None => Err(self
                .bot
                .forfeit(Reason::Timeout, &format!("it was still running after {limit:?}"))),
        }
    }
}
