//! The flags of `play`, and the opponent that they describe.

use std::path::{Path, PathBuf};
use std::time::Duration;

use evil_battleship::frontend::{
    Bots, Computer, LadderStage, Level, Name, Opponent, Placer, RulesSpec,
};
use evil_battleship::{Defender, Strategy};

use super::Table;
use crate::arena::{Guests, Player, Program, TimeLimits};
use crate::failure::Failure;
use crate::options::{Global, ensure_placement_applies, seconds};
use crate::store::Store;

/// The flags that set up the computer piece by piece.
const PAIRING: [&str; 6] = ["evil", "no_evil", "solo", "shooter", "defender", "placement"];
const MOVE_TIME: Duration = Duration::from_secs(10);

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Args {
    /// Use the line dialogue, even on a terminal
    #[arg(long)]
    plain: bool,

    /// Continue the game saved in FILE, or else the last unfinished one
    #[arg(long, value_name = "FILE")]
    resume: Option<Option<PathBuf>>,

    /// easy, evil, normal, hard, race, nightmare or solo
    #[arg(long, value_name = "NAME", conflicts_with_all = PAIRING)]
    level: Option<Level>,

    /// A stage of the ladder, from 1 to 8, with your fleet already placed
    #[arg(long, value_name = "N", conflicts_with_all = PAIRING)]
    #[arg(conflicts_with_all = ["level", "demo", "opponent", "names", "head_start"])]
    stage: Option<LadderStage>,

    /// 2 for two people at this screen
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,

    /// The two players' names; the first shoots first
    #[arg(long, value_name = "ANN,BO", value_delimiter = ',')]
    names: Vec<String>,

    /// Free shots for the first of two players
    #[arg(long, value_name = "SHOTS")]
    head_start: Option<u8>,

    /// Watch a game that plays itself, with the dodging ships in sight
    #[arg(long, conflicts_with_all = PAIRING, conflicts_with = "level")]
    demo: bool,

    /// Show where the computer puts its ships
    #[arg(long, overrides_with = "no_debug")]
    debug: bool,

    /// Hide the computer's ships
    #[arg(long)]
    no_debug: bool,

    /// Let the computer move its ships, as long as it never lies
    #[arg(long, overrides_with = "no_evil")]
    evil: bool,

    /// Keep the computer's ships in place
    #[arg(long)]
    no_evil: bool,

    /// No return fire: sink the fleet in as few shots as you can
    #[arg(long, conflicts_with = "shooter")]
    solo: bool,

    /// How the computer shoots: random (default), chase, hunt, density, exact, master, learner,
    /// or a program: 'cmd:python3 bot.py'
    #[arg(long, value_name = "PLAYER")]
    shooter: Option<Player<Strategy>>,

    /// How the computer answers: fair, greedy, evil, nightmare, or a program: 'cmd:python3 bot.py'
    #[arg(long, value_name = "PLAYER")]
    defender: Option<Player<Defender>>,

    /// The habits that the computer expects of you: uniform, people, or a name given to `learn`
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,

    /// The time that a program has to start, and for each reply [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,

    /// How the fair defender draws its fleet: uniform, largest-first, people, apart, rim, or
    /// learner, which hides from your earlier shots [default: learner on Hard, or else uniform]
    #[arg(long, value_name = "NAME")]
    placement: Option<Placer>,

    #[command(flatten)]
    links: LinkArgs,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct LinkArgs {
    /// Your name, for a link that you send to a friend
    #[arg(long, value_name = "NAME")]
    name: Option<String>,

    /// Where the page is hosted, so that such a link can be clicked
    #[arg(long, value_name = "URL")]
    page: Option<String>,
}

impl LinkArgs {
    pub fn table<'a>(&'a self, global: &'a Global, plain: bool) -> Table<'a> {
        let name = self.name.clone().unwrap_or_default().into();
        // A link that began with its # would be a comment to a shell.
        let page =
            self.page.as_deref().and_then(|it| it.split('#').next()).unwrap_or("battleship:");
        Table { global, store: Store::locate(), plain, name, page, guests: Guests::default() }
    }
}

impl Args {
    pub(super) fn table<'a>(&'a self, global: &'a Global) -> Result<Table<'a>, Failure> {
        let ((shooter, defender), limit) = (self.programs(), self.move_time.unwrap_or(MOVE_TIME));
        let guests = Guests::start(shooter, defender, TimeLimits { start: limit, reply: limit })?;
        let store = Store::locate().for_games(self.opponent.clone(), global.seed.is_some());
        self.opponent.as_deref().map(|name| store.habits(name)).transpose()?;
        Ok(Table { guests, store, ..self.links.table(global, self.plain) })
    }

    /// The programs that are to shoot and to defend.
    fn programs(&self) -> (Option<&Program>, Option<&Program>) {
        let shooter = self.shooter.as_ref().and_then(Player::program);
        (shooter, self.defender.as_ref().and_then(Player::program))
    }

    pub(super) fn bots(&self) -> Bots {
        let (shooter, defender) = self.programs();
        Bots { shooter: shooter.is_some(), defender: defender.is_some() }
    }

    /// The file to resume, if any was given with `--resume`.
    pub(super) fn resumed(&self) -> Option<Option<&Path>> {
        self.resume.as_ref().map(Option::as_deref)
    }

    /// Whether debug is on, if the flags say.
    pub(super) fn debug(&self) -> Option<bool> {
        (self.debug || self.no_debug).then_some(self.debug)
    }

    /// The defender, if the flags say. A placement alone means the fair one, which it is for.
    pub(super) fn defender(&self) -> Result<Option<Defender>, Failure> {
        let evil = (self.evil || self.no_evil).then_some(self.evil);
        if let (Some(named), Some(evil)) = (&self.defender, evil)
            && (named.program().is_some() || evil == (*named == Player::BuiltIn(Defender::Fair)))
        {
            let flag = if evil { "--evil" } else { "--no-evil" };
            return Err(Failure::bad_input(format!("{flag} contradicts --defender {named}")));
        }
        // A bot may move its ships, so its stand-in must be one that does.
        let named = self.defender.as_ref().map(|player| player.built_in_or(Defender::Evil));
        let chosen = named.or(evil.map(plain_defender));
        let Some(placer) = self.placement else { return Ok(chosen) };
        let defender = chosen.unwrap_or(Defender::Fair);
        ensure_placement_applies(placer, defender == Defender::Fair)?;
        Ok(Some(defender))
    }

    /// Whether any flag says how a new game is to be played, debug aside.
    pub(super) fn describes_a_game(&self, global: &Global) -> bool {
        self.describes_the_computer() || self.players == Some(2) || describes_rules(global)
    }

    /// The stage of the ladder, if the flags name one.
    pub(super) fn stage(&self, global: &Global) -> Result<Option<LadderStage>, Failure> {
        if self.stage.is_some() && describes_rules(global) {
            return Err(Failure::bad_input(
                "a stage has its own rules, so it takes no rules flags",
            ));
        }
        Ok(self.stage)
    }

    fn describes_the_computer(&self) -> bool {
        let names_a_player =
            self.shooter.is_some() || self.defender.is_some() || self.placement.is_some();
        names_a_player
            || self.evil
            || self.no_evil
            || self.solo
            || self.level.is_some()
            || self.stage.is_some()
            || self.demo
            || self.opponent.is_some()
    }

    /// The opponent, if a flag names one whole, so that nothing is left to ask.
    pub(super) fn named_opponent(&self) -> Result<Option<Opponent>, Failure> {
        if self.players != Some(2) {
            if !self.names.is_empty() || self.head_start.is_some() {
                return Err(Failure::bad_input("--names and --head-start need --players 2"));
            }
            let level = self.level.map(|level| Opponent::Level { level, debug: self.debug });
            return Ok(level.or(self.demo.then_some(Opponent::Demonstration)));
        }
        if self.describes_the_computer() || self.debug {
            return Err(Failure::bad_input("with --players 2 there is no computer to set up"));
        }
        if self.names.len() > 2 {
            return Err(Failure::bad_input("--names takes two names, with a comma between them"));
        }
        let name = |index| Name::from(self.names.get(index).cloned().unwrap_or_default());
        let head_start = self.head_start.unwrap_or(0);
        Ok(Some(Opponent::Friend { names: [0_usize, 1].map(name), head_start }))
    }

    /// The computer of the flags. What they leave open is as in the Evil level.
    pub(super) fn computer(&self, debug: Option<bool>, defender: Option<Defender>) -> Opponent {
        let shooter = self.shooter.as_ref().map(|player| player.built_in_or(Strategy::Master));
        let usual = if self.opponent.is_some() { Strategy::Learner } else { Strategy::Random };
        Opponent::Computer(Computer {
            defender: defender.unwrap_or(Defender::Evil),
            placer: self.placement.unwrap_or_default(),
            shooter: (!self.solo).then(|| shooter.unwrap_or(usual)),
            debug: debug.unwrap_or(false),
            bots: self.bots(),
            ..Level::Evil.computer()
        })
    }
}

fn describes_rules(global: &Global) -> bool {
    global.rules_spec() != RulesSpec::default() || global.islands().is_some()
}

/// The defender that a yes or a no to evil means.
pub(super) fn plain_defender(evil: bool) -> Defender {
    if evil { Defender::Evil } else { Defender::Fair }
}
