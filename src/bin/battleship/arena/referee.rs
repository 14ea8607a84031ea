//! Playing one game, and holding both sides to the rules.

use evil_battleship::inference::{Audit, Evidence, NoLayout};
use evil_battleship::notation::{Entry, Sequence};
use evil_battleship::players::{Defender, FireError, Placer, Shooter, Waters};
use evil_battleship::random::Random;
use evil_battleship::rules::Shot;
use evil_battleship::{Cell, Rules};

use super::bot::{Bot, shots_in_turn};
use super::forfeit::{Forfeit, Side, Stop};
use super::{Contest, Player, interrupt};
use crate::failure::Failure;

/// One game number, as each shooter in turn played it.
#[derive(Debug)]
pub struct Round {
    pub game: u64,
    /// The contest's rules, with this game's islands.
    pub rules: Rules,
    pub records: Vec<Record>,
}

/// How one shooter's game went.
#[derive(Debug)]
pub struct Record {
    pub shooter: String,
    pub defender: String,
    /// If the defender forfeited by lying, the lie is the last of these.
    pub shots: Vec<Entry>,
    pub forfeit: Option<Forfeit>,
}

/// What it took to sink the fleet.
#[derive(Debug, Clone, Copy)]
pub struct Score {
    pub shots: i32,
    pub turns: i32,
}

impl Record {
    /// `None` if the game was forfeited.
    pub fn score(&self) -> Option<Score> {
        let turns = self.shots.iter().filter(|entry| entry.sequence == Sequence::InOrder).count();
        let score = Score { shots: self.shots.len() as i32, turns: turns as i32 };
        self.forfeit.is_none().then_some(score)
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
        let rules = self.contest.rules_for(game)?;
        let mut records = Vec::with_capacity(self.shooters.len());
        for shooter in &mut self.shooters {
            let mut shots = Vec::new();
            let played = play(self.contest, game, rules, shooter, &mut self.defender, &mut shots);
            let forfeit = match played {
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
        Ok(Some(Round { game, rules, records }))
    }
}

/// A side's seed for one game. It has 32 bits, which any language's generator will take.
pub fn seed_for(side: Side, seed: u64, game: u64) -> u64 {
    Random::new(seed, side.name(), game).bits() >> 32
}

fn play(
    contest: &Contest,
    game: u64,
    rules: Rules,
    shooter: &mut Seat<Shooter>,
    defender: &mut Seat<Defender>,
    log: &mut Vec<Entry>,
) -> Result<(), Stop> {
    let seed = seed_for(Side::Shooter, contest.seed, game);
    if let Seat::Bot(bot) = shooter {
        bot.begin(rules, seed)?;
    }
    let defender_seed = seed_for(Side::Defender, contest.seed, game);
    let mut target = Target::new(defender, rules, contest.placer, defender_seed)?;
    while !target.evidence().is_over() {
        if interrupt::is_raised() {
            return Err(Stop::Interrupted);
        }
        let evidence = target.evidence();
        let cells = match shooter {
            Seat::BuiltIn(shooter) => {
                shooter.choose_volley(evidence, shots_in_turn(evidence), seed)
            }
            Seat::Bot(bot) => bot.shoot(evidence)?,
        };
        if cells.is_empty() {
            // Only answers that the audit could not decide can use up the board like this.
            return Err(FireError::GameOver.into());
        }
        let shots = target.fire(&cells, log)?;
        if let Seat::Bot(bot) = shooter {
            shots.into_iter().try_for_each(|shot| bot.tell(shot))?;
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
        rules: Rules,
        placer: Placer,
        seed: u64,
    ) -> Result<Self, Stop> {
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

    /// Fires a volley. Its shots join `log` up to the first lie, and that too.
    fn fire(&mut self, cells: &[Cell], log: &mut Vec<Entry>) -> Result<Vec<Shot>, Stop> {
        let shots = match self {
            Self::BuiltIn(waters) => waters.fire_volley(cells)?,
            Self::Bot(bot, audit) => bot.fire(cells, audit.evidence())?,
        };
        for entry in Entry::volley(&shots) {
            log.push(entry);
            if let Self::Bot(bot, audit) = self {
                bot.hold_to(entry.shot, audit)?;
            }
        }
        Ok(shots)
    }
}
