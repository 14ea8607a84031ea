//! Format 1 knew only a person against the computer. Its `fleet` and `dodges` keys are read as
//! aliases of today's `layout` and `moves`.

use serde::Deserialize;

use super::Fleet;
use crate::game::{Computer, Mode, Setup};
use crate::rules::{Rules, as_text};

#[derive(Deserialize)]
pub(super) struct File {
    rules: Rules,
    #[serde(with = "as_text")]
    seed: u64,
    #[serde(flatten)]
    opponent: Computer,
    helped: bool,
    computer: Fleet,
    player: Option<Fleet>,
}

impl From<File> for super::File {
    fn from(File { rules, seed, opponent, helped, computer, player }: File) -> Self {
        let setup = Setup { rules, seed, mode: Mode::Computer(opponent) };
        let helped = helped || opponent.debug;
        Self {
            setup,
            helped,
            memory: None,
            finished: None,
            on_time: false,
            lettering: None,
            first: player,
            second: computer,
        }
    }
}
