//! `battleship play`: a game against the computer or a friend.

mod args;
mod summary;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::thread;

pub use args::{Args, LinkArgs};
use evil_battleship::frontend::{
    BattleCommand, Bots, Challenge, Choices, Message, Mode, Name, Opponent, Placing, Stage,
};
use summary::{Played, Report};

use crate::arena::{Guests, interrupt};
use crate::console::{Console, Stop, is_capable_terminal};
use crate::failure::Failure;
use crate::options::Global;
use crate::store::{self, Opened, Store};
use crate::tui::{self, Host, Start};

const DEBUG_HELP: &str = "y shows where the computer puts its ships at every shot; n hides them.";
const EVIL_HELP: &str =
    "y lets the computer move its ships, as long as it never lies; n keeps them in place.";
const REPLY_HELP: &str = "y places a fleet, and makes a link that holds it and any score of yours.";

/// Where and how a game is played.
pub struct Table<'a> {
    pub global: &'a Global,
    pub store: Store,
    /// Whether the line dialogue was asked for.
    pub plain: bool,
    /// Who signs a link that is made.
    pub name: Name,
    /// The address that such a link starts with.
    pub page: &'a str,
    pub guests: Guests,
}

pub fn run(args: &Args, link: Option<&Path>, global: &Global) -> Result<(), Failure> {
    let table = args.table(global)?;
    if !table.is_full_screen() && !args.bots().is_none() {
        interrupt::exit_on_signal(|| ())?;
    }
    let played = play(&table, args, link);
    // The full screen has room for only the start of a fault.
    table.guests.dismiss().iter().filter(|_| played.is_ok()).for_each(|fault| warn(fault));
    played
}

fn play(table: &Table, args: &Args, link: Option<&Path>) -> Result<(), Failure> {
    let global = table.global;
    if let Some(file) = link.map(Some).or(args.resumed()) {
        let mut opened = table.store.resume(file)?;
        if let Some(debug) = args.debug() {
            let effects = opened.battle.apply(BattleCommand::Debug(debug))?;
            let failures = table.store.carry_out(effects, &opened.battle, &mut opened.autosave);
            opened.warnings.extend(failures);
        }
        let (wanted, given) = (opened.battle.setup().bots(), args.bots());
        opened.warnings.extend(missing_bots(wanted, given));
        let only_brings_bots = !given.is_none() && given == wanted;
        if (args.describes_a_game(global) && !only_brings_bots) || global.seed.is_some() {
            opened.warnings.push(Message::new("terminal-store-keeps-its-own"));
        }
        return table.resume(opened);
    }
    let (rules, seed) = (global.rules_without_islands()?, global.seed_or_random());
    let (named, defender) = (args.named_opponent()?, args.defender()?);
    if let Some(stage) = args.stage(global)? {
        let placing = Placing::for_stage(stage, seed, args.debug() == Some(true))?;
        return table.start(Stage::Placing(placing.into()));
    }
    // Islands that cannot be had are refused before any question.
    global.playable_rules(seed)?;
    let choices = |opponent| Choices { opponent, rules, islands: global.islands() };
    if table.is_full_screen() && !args.describes_a_game(global) && args.debug().is_none() {
        return table.show(Start::Menu);
    }
    let opponent = match named {
        Some(opponent) => opponent,
        None if table.is_full_screen() => args.computer(args.debug(), defender),
        None => match Stop::allowed(ask_opponent(&mut Console::open(global.json), args))? {
            Some(opponent) => opponent,
            None => return table.report_unstarted(),
        },
    };
    table.start(choices(opponent).start(seed)?)
}

/// A save names no program, so a game against one needs its flag again.
fn missing_bots(wanted: Bots, given: Bots) -> impl Iterator<Item = Message> {
    let parts =
        [("shooter", wanted.shooter, given.shooter), ("defender", wanted.defender, given.defender)];
    parts
        .into_iter()
        .filter(|&(_, wanted, given)| wanted && !given)
        .map(|(part, ..)| Message::new("terminal-store-bot-missing").with("part", part))
}

