//! Bots as a person's opponent.
//!
//! A person can undo, resume and play again, and a bot can be restarted. So before each request a
//! bot is brought up to the game as it stands, from a `new` if need be.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use evil_battleship::frontend::{Battle, BattleCommand, BattleEffect, Message, Outside};
use evil_battleship::{Cell, Game, Layout, Position, Side as GameSide};

use super::bot::Bot;
use super::forfeit::{Reason, Side, Stop};
use super::{Program, TimeLimits, running};
use crate::failure::Failure;
use crate::text::joined;

/// The programs that the command line names. Its copies share them.
#[derive(Clone, Default)]
pub struct Guests(Arc<Mutex<Seats>>);

#[derive(Default)]
struct Seats {
    shooter: Option<GuestShooter>,
    defender: Option<Defender>,
    /// What went wrong with a bot in the last command.
    fault: Option<String>,
}

struct GuestShooter {
    bot: Bot,
    /// The seed of its game, and the results that it has been told.
    told: Option<(u64, Position)>,
}

struct Defender {
    bot: Bot,
    /// The seed of its game, and the answers that it has given.
    said: Option<(u64, Position)>,
}

impl Guests {
    /// Starts and greets the programs, so that a wrong command shows before any ship is placed.
    pub fn start(
        shooter: Option<&Program>,
        defender: Option<&Program>,
        limits: TimeLimits,
    ) -> Result<Self, Failure> {
        let start = |program, side| {
            let mut bot = Bot::new(program, side, limits);
            bot.process().map_err(|stop| Failure::bad_input(explain(stop)))?;
            Ok::<_, Failure>(bot)
        };
        let shooter = shooter.map(|it| start(it, Side::Shooter)).transpose()?;
        let defender = defender.map(|it| start(it, Side::Defender)).transpose()?;
        Ok(Self(Arc::new(Mutex::new(Seats {
            shooter: shooter.map(|bot| GuestShooter { bot, told: None }),
            defender: defender.map(|bot| Defender { bot, said: None }),
            fault: None,
        }))))
    }

    /// Gives the battle a command, with the bots at hand.
    pub fn apply(
        &self,
        battle: &mut Battle,
        command: BattleCommand,
    ) -> Result<Vec<BattleEffect>, Message> {
        let seats = &mut *self.seats();
        seats.fault = None;
        let effects = battle.apply_with(command, seats)?;
        if battle.is_over()
            && battle.setup().bots().shooter
            && let Some(shooter) = &mut seats.shooter
            && let Some((seed, _)) = shooter.told
            && let Some(target) = battle.game().view(GameSide::Second).target
        {
            // A bot that learns wants the last result, but the game no longer needs its reply.
            let _ = shooter.catch_up(target, seed);
        }
        Ok(effects)
    }

    /// What went wrong, if the last command was refused because of a bot.
    pub fn fault(&self) -> Option<String> {
        self.seats().fault.clone()
    }

    /// Ends the programs, without waiting for one that is still being asked for a move. Gives any
    /// [fault](Self::fault).
    pub fn dismiss(self) -> Option<String> {
        let seats = self.0.try_lock().map(|mut seats| std::mem::take(&mut *seats));
        let fault = seats.ok().and_then(|seats| seats.fault.clone());
        running::kill_all();
        fault
    }

    fn seats(&self) -> MutexGuard<'_, Seats> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Outside for Seats {
    fn shoot(
        &mut self,
        target: &Position,
        shots: usize,
        seed: u64,
    ) -> Option<Result<Vec<Cell>, String>> {
        let shooter = self.shooter.as_mut()?;
        let volley = shooter.catch_up(target, seed).and_then(|()| shooter.bot.shoot(target, shots));
        shooter.told.take_if(|_| volley.is_err());
        Some(volley.map_err(|stop| self.fault.insert(explain(stop)).clone()))
    }

    fn defend(
        &mut self,
        game: &Game,
        volley: &[Cell],
        seed: u64,
    ) -> Option<Result<Layout, String>> {
        let witness = self.defender.as_mut()?.answer(game, volley, seed);
        Some(witness.map_err(|stop| self.fault.insert(explain(stop)).clone()))
    }
}

impl GuestShooter {
    fn catch_up(&mut self, target: &Position, seed: u64) -> Result<(), Stop> {
        let leads_here = |(its_seed, told): &(u64, Position)| {
            (*its_seed, told.rules()) == (seed, target.rules())
                && target.history().starts_with(told.history())
        };
        let known = match self.told.take().filter(leads_here) {
            Some((_, told)) => told.history().len(),
            None => self.bot.begin(*target.rules(), seed).map(|()| 0)?,
        };
        target.history()[known..].iter().try_for_each(|&shot| self.bot.tell(shot))?;
        self.told = Some((seed, target.clone()));
        Ok(())
    }
}

impl Defender {
    fn answer(&mut self, game: &Game, volley: &[Cell], seed: u64) -> Result<Layout, Stop> {
        let is_here = |(its_seed, said): &(u64, Position)| {
            (*its_seed, said) == (seed, game.second().position())
        };
        let mut position = match self.said.take().filter(is_here) {
            Some((_, position)) => position,
            None => self.replay(game, seed)?,
        };
        for shot in self.bot.fire(volley, &position)? {
            self.bot.hold_to(shot, &mut position)?;
        }
        let witness = self.bot.reveal(&position)?;
        self.said = Some((seed, position));
        Ok(witness)
    }

    /// The protocol cannot tell a defender what it has said, so it must say the same again.
    fn replay(&mut self, game: &Game, seed: u64) -> Result<Position, Stop> {
        self.bot.begin(*game.rules(), seed)?;
        let mut position = Position::empty(*game.rules());
        for turn in game.turns_of(GameSide::First) {
            let cells: Vec<Cell> = turn.shots.iter().map(|shot| shot.cell).collect();
            let again = self.bot.fire(&cells, &position)?;
            if again != turn.shots {
                let (before, now) = (joined(&turn.shots, "; "), joined(&again, "; "));
                let detail = format!(
                    "this game has `{before}`, but asked again it said `{now}`; use the seed of `new`, \
                     unless that answer was the computer's while it stood in"
                );
                return Err(self.bot.forfeit(Reason::Lie, &detail));
            }
            again.into_iter().try_for_each(|shot| self.bot.hold_to(shot, &mut position))?;
        }
        Ok(position)
    }
}

fn explain(stop: Stop) -> String {
    match stop {
        Stop::Forfeit(forfeit) => {
            let (side, reason) = (forfeit.side.name(), forfeit.reason.name());
            let last_word = forfeit.last_words.last().map(|line| format!("\n  stderr: {line}"));
            format!(
                "the {side} bot failed ({reason}): {}{}",
                forfeit.detail,
                last_word.unwrap_or_default()
            )
        }
        Stop::Interrupted => "the bot was interrupted".to_owned(),
        Stop::Fatal(failure) => failure.to_string(),
    }
}
