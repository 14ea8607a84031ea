//! Playing one whole game, and holding both players to the rules.

use evil_battleship::frontend::{Contestant, Placer, Random, Waters};
use evil_battleship::{
    Cell, Defender, Entry, FireError, Layout, Log, Position, Prior, Rules, Ship, Turns,
};

use super::entrant::Fleet;
use super::{Entrant, Match};
use crate::arena::bot::Bot;
use crate::arena::forfeit::{Forfeit, Side, Stop};
use crate::arena::interrupt;
use crate::arena::referee::Target;
use crate::failure::Failure;

/// How one game went. Each pair has the first player's part, and then the second's.
#[derive(Debug)]
pub struct Played {
    pub game: u64,
    pub names: [String; 2],
    /// Who shot first, as 0 or 1.
    pub first: usize,
    pub winner: usize,
    /// If the loser forfeited by lying, the lie is the last of the winner's entries.
    pub logs: [Log; 2],
    /// The loser's.
    pub forfeit: Option<Forfeit>,
}

/// Two players for one series.
pub struct Table<'a> {
    contest: &'a Match,
    seats: [Seat; 2],
}

enum Seat {
    BuiltIn(Box<Contestant>),
    Bot(Box<Bot>),
}

/// A player in one game.
struct Hand<'a> {
    /// Its own fleet, and the bot if it is one.
    fleet: Target<'a>,
    /// How it aims, unless it is a bot.
    aim: Option<(&'a Contestant, Prior, u64)>,
}

/// Why a game stopped early, and the player whom it was waiting for.
type Fault = (usize, Stop);

impl<'a> Table<'a> {
    pub fn new(contest: &'a Match) -> Self {
        let built_in = |shooter, defender, placer| {
            Seat::BuiltIn(Contestant::new(shooter, defender, placer).into())
        };
        let seats = contest.players.each_ref().map(|player| match *player {
            Entrant::BuiltIn(it, Fleet::Placed(placer)) => built_in(it, Defender::Fair, placer),
            Entrant::BuiltIn(it, Fleet::Moving(defender)) => {
                built_in(it, defender, Placer::Uniform)
            }
            Entrant::Program(ref program) => {
                Seat::Bot(Bot::new(program, Side::Player, contest.limits).into())
            }
        });
        Self { contest, seats }
    }

    /// `None` if the run was interrupted first.
    pub fn play(&mut self, game: u64) -> Result<Option<Played>, Failure> {
        let (rules, first) = (self.contest.rules_for(game)?, usize::from(game.is_multiple_of(2)));
        let mut logs = [Log::new(rules), Log::new(rules)];
        let mut targets = [Position::empty(rules), Position::empty(rules)];
        let outcome = self.deal(game, rules).and_then(|mut hands| {
            let outcome = play_out(&mut hands, first, &mut logs);
            targets = [1, 0].map(|player| hands[player].fleet.position().clone());
            outcome
        });
        let (winner, forfeit) = match outcome {
            Ok(winner) => (winner, None),
            Err((loser, Stop::Forfeit(forfeit))) => (1 - loser, Some(forfeit)),
            Err((_, Stop::Interrupted)) => return Ok(None),
            Err((_, Stop::Fatal(failure))) => return Err(failure),
        };
        for (player, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::BuiltIn(contestant) = seat {
                contestant.learn(&targets[player], targets[1 - player].history());
            }
        }
        let names = [0, 1].map(|player| match &self.seats[player] {
            Seat::BuiltIn(_) => self.contest.players[player].to_string(),
            Seat::Bot(bot) => bot.name().to_owned(),
        });
        Ok(Some(Played { game, names, first, winner, logs, forfeit }))
    }

    fn deal(&mut self, game: u64, rules: Rules) -> Result<[Hand<'_>; 2], Fault> {
        // It has 32 bits, which any language's generator will take.
        let seed = |purpose| Random::new(self.contest.seed, purpose, game).bits() >> 32;
        let [one, other] = &mut self.seats;
        Ok([
            Hand::new(one, rules, seed("first player")).map_err(|stop| (0, stop))?,
            Hand::new(other, rules, seed("second player")).map_err(|stop| (1, stop))?,
        ])
    }
}

/// Gives the winner.
fn play_out(hands: &mut [Hand; 2], first: usize, logs: &mut [Log; 2]) -> Result<usize, Fault> {
    let mut mover = first;
    loop {
        let [one, other] = &mut *hands;
        let (own, rival) = if mover == 0 { (one, other) } else { (other, one) };
        let (own_fault, rivals_fault) = (move |stop| (mover, stop), move |stop| (1 - mover, stop));
        let cells = own.aim(rival.fleet.position()).map_err(own_fault)?;
        let log: &mut Vec<Entry> = &mut logs[mover].entries;
        let shots = rival.fleet.fire(&cells, log).map_err(rivals_fault)?;
        if let Target::Bot(bot, _) = &mut own.fleet {
            shots.iter().try_for_each(|&shot| bot.tell(shot)).map_err(own_fault)?;
        }
        if rival.fleet.position().is_over() {
            // A fleet that was never sunk must still have been somewhere.
            own.layout().map_err(own_fault)?;
            return rival.layout().map(|_| mover).map_err(rivals_fault);
        }
        let has_hit = shots.iter().any(|shot| shot.answer.struck());
        if !(has_hit && logs[mover].rules.turns() == Turns::Again) {
            mover = 1 - mover;
        }
    }
}

impl<'a> Hand<'a> {
    fn new(seat: &'a mut Seat, rules: Rules, seed: u64) -> Result<Self, Stop> {
        Ok(match seat {
            Seat::BuiltIn(contestant) => {
                let waters: Waters = contestant.waters(rules, seed)?;
                let prior = contestant.prior(&rules);
                Self { fleet: Target::BuiltIn(waters), aim: Some((contestant, prior, seed)) }
            }
            Seat::Bot(bot) => {
                bot.begin(rules, seed)?;
                Self { fleet: Target::Bot(bot, Position::empty(rules)), aim: None }
            }
        })
    }

    fn aim(&mut self, target: &Position) -> Result<Vec<Cell>, Stop> {
        if interrupt::is_raised() {
            return Err(Stop::Interrupted);
        }
        let due = if target.rules().turns() == Turns::Salvo { self.ships_afloat()? } else { 1 };
        let shots = target.open_cells().take(due).count();
        let cells = match (&self.aim, &mut self.fleet) {
            (Some((contestant, prior, seed)), _) => {
                contestant.shooter.choose_volley_given(target, prior, shots, *seed)
            }
            (None, Target::Bot(bot, _)) if shots > 0 => bot.shoot(target, shots)?,
            (None, _) => Vec::new(),
        };
        // Only answers that the search could not decide can use up the board.
        if cells.is_empty() { Err(FireError::GameOver.into()) } else { Ok(cells) }
    }

    /// The answers need not say how many ships have sunk, so this goes by the layout.
    fn ships_afloat(&mut self) -> Result<usize, Stop> {
        let (layout, fired) = (self.layout()?, self.fleet.position().fired());
        let is_afloat = |ship: &&Ship| ship.span().cells().any(|cell| !fired.contains(cell));
        Ok(layout.ships().iter().filter(is_afloat).count())
    }

    fn layout(&mut self) -> Result<Layout, Stop> {
        match &mut self.fleet {
            Target::BuiltIn(waters) => Ok(waters.witness().clone()),
            Target::Bot(bot, position) => bot.reveal(position),
        }
    }
}