/// Asks what the flags leave open.
fn ask_opponent(console: &mut Console, args: &Args) -> Result<Opponent, Stop> {
    let debug = args.debug().map_or_else(|| console.confirm("Debug", DEBUG_HELP), Ok)?;
    let defender = match args.defender() {
        Ok(Some(defender)) => defender,
        _ => args::plain_defender(console.confirm("Evil", EVIL_HELP)?),
    };
    Ok(args.computer(Some(debug), Some(defender)))
}

impl Table<'_> {
    pub fn start(&self, stage: Stage) -> Result<(), Failure> {
        if self.is_full_screen() {
            return self.show(Start::New(stage));
        }
        self.converse(&mut Console::open(self.global.json), stage)
    }

    pub fn resume(&self, opened: Opened) -> Result<(), Failure> {
        if self.is_full_screen() {
            return self.show(Start::Resumed(Box::new(opened)));
        }
        self.fight(&mut Console::open(self.global.json), opened)
    }

    /// The link in full.
    pub fn link(&self, challenge: &Challenge) -> String {
        format!("{}{}", self.page, challenge.to_link())
    }

    fn show(&self, start: Start) -> Result<(), Failure> {
        let (store, name, seed) = (self.store.clone(), self.name.clone(), self.global.seed);
        let guests = self.guests.clone();
        let host = Host { store, name, seed, guests, link: &|it| self.link(it) };
        Ok(self.global.language().speak(|| tui::run(start, host))?)
    }

    fn is_full_screen(&self) -> bool {
        !self.plain
            && !self.global.json
            && is_capable_terminal()
            && io::stdin().is_terminal()
            && io::stdout().is_terminal()
    }

    /// Goes through the stages of a game in the line dialogue.
    fn converse(&self, console: &mut Console, stage: Stage) -> Result<(), Failure> {
        match stage {
            Stage::Placing(mut placing) => {
                match Stop::allowed(console.place_fleet(&mut placing))? {
                    Some(()) => self.converse(console, placing.finish()?),
                    None => self.report_unstarted(),
                }
            }
            Stage::Battle(battle) => self.fight(console, self.store.open(*battle)),
            Stage::Challenge(challenge) => {
                let link = self.link(&challenge);
                console
                    .print("Send this. It opens in the page, or with `battleship play LINK`.")?;
                console.print(format_args!("{}\n{link}", challenge.invitation()))?;
                self.report(&Report::Link { link })
            }
        }
    }

    fn fight(&self, console: &mut Console, opened: Opened) -> Result<(), Failure> {
        let Opened { mut battle, mut autosave, warnings } = opened;
        warnings.iter().for_each(|warning| warn(warning));
        // Par can take a while on custom rules, so it is worked out during the game.
        let at_start = battle.clone();
        let par_setter = thread::spawn(move || at_start.par());
        let fought = console.battle(&mut battle, &self.guests, |effects, battle| {
            self.store.carry_out(effects, battle, &mut autosave).iter().for_each(|it| warn(it));
        });
        let par = battle.is_over().then(|| par_setter.join().ok()).flatten().flatten();
        if let Some(par) = par {
            console.show_par(&battle, par, self.store.standing(&battle))?;
        }
        // On standard error, so that a seed repeats standard output exactly.
        if let Some(path) = autosave.path() {
            writeln!(io::stderr(), "{}", store::whereabouts(path, &battle))?;
        }
        fought?;
        let can_reply = battle.is_over() && matches!(battle.setup().mode, Mode::Challenge { .. });
        if can_reply
            && !self.global.json
            && Stop::allowed(console.confirm("Send a fleet back", REPLY_HELP))? == Some(true)
        {
            let placing = battle.reply(self.name.clone(), self.global.seed_or_random());
            return self.converse(console, Stage::Placing(placing.into()));
        }
        self.report(&Report::Played(Played::of(&battle, par, self.global.seed).into()))
    }

    fn report_unstarted(&self) -> Result<(), Failure> {
        self.report(&Report::Unstarted { outcome: "unstarted" })
    }

    fn report(&self, report: &Report) -> Result<(), Failure> {
        if self.global.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(report)?)?;
        }
        Ok(())
    }
}

fn warn(warning: &dyn std::fmt::Display) {
    // The game goes on even if nobody can be told.
    let _ = writeln!(io::stderr(), "warning: {warning}");
}
