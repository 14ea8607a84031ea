//! `battleship play`: a game against the computer.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;

use evil_battleship::Rules;
use evil_battleship::game::{Draft, Game, Outcome, Par, Setup};
use evil_battleship::inference::Evidence;
use evil_battleship::players::{Defender, Placer, Shooter};
use evil_battleship::rules::{Layout, RulesSpec};
use serde_json::json;

use crate::console::{Console, Stop};
use crate::failure::Failure;
use crate::options::{Global, ensure_placement_applies};
use crate::store::{self, Autosave, Opened, Store};
use crate::tui::{self, Start};

const DEBUG_HELP: &str = "y shows where the computer puts its ships at every shot; n hides them.";
const EVIL_HELP: &str =
    "y lets the computer move its ships, as long as it never lies; n keeps them in place.";

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Args {
    /// Use the line dialogue, even on a terminal
    #[arg(long)]
    plain: bool,

    /// Continue the game saved in FILE, or else the last unfinished one
    #[arg(long, value_name = "FILE")]
    resume: Option<Option<PathBuf>>,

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

    /// How the computer shoots: random (default), hunt, density, exact or master
    #[arg(long, value_name = "NAME")]
    shooter: Option<Shooter>,

    /// How the computer answers: fair, greedy, evil or nightmare
    #[arg(long, value_name = "NAME")]
    defender: Option<Defender>,

    /// How the fair defender draws its fleet: uniform (default) or largest-first
    #[arg(long, value_name = "NAME")]
    placement: Option<Placer>,
}

impl Args {
    /// Whether debug is on, if the flags say.
    fn debug(&self) -> Option<bool> {
        (self.debug || self.no_debug).then_some(self.debug)
    }

    /// The defender, if the flags say. A placement alone means the fair one, which it is for.
    fn defender(&self) -> Result<Option<Defender>, Failure> {
        let evil = (self.evil || self.no_evil).then_some(self.evil);
        if let (Some(named), Some(evil)) = (self.defender, evil)
            && evil == (named == Defender::Fair)
        {
            let flag = if evil { "--evil" } else { "--no-evil" };
            return Err(Failure::bad_input(format!("{flag} contradicts --defender {named}")));
        }
        let chosen = self.defender.or(evil.map(plain_defender));
        let Some(placer) = self.placement else { return Ok(chosen) };
        let defender = chosen.unwrap_or(Defender::Fair);
        ensure_placement_applies(placer, defender == Defender::Fair)?;
        Ok(Some(defender))
    }

    /// Whether any flag says how a new game is to be played, debug aside.
    fn describes_a_game(&self, global: &Global) -> bool {
        let names_a_player =
            self.shooter.is_some() || self.defender.is_some() || self.placement.is_some();
        names_a_player
            || self.evil
            || self.no_evil
            || self.solo
            || global.islands().is_some()
            || global.rules_spec() != RulesSpec::default()
    }

    fn wants_full_screen(&self, global: &Global) -> bool {
        let is_capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        !self.plain
            && !global.json
            && is_capable
            && io::stdin().is_terminal()
            && io::stdout().is_terminal()
    }

    /// The setup of the flags, given the two choices that they may leave open.
    fn setup(&self, rules: Rules, seed: u64, debug: bool, defender: Defender) -> Setup {
        let shooter = (!self.solo).then(|| self.shooter.unwrap_or(Shooter::Random));
        Setup { rules, defender, placer: self.placement.unwrap_or_default(), shooter, debug, seed }
    }
}

