//! The ladder: races against a dodging fleet, from a small board to the classic one.
//!
//! A dodging fleet takes far more shots to sink than the player's does, so islands and a head start
//! even the race out. `benches/ladder.rs` measures how hard that leaves each stage.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Computer, Level, Mode, Setup};
use crate::inference::{IslandError, scatter_islands};
use crate::players::Strategy;
use crate::rules::Rules;

/// The most that a game can earn.
pub const MOST_STARS: usize = 3;

struct Plan {
    rules: &'static str,
    islands: usize,
    shooter: Strategy,
    head_start: u8,
    /// The most shots that earn two stars, and three.
    limits: [usize; 2],
}

const fn plan(
    rules: &'static str,
    islands: usize,
    shooter: Strategy,
    head_start: u8,
    limits: [usize; 2],
) -> Plan {
    Plan { rules, islands, shooter, head_start, limits }
}

static PLANS: [Plan; 8] = [
    plan("size=6x6 fleet=B4,S3", 6, Strategy::Chase, 6, [19, 15]),
    plan("size=6x6 fleet=B4,S3,D3", 5, Strategy::Chase, 2, [21, 18]),
    plan("size=7x7 fleet=C5,B4,S3", 6, Strategy::Chase, 2, [27, 23]),
    plan("size=8x8 fleet=C5,B4,S3,D3", 8, Strategy::Chase, 0, [35, 30]),
    plan("size=8x8 fleet=C5,B4,S3,P2", 8, Strategy::Hunt, 6, [41, 37]),
    plan("size=9x9 fleet=C5,B4,S3,D3,P2", 9, Strategy::Hunt, 6, [52, 49]),
    plan("classic", 15, Strategy::Hunt, 6, [59, 56]),
    plan("classic", 0, Strategy::Hunt, 4, [67, 64]),
];

/// One stage of the ladder. It is written as its number, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(try_from = "usize")]
pub struct LadderStage(usize);

/// Some number is that of no stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the ladder has stages 1 to {}", PLANS.len())]
pub struct UnknownStage;

impl LadderStage {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(PLANS.len());

    /// From the easiest to the hardest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=PLANS.len()).map(Self)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// Its rules, before the islands are drawn.
    pub fn rules(self) -> Rules {
        self.plan().rules.parse().expect("a stage's rules are well formed")
    }

    /// A game at this stage. The seed draws its islands.
    pub fn setup(self, seed: u64, debug: bool) -> Result<Setup, IslandError> {
        let rules = scatter_islands(self.rules(), self.plan().islands, seed)?;
        Ok(Setup { rules, seed, mode: Mode::Computer(Computer { debug, ..self.computer() }) })
    }

    /// The most shots in a win that earns so many stars, or `None` if any win does.
    pub fn limit(self, stars: usize) -> Option<usize> {
        self.plan().limits.get(stars.checked_sub(2)?).copied()
    }

    /// What a win earns. With help it is one star.
    pub fn stars(self, shots: usize, helped: bool) -> usize {
        1 + self.plan().limits.iter().filter(|&&limit| shots <= limit && !helped).count()
    }

    fn computer(self) -> Computer {
        let Plan { shooter, head_start, .. } = *self.plan();
        Computer { shooter: Some(shooter), head_start, stage: Some(self), ..Level::Race.computer() }
    }

    fn plan(self) -> &'static Plan {
        &PLANS[self.0 - 1]
    }
}

impl Setup {
    /// The stage that is being played, if the board and the computer are really that stage's.
    pub fn stage(&self) -> Option<LadderStage> {
        let Mode::Computer(computer) = self.mode else { return None };
        computer.stage.filter(|stage| {
            Computer { debug: false, ..computer } == stage.computer()
                && self.rules.without_islands() == stage.rules()
                && self.rules.islands().len() == stage.plan().islands
        })
    }
}

impl TryFrom<usize> for LadderStage {
    type Error = UnknownStage;

    fn try_from(number: usize) -> Result<Self, UnknownStage> {
        (1..=PLANS.len()).contains(&number).then_some(Self(number)).ok_or(UnknownStage)
    }
}

impl FromStr for LadderStage {
    type Err = UnknownStage;

    fn from_str(text: &str) -> Result<Self, UnknownStage> {
        text.trim().parse::<usize>().map_err(|_| UnknownStage)?.try_into()
    }
}

impl fmt::Display for LadderStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
