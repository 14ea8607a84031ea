//! A match between two people at different devices, for a referee to hold.
//!
//! A [`Match`] knows both layouts, so it never leaves the referee. Each seat gets a [`MatchView`].
//! Every command may arrive twice, since replies get lost: the second time it succeeds and changes
//! nothing.

mod fitting;
mod round;
mod screen;
mod stored;
#[cfg(test)]
mod tests;
mod view;
mod wire;

use round::{Play, Round, Verdict};
pub use screen::{InvitationView, MatchScreen};
use serde::{Deserialize, Serialize};
pub use view::{MatchPhase, MatchResult, MatchView};
pub use wire::{ApiRefusal, CreatedMatch, RefusalCode};

use crate::game::Name;
use crate::message::{Message, messages};
use crate::random::Random;
use crate::rules::{Cell, Rules};

messages! {
    enum Objection in objection {
        LargeRules { side: usize, ships: usize },
        Crowded,
        DuelRules,
        SeatTaken,
        NotBegun,
        NotYourTurn,
        MovedOn,
        FleetsAreSet,
        NoPlacing,
        Over,
        NotOver,
        CalledOff,
    }
}

/// One of a match's two places. Unlike a side, it stays the same from round to round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// Made the match.
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// A `round` says which one the sender means, so that a late copy cannot touch the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MatchCommand {
    /// Lays out the fleet, or lays it out anew until both have.
    Place(String),
    /// `turn` is that of the view. A `careful` volley is refused if a cell must be water.
    Fire {
        turn: usize,
        cells: Vec<Cell>,
        careful: bool,
    },
    Resign {
        round: Option<usize>,
    },
    /// The next round starts once both have asked.
    Rematch {
        round: Option<usize>,
    },
}

/// Why a command was not carried out. Nothing has changed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MatchError {
    /// It is not the time for it, so the sender's view may be stale.
    OutOfTurn(Message),
    /// The rules do not allow it.
    Illegal(Message),
}

impl MatchError {
    fn out_of_turn(objection: Objection) -> Self {
        Self::OutOfTurn(objection.into())
    }

    fn illegal(cause: impl Into<Message>) -> Self {
        Self::Illegal(cause.into())
    }
}

/// Whose view a command has changed. Even the news that something happened could tell a secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Audience {
    Nobody,
    Sender,
    Both,
}

/// What finished rounds came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Tally {
    wins: [usize; 2],
    draws: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    /// Without the islands that a duel draws for each round.
    rules: Rules,
    seed: u64,
    host: Name,
    guest: Option<Name>,
    round: Round,
    /// The rounds before this one.
    earlier: Tally,
    /// The seat that has asked for another round.
    rematch: Option<Seat>,
    /// How often each seat's view has changed.
    revisions: [usize; 2],
}

impl Match {
    /// A match that waits for its guest. The seed must be kept secret.
    pub fn new(rules: Rules, is_duel: bool, host: Name, seed: u64) -> Result<Self, MatchError> {
        fitting::check_rules(&rules, is_duel).map_err(MatchError::illegal)?;
        let play = Play::new(rules, is_duel, round_seed(seed, 1)).map_err(MatchError::Illegal)?;
        Ok(Self {
            rules,
            seed,
            host,
            guest: None,
            round: Round { number: 1, first_turn: 0, play, resigned: None },
            earlier: Tally::default(),
            rematch: None,
            revisions: [0; 2],
        })
    }

    fn is_duel(&self) -> bool {
        matches!(self.round.play, Play::Duel(_))
    }

    /// The number of the round, from 1.
    pub fn round(&self) -> usize {
        self.round.number
    }

    /// A number that grows whenever the seat's view changes, and only then.
    pub fn revision(&self, seat: Seat) -> usize {
        self.revisions[seat as usize]
    }

    fn awaits_guest(&self) -> bool {
        self.phase() == MatchPhase::Waiting
    }

    /// Seats the guest.
    pub fn join(&mut self, name: Name) -> Result<(), MatchError> {
        self.check_guest_awaited()?;
        self.guest = Some(name);
        self.tell(Seat::Guest, Audience::Both);
        Ok(())
    }

    /// Whether someone could still join, and if not, why.
    pub fn check_guest_awaited(&self) -> Result<(), MatchError> {
        match self.guest {
            Some(_) => Err(MatchError::out_of_turn(Objection::SeatTaken)),
            None if self.awaits_guest() => Ok(()),
            None => Err(MatchError::out_of_turn(Objection::CalledOff)),
        }
    }

    pub fn apply(&mut self, seat: Seat, command: MatchCommand) -> Result<(), MatchError> {
        let audience = match command {
            MatchCommand::Place(layout) => {
                let names = [self.host.clone(), self.guest.clone().unwrap_or_default()];
                self.round.place(seat, &layout, names)?
            }
            MatchCommand::Fire { .. } if self.awaits_guest() => {
                return Err(MatchError::out_of_turn(Objection::NotBegun));
            }
            MatchCommand::Fire { turn, cells, careful } => {
                self.round.fire(seat, turn, cells, careful)?
            }
            MatchCommand::Rematch { round: Some(round) } if (1..self.round()).contains(&round) => {
                Audience::Nobody
            }
            MatchCommand::Resign { round: Some(round) }
            | MatchCommand::Rematch { round: Some(round) }
                if round != self.round() =>
            {
                return Err(MatchError::out_of_turn(Objection::MovedOn));
            }
            MatchCommand::Resign { .. } => self.round.resign(seat)?,
            MatchCommand::Rematch { .. } => self.ask_for_rematch(seat)?,
        };
        self.tell(seat, audience);
        Ok(())
    }

    fn ask_for_rematch(&mut self, seat: Seat) -> Result<Audience, MatchError> {
        if self.round.verdict().is_none() {
            return Err(MatchError::out_of_turn(Objection::NotOver));
        }
        match self.rematch {
            _ if self.guest.is_none() => return Err(MatchError::out_of_turn(Objection::CalledOff)),
            Some(asker) if asker == seat => return Ok(Audience::Nobody),
            Some(_) => {
                let seed = round_seed(self.seed, self.round() + 1);
                let play = Play::new(self.rules, self.is_duel(), seed);
                let next = self.round.followed_by(play.map_err(MatchError::Illegal)?);
                (self.earlier, self.round, self.rematch) = (self.tally(), next, None);
            }
            None => self.rematch = Some(seat),
        }
        Ok(Audience::Both)
    }

    fn tell(&mut self, sender: Seat, audience: Audience) {
        self.revisions[sender as usize] += usize::from(audience != Audience::Nobody);
        self.revisions[sender.other() as usize] += usize::from(audience == Audience::Both);
    }

    fn phase(&self) -> MatchPhase {
        match self.round.play {
            _ if self.round.verdict().is_some() => MatchPhase::Over,
            _ if self.guest.is_none() => MatchPhase::Waiting,
            Play::Placing(_) => MatchPhase::Placing,
            Play::Battle(_) | Play::Duel(_) => MatchPhase::Playing,
        }
    }

    /// Every finished round, this one included.
    fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        match self.round.verdict().filter(|_| self.guest.is_some()) {
            Some(Verdict::WonBy(seat)) => tally.wins[seat as usize] += 1,
            Some(Verdict::Drawn) => tally.draws += 1,
            None => {}
        }
        tally
    }
}

/// A round's seed is shown at its end, and tells nothing about the next one's.
fn round_seed(seed: u64, round: usize) -> u64 {
    Random::new(seed, "round", round as u64).bits()
}
