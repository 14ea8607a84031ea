//! Playing one game, and holding both sides to the rules.

use evil_battleship::Cell;
use evil_battleship::inference::{Audit, Evidence, NoLayout};
use evil_battleship::players::{Defender, FireError, Shooter, Waters};
use evil_battleship::random::Random;
use evil_battleship::rules::Shot;

use super::bot::Bot;
use super::forfeit::{Forfeit, Side, Stop};
use super::{Contest, Player, interrupt};
use crate::failure::Failure;

/// One game number, as each shooter in turn played it.
#[derive(Debug)]
pub struct Round {
    pub game: u64,
    pub records: Vec<Record>,
}

/// How one shooter's game went.
#[derive(Debug)]
pub struct Record {
    pub shooter: String,
    pub defender: String,
    /// If the defender forfeited by lying, the lie is the last of these.
    pub shots: Vec<Shot>,
    pub forfeit: Option<Forfeit>,
}

impl Record {
    /// The shots that it took to sink the fleet, unless the game was forfeited.
    pub fn score(&self) -> Option<usize> {
        self.forfeit.is_none().then_some(self.shots.len())
    }
}

/// Plays a contest's games one after another, with bots of its own.
pub struct Referee<'a> {
    contest: &'a Contest,
    shooters: Vec<Seat<'a, Shooter>>,
    defender: Seat<'a, Defender>,
}

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let shooters =
            contest.shooters.iter().map(|player| Seat::new(player, Side::Shooter, contest));
        let defender = Seat::new(&contest.defender, Side::Defender, contest);
        Self { contest, shooters: shooters.collect(), defender }
    }

    /// Plays the game with every shooter. `None` if the run was interrupted first.
    pub fn play_round(&mut self, game: u64) -> Result<Option<Round>, Failure> {
        let mut records = Vec::with_capacity(self.shooters.len());
        for shooter in &mut self.shooters {
            let mut shots = Vec::new();
            let forfeit = match play(self.contest, game, shooter, &mut self.defender, &mut shots) {
                Ok(()) => None,
                Err(Stop::Forfeit(forfeit)) => Some(forfeit),
                Err(Stop::Interrupted) => return Ok(None),
                Err(Stop::Fatal(failure)) => return Err(failure),
            };
            records.push(Record {
                shooter: shooter.name(),
                defender: self.defender.name(),
                shots,
                forfeit,
            });
        }
        Ok(Some(Round { game, records }))
    }
}

/// A side's seed for one game. It has 32 bits, which any language's generator will take.
pub fn seed_for(side: Side, seed: u64, game: u64) -> u64 {
    Random::new(seed, side.name(), game).bits() >> 32
}

fn play(
    contest: &Contest,
    game: u64,
    shooter: &mut Seat<Shooter>,
    defender: &mut Seat<Defender>,
    shots: &mut Vec<Shot>,
) -> Result<(), Stop> {
    let seed = seed_for(Side::Shooter, contest.seed, game);
    if let Seat::Bot(bot) = shooter {
        bot.begin(contest.rules, seed)?;
    }
    let mut target = Target::new(defender, contest, seed_for(Side::Defender, contest.seed, game))?;
    while !target.evidence().is_over() {
        if interrupt::is_raised() {
            return Err(Stop::Interrupted);
        }
        let cell = match shooter {
            Seat::BuiltIn(shooter) => {
                shooter.choose(target.evidence(), seed).ok_or(FireError::GameOver)?
            }
            Seat::Bot(bot) => bot.shoot(target.evidence())?,
        };
        let shot = target.fire(cell, shots)?;
        if let Seat::Bot(bot) = shooter {
            bot.tell(shot)?;
        }
    }
    if let Target::Bot(bot, audit) = target {
        bot.reveal(&audit)?;
    }
    Ok(())
}

/// A player, ready for many games.
enum Seat<'a, BuiltIn> {
    BuiltIn(BuiltIn),
    Bot(Bot<'a>),
}

impl<'a, BuiltIn: Copy + ToString> Seat<'a, BuiltIn> {
    fn new(player: &'a Player<BuiltIn>, side: Side, contest: &Contest) -> Self {
        match player {
            Player::BuiltIn(player) => Self::BuiltIn(*player),
            Player::Program(program) => Self::Bot(Bot::new(program, side, contest.limits)),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::BuiltIn(player) => player.to_string(),
            Self::Bot(bot) => bot.name().to_owned(),
        }
    }
}

/// The fleet under fire in one game. A built-in defender cannot lie, so only a bot is audited.
enum Target<'game, 'a> {
    BuiltIn(Waters),
    Bot(&'game mut Bot<'a>, Audit),
}

impl<'game, 'a> Target<'game, 'a> {
    fn new(
        seat: &'game mut Seat<'a, Defender>,
        contest: &Contest,
        seed: u64,
    ) -> Result<Self, Stop> {
        let Contest { rules, placer, .. } = *contest;
        Ok(match seat {
            Seat::BuiltIn(defender) => Self::BuiltIn(Waters::new(rules, *defender, placer, seed)?),
            Seat::Bot(bot) => {
                bot.begin(rules, seed)?;
                Self::Bot(bot, Audit::new(rules).ok_or(NoLayout::Impossible)?)
            }
        })
    }

    fn evidence(&self) -> &Evidence {
        match self {
            Self::BuiltIn(waters) => waters.evidence(),
            Self::Bot(_, audit) => audit.evidence(),
        }
    }

    /// Fires at the cell. The shot joins `log` even if its answer is a lie.
    fn fire(&mut self, cell: Cell, log: &mut Vec<Shot>) -> Result<Shot, Stop> {
        let answer = match self {
            Self::BuiltIn(waters) => waters.fire(cell)?,
            Self::Bot(bot, audit) => bot.fire(cell, audit.evidence().rules())?,
        };
        let shot = Shot { cell, answer };
        log.push(shot);
        if let Self::Bot(bot, audit) = self {
            bot.hold_to(shot, audit)?;
        }
        Ok(shot)
    }
}
