//! Who plays a match.

use std::fmt;
use std::str::FromStr;

use evil_battleship::frontend::Placer;
use evil_battleship::{Defender, Strategy};

use crate::arena::{Player, Program};

/// `SHOOTER`, `SHOOTER/PLACEMENT`, `SHOOTER/DEFENDER`, or `cmd:` and a command line.
#[derive(Debug, Clone, PartialEq)]
pub enum Entrant {
    BuiltIn(Strategy, Fleet),
    Program(Program),
}

/// How a built-in player keeps its ships.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fleet {
    Placed(Placer),
    Moving(Defender),
}

impl Entrant {
    /// A program, or a built-in shooter with a fleet that is placed so.
    pub fn placing(shooter: Player<Strategy>, placer: Placer) -> Self {
        match shooter {
            Player::BuiltIn(shooter) => Self::BuiltIn(shooter, Fleet::Placed(placer)),
            Player::Program(program) => Self::Program(program),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/').filter(|_| !text.starts_with(Program::PREFIX));
        let Some((shooter, fleet)) = parts else {
            return Ok(Self::placing(text.parse()?, Placer::Uniform));
        };
        let Player::BuiltIn(shooter) = shooter.parse()? else {
            unreachable!("only the prefix makes a program")
        };
        let fleet = match (fleet.parse(), fleet.parse()) {
            (Ok(placer), _) => Fleet::Placed(placer),
            (_, Ok(Defender::Fair)) => Fleet::Placed(Placer::Uniform),
            (_, Ok(defender)) => Fleet::Moving(defender),
            (Err(error), _) => return Err(format!("{error}, or a defender such as evil")),
        };
        Ok(Self::BuiltIn(shooter, fleet))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(shooter, Fleet::Placed(placer)) => write!(f, "{shooter}/{placer}"),
            Self::BuiltIn(shooter, Fleet::Moving(defender)) => write!(f, "{shooter}/{defender}"),
            Self::Program(program) => program.fmt(f),
        }
    }
}