/// The defender that a yes or a no to evil means.
fn plain_defender(evil: bool) -> Defender {
    if evil { Defender::Evil } else { Defender::Fair }
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let store = Store::locate();
    if let Some(file) = &args.resume {
        return resume(file.as_deref(), args, global, store);
    }
    let seed = global.seed_or_random();
    let (rules, defender) = (global.playable_rules(seed)?, args.defender()?);
    if args.wants_full_screen(global) {
        let setup = args.setup(rules, seed, args.debug, defender.unwrap_or(Defender::Evil));
        let skips_menu = args.describes_a_game(global) || args.debug().is_some();
        return tui::run(if skips_menu { Start::New(setup) } else { Start::Menu { seed } }, store);
    }
    let mut console = Console::open(global.json);
    let prepared = prepare(&mut console, args, rules, seed, defender);
    match Stop::allowed(prepared)? {
        Some((setup, fleet)) => {
            converse(&mut console, Game::new(setup, fleet)?, store.autosave(), global)
        }
        None if global.json => Ok(writeln!(io::stdout(), "{}", json!({ "outcome": "unstarted" }))?),
        None => Ok(()),
    }
}

fn resume(file: Option<&Path>, args: &Args, global: &Global, store: Store) -> Result<(), Failure> {
    let mut opened = store.resume(file)?;
    if let Some(debug) = args.debug() {
        opened.game.set_debug(debug);
    }
    if args.describes_a_game(global) || global.seed.is_some() {
        opened.warnings.push("a resumed game keeps its own rules, players and seed".to_owned());
    }
    if args.wants_full_screen(global) {
        return tui::run(Start::Resumed(Box::new(opened)), store);
    }
    let Opened { game, autosave, warnings } = opened;
    warnings.iter().for_each(|warning| warn(warning));
    converse(&mut Console::open(global.json), game, autosave, global)
}

fn warn(warning: &str) {
    // The game goes on even if nobody can be told.
    let _ = writeln!(io::stderr(), "warning: {warning}");
}

/// Asks what the flags leave open, and then for the player's fleet.
fn prepare(
    console: &mut Console,
    args: &Args,
    rules: Rules,
    seed: u64,
    defender: Option<Defender>,
) -> Result<(Setup, Option<Layout>), Stop> {
    let debug = args.debug().map_or_else(|| console.confirm("Debug", DEBUG_HELP), Ok)?;
    let defender =
        defender.map_or_else(|| console.confirm("Evil", EVIL_HELP).map(plain_defender), Ok)?;
    let mut draft = Draft::new(rules, seed);
    if !args.solo {
        console.place_fleet(&mut draft)?;
    }
    Ok((args.setup(rules, seed, debug, defender), draft.layout()))
}

/// Plays a new or resumed game in the line dialogue.
fn converse(
    console: &mut Console,
    mut game: Game,
    mut autosave: Autosave,
    global: &Global,
) -> Result<(), Failure> {
    // Par can take a while on custom rules, so it is worked out during the game.
    let solo_game = game.setup().is_solo().then(|| game.clone());
    let par_setter = solo_game.map(|game| thread::spawn(move || game.par()));
    console
        .battle(&mut game, |game| autosave.save(game).iter().for_each(|warning| warn(warning)))?;
    let par = par_setter.filter(|_| game.outcome().is_some()).and_then(|setter| setter.join().ok());
    if let Some(par) = par {
        console.show_par(par)?;
    }
    // On standard error, so that a seed repeats standard output exactly.
    if let Some(path) = autosave.path() {
        writeln!(io::stderr(), "{}", store::whereabouts(path, game.outcome().is_some()))?;
    }
    if global.json {
        writeln!(io::stdout(), "{}", summary(&game, par))?;
    }
    Ok(())
}

fn summary(game: &Game, par: Option<Par>) -> serde_json::Value {
    let Setup { rules, defender, shooter, seed, .. } = *game.setup();
    let log = |evidence: &Evidence| -> Vec<String> {
        evidence.shots().iter().map(ToString::to_string).collect()
    };
    json!({
        "outcome": match game.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "unfinished",
        },
        "rules": rules.to_string(),
        "seed": seed,
        "defender": defender.name(),
        "shooter": shooter.map(Shooter::name),
        "helped": game.is_helped(),
        "shots": game.exchanges().len(),
        "par": par.map(|par| par.shots),
        "player_log": log(game.evidence()),
        "computer_log": game.computer_evidence().map(log),
        "player_fleet": game.player_fleet().map(Layout::to_string),
        "computer_fleet": game.outcome().map(|_| game.witness().to_string()),
    })
}
