//! Playing one game, and holding both sides to the rules.

use evil_battleship::frontend::{Contestant, Random, Waters};
use evil_battleship::{
    Cell, Defender, Entry, FireError, Position, Rules, Sequence, Shot, Strategy,
};

use super::bot::{Bot, shots_in_turn};
use super::contest::Pairing;
use super::forfeit::{Forfeit, Side, Stop};
use super::schedule::Schedule;
use super::{Contest, Player, interrupt};
use crate::failure::Failure;

/// One game number, as each pairing in turn played it.
#[derive(Debug)]
pub struct Round {
    pub game: u64,
    /// The contest's rules, with this game's islands.
    pub rules: Rules,
    pub records: Vec<Record>,
}

/// How one pairing's game went.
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

impl Contest {
    /// Plays until the games run out or the run is interrupted, and hands each finished round to
    /// `collect` in order of game number. Every bot has ended by the time this returns.
    pub fn run(
        &self,
        threads: usize,
        collect: impl FnMut(Round) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let seat = || self.pairings().map(|pairing| Referee::new(self, pairing)).collect();
        let play_round = |referees: &mut Vec<Referee>, game| {
            let rules = self.rules_for(game)?;
            let records = referees.iter_mut().map(|referee| referee.play(game, rules));
            let records: Option<_> = records.collect::<Result<_, _>>()?;
            Ok(records.map(|records| Round { game, rules, records }))
        };
        let schedule = Schedule { games: self.games.clone(), series: self.series, threads };
        schedule.run(seat, play_round, collect)
    }
}

/// Plays one pairing's games one after another, with bots of its own.
struct Referee<'a> {
    contest: &'a Contest,
    shooter: Seat<Strategy>,
    defender: Seat<Defender>,
    /// What each side knows of the other, if it is built in.
    attack: Contestant,
    defence: Contestant,
}

impl<'a> Referee<'a> {
    fn new(contest: &'a Contest, (shooter, defender): Pairing) -> Self {
        let (strategy, placer) = (shooter.built_in_or(Strategy::Random), contest.placer);
        Self {
            contest,
            shooter: Seat::new(shooter, Side::Shooter, contest),
            defender: Seat::new(defender, Side::Defender, contest),
            attack: Contestant::new(strategy, Defender::Fair, Default::default()),
            defence: Contestant::new(
                Strategy::Random,
                defender.built_in_or(Defender::Evil),
                placer,
            ),
        }
    }

    /// `None` if the run was interrupted first.
    fn play(&mut self, game: u64, rules: Rules) -> Result<Option<Record>, Failure> {
        let mut shots = Vec::new();
        let forfeit = match self.play_out(game, rules, &mut shots) {
            Ok(()) => None,
            Err(Stop::Forfeit(forfeit)) => Some(forfeit),
            Err(Stop::Interrupted) => return Ok(None),
            Err(Stop::Fatal(failure)) => return Err(failure),
        };
        let (shooter, defender) = (self.shooter.name(), self.defender.name());
        Ok(Some(Record { shooter, defender, shots, forfeit }))
    }

    fn play_out(&mut self, game: u64, rules: Rules, log: &mut Vec<Entry>) -> Result<(), Stop> {
        let Self { contest, shooter, defender, attack, defence } = self;
        let prior = attack.prior(&rules);
        let seed = seed_for(Side::Shooter, contest.seed, game);
        if let Seat::Bot(bot) = shooter {
            bot.begin(rules, seed)?;
        }
        let defender_seed = seed_for(Side::Defender, contest.seed, game);
        let mut target = Target::new(defender, defence, rules, defender_seed)?;
        while !target.position().is_over() {
            if interrupt::is_raised() {
                return Err(Stop::Interrupted);
            }
            let (position, shots) = (target.position(), shots_in_turn(target.position()));
            let cells = match shooter {
                Seat::BuiltIn(shooter) => {
                    shooter.choose_volley_given(position, &prior, shots, seed)
                }
                Seat::Bot(bot) => bot.shoot(position, shots)?,
            };
            if cells.is_empty() {
                // Only answers that the search could not decide can use up the board like this.
                return Err(FireError::GameOver.into());
            }
            let shots = target.fire(&cells, log)?;
            if let Seat::Bot(bot) = shooter {
                shots.into_iter().try_for_each(|shot| bot.tell(shot))?;
            }
        }
        if contest.series.is_some() {
            attack.learn(target.position(), &[]);
            defence.learn(&Position::empty(rules), target.position().history());
        }
        if let Target::Bot(bot, position) = target {
            bot.reveal(&position)?;
        }
        Ok(())
    }
}

/// A side's seed for one game. It has 32 bits, which any language's generator will take.
pub fn seed_for(side: Side, seed: u64, game: u64) -> u64 {
    Random::new(seed, side.name(), game).bits() >> 32
}

/// A player, ready for many games.
enum Seat<BuiltIn> {
    BuiltIn(BuiltIn),
    Bot(Box<Bot>),
}

impl<BuiltIn: Copy + ToString> Seat<BuiltIn> {
    fn new(player: &Player<BuiltIn>, side: Side, contest: &Contest) -> Self {
        match player {
            Player::BuiltIn(player) => Self::BuiltIn(*player),
            Player::Program(program) => Self::Bot(Bot::new(program, side, contest.limits).into()),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::BuiltIn(player) => player.to_string(),
            Self::Bot(bot) => bot.name().to_owned(),
        }
    }
}

/// The fleet under fire in one game. A built-in defender cannot lie, so only a bot is held to its answers.
pub enum Target<'a> {
    BuiltIn(Waters),
    Bot(&'a mut Bot, Position),
}

impl<'a> Target<'a> {
    fn new(
        seat: &'a mut Seat<Defender>,
        defence: &Contestant,
        rules: Rules,
        seed: u64,
    ) -> Result<Self, Stop> {
        Ok(match seat {
            Seat::BuiltIn(_) => Self::BuiltIn(defence.waters(rules, seed)?),
            Seat::Bot(bot) => {
                bot.begin(rules, seed)?;
                Self::Bot(bot, Position::empty(rules))
            }
        })
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::BuiltIn(waters) => waters.position(),
            Self::Bot(_, position) => position,
        }
    }

    /// Fires a volley. Its shots join `log` up to the first lie, and that too.
    pub fn fire(&mut self, cells: &[Cell], log: &mut Vec<Entry>) -> Result<Vec<Shot>, Stop> {
        let shots = match self {
            Self::BuiltIn(waters) => waters.fire_volley(cells)?,
            Self::Bot(bot, position) => bot.fire(cells, position)?,
        };
        for entry in Entry::volley(&shots) {
            log.push(entry);
            if let Self::Bot(bot, position) = self {
                bot.hold_to(entry.shot, position)?;
            }
        }
        Ok(shots)
    }
}
