//! One game of a match.

use super::fitting::draw_duel;
use super::{Audience, MatchError, Objection, Seat};
use crate::game::{Game, Level, Mode, Name, Setup, Side};
use crate::message::Message;
use crate::rules::{Cell, Layout, Rules};
use crate::session::{Battle, BattleCommand};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Round {
    /// From 1.
    pub number: usize,
    /// Turns are numbered through the whole match, so a late request never fits a later round.
    pub first_turn: usize,
    pub play: Play,
    pub resigned: Option<Seat>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Play {
    Placing(Box<Fleets>),
    /// The two shoot at each other's fleets.
    Battle(Box<Battle>),
    /// Each seat has its own copy of one solo game, so the same shots get the same answers.
    Duel(Box<[Battle; 2]>),
}

/// Each seat's layout, until both have one.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Fleets {
    pub rules: Rules,
    pub layouts: [Option<Layout>; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    WonBy(Seat),
    Drawn,
}

impl Play {
    pub fn new(rules: Rules, is_duel: bool, seed: u64) -> Result<Self, Message> {
        if !is_duel {
            return Ok(Self::Placing(Fleets { rules, layouts: [None, None] }.into()));
        }
        let (rules, opening) = draw_duel(rules, seed)?;
        let setup = Setup { rules, seed, mode: Mode::Computer(Level::Solo.computer()) };
        let battle = Battle::start(setup, [None, Some(opening)])?;
        Ok(Self::Duel([battle.clone(), battle].into()))
    }
}

impl Round {
    pub fn followed_by(&self, play: Play) -> Self {
        let first_turn = self.turn(Seat::Host).max(self.turn(Seat::Guest)) + 1;
        Self { number: self.number + 1, first_turn, play, resigned: None }
    }

    /// With any islands.
    pub fn rules(&self) -> &Rules {
        match &self.play {
            Play::Placing(fleets) => &fleets.rules,
            Play::Battle(battle) => &battle.setup().rules,
            Play::Duel(battles) => &battles[0].setup().rules,
        }
    }

    /// The battle in which the seat shoots, and its side there.
    pub fn battle_of(&self, seat: Seat) -> Option<(&Battle, Side)> {
        match &self.play {
            Play::Placing(_) => None,
            Play::Battle(battle) if seat == self.opener() => Some((battle, Side::First)),
            Play::Battle(battle) => Some((battle, Side::Second)),
            Play::Duel(battles) => Some((&battles[seat as usize], Side::First)),
        }
    }

    pub fn game_of(&self, seat: Seat) -> Option<(&Game, Side)> {
        self.battle_of(seat).map(|(battle, side)| (battle.game(), side))
    }

    /// Where the fleet lies that the other seat shoots at.
    pub fn layout_of(&self, seat: Seat) -> Option<&Layout> {
        match &self.play {
            Play::Placing(fleets) => fleets.layouts[seat as usize].as_ref(),
            _ => self.game_of(seat.other()).and_then(|(game, side)| game.layout(side.other())),
        }
    }

    pub fn turn(&self, seat: Seat) -> usize {
        self.first_turn + self.game_of(seat).map_or(0, |(game, _)| game.turns().len())
    }

    pub fn shots_of(&self, seat: Seat) -> usize {
        self.game_of(seat).map_or(0, |(game, side)| game.shots_of(side).len())
    }

    pub fn has_sunk_fleet(&self, seat: Seat) -> bool {
        self.game_of(seat).is_some_and(|(game, side)| game.winner() == Some(side))
    }

    /// How the round ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(seat) = self.resigned {
            return Some(Verdict::WonBy(seat.other()));
        }
        let mut seats = Seat::BOTH.into_iter();
        let winner = match self.play {
            Play::Duel(_) if Seat::BOTH.iter().all(|&seat| self.has_sunk_fleet(seat)) => {
                let best = seats.find(|&seat| self.shots_of(seat) < self.shots_of(seat.other()));
                return Some(best.map_or(Verdict::Drawn, Verdict::WonBy));
            }
            Play::Battle(_) => seats.find(|&seat| self.has_sunk_fleet(seat)),
            Play::Duel(_) | Play::Placing(_) => None,
        };
        winner.map(Verdict::WonBy)
    }

    /// The battle begins with the second layout. `names` are by seat.
    pub fn place(
        &mut self,
        seat: Seat,
        text: &str,
        mut names: [Name; 2],
    ) -> Result<Audience, MatchError> {
        if let Play::Duel(_) = self.play {
            return Err(MatchError::out_of_turn(Objection::NoPlacing));
        }
        let layout = Layout::parse(self.rules(), text).map_err(MatchError::illegal)?;
        if self.layout_of(seat) == Some(&layout) {
            return Ok(Audience::Nobody);
        }
        self.check_not_over()?;
        let opener = self.opener();
        let Play::Placing(fleets) = &mut self.play else {
            return Err(MatchError::out_of_turn(Objection::FleetsAreSet));
        };
        let replaced = fleets.layouts[seat as usize].replace(layout);
        if fleets.layouts.iter().all(Option::is_some) {
            let mut layouts = fleets.layouts.clone();
            if opener == Seat::Guest {
                layouts.reverse();
                names.reverse();
            }
            let mode = Mode::Friends { names, head_start: 0 };
            let battle = Battle::start(Setup { rules: fleets.rules, seed: 0, mode }, layouts);
            self.play = Play::Battle(battle.map_err(MatchError::Illegal)?.into());
        }
        Ok(if replaced.is_some() { Audience::Sender } else { Audience::Both })
    }

    pub fn fire(
        &mut self,
        seat: Seat,
        turn: usize,
        cells: Vec<Cell>,
        is_careful: bool,
    ) -> Result<Audience, MatchError> {
        if self.has_fired(seat, turn, &cells) {
            return Ok(Audience::Nobody);
        }
        self.check_not_over()?;
        let (battle, side) =
            self.battle_of(seat).ok_or(MatchError::out_of_turn(Objection::NotBegun))?;
        if battle.game().to_move() != Some(side) {
            return Err(MatchError::out_of_turn(Objection::NotYourTurn));
        }
        if turn != self.turn(seat) {
            return Err(MatchError::out_of_turn(Objection::MovedOn));
        }
        let battle = after_volley(battle, cells, is_careful).map_err(MatchError::Illegal)?;
        let Play::Duel(battles) = &mut self.play else {
            self.play = Play::Battle(battle.into());
            return Ok(Audience::Both);
        };
        let audience = if battle.is_over() { Audience::Both } else { Audience::Sender };
        battles[seat as usize] = battle;
        Ok(audience)
    }

    pub fn resign(&mut self, seat: Seat) -> Result<Audience, MatchError> {
        if self.resigned == Some(seat) {
            return Ok(Audience::Nobody);
        }
        self.check_not_over()?;
        self.resigned = Some(seat);
        Ok(Audience::Both)
    }

    /// The seat with the first shot, which alternates.
    fn opener(&self) -> Seat {
        if self.number % 2 == 1 { Seat::Host } else { Seat::Guest }
    }

    fn check_not_over(&self) -> Result<(), MatchError> {
        self.verdict().map_or(Ok(()), |_| Err(MatchError::out_of_turn(Objection::Over)))
    }

    /// Whether the seat took that turn with these cells.
    fn has_fired(&self, seat: Seat, turn: usize, cells: &[Cell]) -> bool {
        let Some((game, side)) = self.game_of(seat) else { return false };
        let Some(index) = turn.checked_sub(self.first_turn) else { return false };
        game.turns().get(index).filter(|taken| taken.side == side).is_some_and(|taken| {
            let fired: Vec<Cell> = taken.shots.iter().map(|shot| shot.cell).collect();
            // A volley stops at the shot that sinks the fleet.
            let was_last = game.winner().is_some() && index + 1 == game.turns().len();
            cells == fired || was_last && cells.starts_with(&fired)
        })
    }
}

/// The battle once the side to move has fired a whole volley.
fn after_volley(battle: &Battle, cells: Vec<Cell>, is_careful: bool) -> Result<Battle, Message> {
    let lettered = |cause| Message::from(cause).lettered(battle.save().lettering());
    battle.game().check_volley(&cells).map_err(lettered)?;
    let mut next = battle.clone();
    if !is_careful {
        next.allow_wasted_shots();
    }
    next.apply(BattleCommand::Ready)?;
    next.apply(BattleCommand::Choose(cells))?;
    Ok(Battle::open(next.save().clone()))
}
