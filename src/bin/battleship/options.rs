//! The flags that every command takes, and the checks that commands share.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use clap::Args;
use evil_battleship::frontend::{
    Encoding, IslandError, Language, Legend, Options, Placer, RulesSpec, scatter_islands,
};
use evil_battleship::{Error, Fleet, Position, Preset, Reveal, Rules, Size, Touch, Turns};

use crate::failure::Failure;

#[derive(Debug, Args)]
pub struct Global {
    /// Repeat a run exactly
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,

    /// Print one JSON object and nothing else on standard output
    #[arg(long, global = true)]
    pub json: bool,

    /// The language of the full screen, such as en, ru or de [default: the system's]
    #[arg(long, global = true, value_name = "TAG")]
    lang: Option<Language>,

    /// classic (default), hasbro, bradley, salvo, cubido, russian (or sea10), german, sea8 or sea9
    #[arg(long, global = true, value_name = "PRESET", help_heading = "Rules")]
    rules: Option<Preset>,

    /// The board, up to 26x26
    #[arg(long, global = true, value_name = "ROWSxCOLS", help_heading = "Rules")]
    size: Option<Size>,

    /// Letters and lengths (C5,B4,S3,D3,P2) or bare lengths (4,3,3,2), up to 32 ships
    #[arg(long, global = true, value_name = "SHIPS", help_heading = "Rules")]
    fleet: Option<Fleet>,

    /// How close ships may lie: any, corners or none
    #[arg(long, global = true, value_name = "RULE", help_heading = "Rules")]
    touch: Option<Touch>,

    /// What an answer gives away: silent, sunk, name, cells or hits
    #[arg(long, global = true, value_name = "RULE", help_heading = "Rules")]
    reveal: Option<Reveal>,

    /// alternate, again (a hit earns another shot) or salvo (a volley of one shot for each ship
    /// afloat)
    #[arg(long, global = true, value_name = "RULE", help_heading = "Rules")]
    turns: Option<Turns>,

    /// This many cells, drawn from the seed, are known to be water and are never shot
    #[arg(long, global = true, value_name = "N", help_heading = "Rules")]
    islands: Option<usize>,

    /// What each sign of a grid means: miss, hit, sunk, island or unknown, as in '!=miss *=hit'
    #[arg(long, global = true, value_name = "SIGNS", help_heading = "Reading")]
    #[arg(allow_hyphen_values = true)]
    legend: Option<Legend>,

    /// Whose shots to take from a file that has two sides, by the name in the file
    #[arg(long, global = true, value_name = "NAME", help_heading = "Reading")]
    side: Option<String>,

    /// The encoding of a file that is not UTF-8, such as windows-1251
    #[arg(long, global = true, value_name = "LABEL", help_heading = "Reading")]
    encoding: Option<Encoding>,
}

impl Global {
    /// The rules as far as the flags give them.
    pub fn rules_spec(&self) -> RulesSpec {
        let Self { rules: preset, size, fleet, touch, reveal, turns, .. } = *self;
        RulesSpec { preset, size, fleet, touch, reveal, turns, islands: None }
    }

    /// The language of the full screen. Nothing else is translated.
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(|| Language::preferred(sys_locale::get_locales()))
    }

    /// How to read a file.
    pub fn reading(&self) -> Options {
        Options {
            rules: self.rules_spec(),
            legend: self.legend.clone().unwrap_or_default(),
            side: self.side.clone(),
            encoding: self.encoding,
            ..Options::default()
        }
    }

    /// How many islands were asked for.
    pub fn islands(&self) -> Option<usize> {
        self.islands
    }

    /// The rules of the flags, with islands drawn from `seed`, once their fleet is known to fit.
    pub fn playable_rules(&self, seed: u64) -> Result<Rules, Failure> {
        add_islands(self.rules_without_islands()?, self.islands.unwrap_or(0), seed)
    }

    /// The same before any islands are drawn.
    pub fn rules_without_islands(&self) -> Result<Rules, Failure> {
        ensure_fleet_fits(self.rules_spec().resolve()?)
    }

    /// Refuses `--islands`, for a command that reads its position from a file.
    pub fn refuse_islands(&self) -> Result<(), Failure> {
        match self.islands {
            None => Ok(()),
            Some(_) => Err(Failure::bad_input(
                "--islands draws islands for a new game; a log lists its own, each as `island C3`",
            )),
        }
    }

    /// The seed that was asked for, or a fresh one.
    pub fn seed_or_random(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

pub fn fresh_seed() -> u64 {
    // 32 bits are short enough to retype, and exact in any JSON reader.
    RandomState::new().hash_one(()) >> 32
}

/// Reads a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above zero, such as 0.5")
}

/// The rules with `count` islands, drawn from `seed`.
pub fn add_islands(rules: Rules, count: usize, seed: u64) -> Result<Rules, Failure> {
    scatter_islands(rules, count, seed).map_err(|error| match error {
        IslandError::NoLayout(cause) => cause.into(),
        IslandError::TooMany(_) => error.into(),
    })
}

/// Refuses a placement that would have no effect, since only the fair defender draws a fleet.
pub fn ensure_placement_applies(placer: Placer, defender_is_fair: bool) -> Result<(), Failure> {
    if defender_is_fair || placer == Placer::default() {
        return Ok(());
    }
    Err(Failure::bad_input("--placement applies only to --defender fair"))
}

/// Refuses rules under which the fleet has no layout.
pub fn ensure_fleet_fits(rules: Rules) -> Result<Rules, Failure> {
    let (fleet, size) = (rules.fleet(), rules.size());
    match Position::new(rules) {
        Ok(_) => Ok(rules),
        Err(Error::Undecided) => Err(Failure::undecided(format!(
            "the search ran out of budget before it could tell whether {fleet} fits on {size}"
        ))),
        Err(cause) => Err(cause.into()),
    }
}
