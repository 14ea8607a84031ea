//! `battleship arena`: many games between players, or a check of one bot.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use evil_battleship::frontend::Placer;
use evil_battleship::{Defender, Strategy};
use indicatif::{ProgressBar, ProgressStyle};

use crate::arena::{
    Archive, Contest, Player, Program, Round, Series, Side, Standings, TimeLimits, Wanted, check,
    interrupt, json, report,
};
use crate::failure::Failure;
use crate::options::{Global, ensure_placement_applies, seconds};

/// The forfeits and warnings that are shown as they happen. The report counts them all.
const NOTICES: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, chase, hunt, density, exact, master, learner, or a program: 'cmd:python3 bot.py'.
    /// Repeat it to compare shooters on the same games
    #[arg(long, value_name = "PLAYER", default_value = "master")]
    shooter: Vec<Player<Strategy>>,

    /// fair, greedy, evil, nightmare, or a program: 'cmd:python3 bot.py'. Repeat it to compare
    /// defenders
    #[arg(long, value_name = "PLAYER", default_value = "fair")]
    defender: Vec<Player<Defender>>,

    /// How the fair defender draws its fleet: uniform, largest-first, people, apart or rim
    #[arg(long, value_name = "NAME", default_value_t = Placer::Uniform)]
    placement: Placer,

    /// The games that each shooter plays against each defender
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,

    /// The number of the first game. A game depends only on the seed and its number
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_game: u64,

    /// Play the games in series of N, in order. Each player starts a series knowing nothing
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    series: Option<u64>,

    /// Leave the first K games of each series out of the figures
    #[arg(long, value_name = "K", default_value_t = 0, requires = "series")]
    warm_up: u64,

    /// The games, or series, to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Write a row for each game to this file
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    csv: Option<PathBuf>,

    /// Save these games as shot logs: numbers such as 3,17, or all
    #[arg(long, value_name = "GAMES", value_delimiter = ',', help_heading = "Files")]
    save: Vec<Wanted>,

    /// The folder for saved and forfeited games
    #[arg(long, value_name = "FOLDER", default_value = "arena-logs", help_heading = "Files")]
    logs: PathBuf,

    /// Say what a program gets wrong about the protocol, instead of playing. Checks PROGRAM on both
    /// sides, or else the programs given to --shooter and --defender
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["csv", "save", "series"], help_heading = "Programs")]
    check: Option<Option<Program>>,

    /// With --check, a defender also fails at the first hit or sinking that was not forced
    #[arg(long, requires = "check", help_heading = "Programs")]
    evil: bool,

    /// The time that a program has for each reply
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, help_heading = "Programs")]
    move_time: Duration,

    /// The time that a program has to start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, help_heading = "Programs")]
    start_time: Duration,
}

impl Args {
    fn series(&self) -> Result<Option<Series>, Failure> {
        let (Some(length), warm_up) = (self.series, self.warm_up) else { return Ok(None) };
        if warm_up >= length {
            let cause = format!("--warm-up {warm_up} leaves no game of a series of {length}");
            return Err(Failure::bad_input(cause));
        }
        if self.first_game == 0 {
            return Err(Failure::bad_input("with --series, games are numbered from 1"));
        }
        Ok(Some(Series { length, warm_up }))
    }
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let end = args.first_game.checked_add(args.games);
    let contest = Contest {
        rules: global.rules_without_islands()?,
        islands: global.islands().unwrap_or(0),
        shooters: args.shooter.clone(),
        defenders: args.defender.clone(),
        placer: args.placement,
        seed: global.seed_or_random(),
        games: args.first_game
            ..end.ok_or_else(|| Failure::bad_input("game numbers must stay below 2^64 - 1"))?,
        series: args.series()?,
        limits: TimeLimits { start: args.start_time, reply: args.move_time },
    };
    ensure_placement_applies(args.placement, contest.placement().is_some())?;
    // Too many islands must be refused before any file is written.
    contest.rules_for(args.first_game)?;
    interrupt::catch_signals()?;
    match &args.check {
        Some(program) => check(&contest, program.as_ref(), args.evil, global.json),
        None => play(&contest, args, global.json),
    }
}

fn play(contest: &Contest, args: &Args, as_json: bool) -> Result<(), Failure> {
    let mut archive = Archive::create(contest, args.csv.as_deref(), &args.logs, &args.save)?;
    let mut standings = Standings::new(contest);
    let mut progress = Progress::new(contest.len())?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    contest.run(args.threads.map_or_else(cores, usize::from), |round| {
        standings.add(&round);
        progress.bar.inc(1);
        save_logs(&round, &mut archive, &mut progress);
        Ok(archive.add_rows(&round)?)
    })?;
    progress.bar.finish_and_clear();
    let saved = archive.finish()?;

    let mut out = io::stdout().lock();
    if as_json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::to_string(&json::Report::new(contest, &standings))?
        )?);
    }
    report::write_text(&mut out, contest, &standings)?;
    if saved > 0 {
        writeln!(out, "\nShot logs saved in {}: {saved}", args.logs.display())?;
    }
    Ok(())
}

/// A log that cannot be saved gets a warning, since ending the run would lose far more.
fn save_logs(round: &Round, archive: &mut Archive, progress: &mut Progress) {
    for (index, record) in round.records.iter().enumerate() {
        let saved = archive.save_log(round, index);
        if let Some(forfeit) = &record.forfeit {
            let mut notice = format!("game {}: {forfeit}", round.game);
            notice.extend(forfeit.last_words.last().map(|line| format!("\n  stderr: {line}")));
            notice
                .extend(saved.iter().flatten().map(|path| format!("\n  log: {}", path.display())));
            progress.notify(&notice);
        }
        if let Err(error) = saved {
            progress.notify(&format!("warning: {error:#}"));
        }
    }
}

/// What shows on standard error during a run. The bar draws only on a terminal.
struct Progress {
    bar: ProgressBar,
    notices: usize,
}

impl Progress {
    fn new(games: u64) -> Result<Self, Failure> {
        let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(games).with_style(style.progress_chars("=> "));
        bar.tick();
        Ok(Self { bar, notices: 0 })
    }

    fn notify(&mut self, notice: &str) {
        self.notices += 1;
        if self.notices <= NOTICES {
            // A run is worth finishing even if nobody is there to read this.
            let _ = self.bar.suspend(|| writeln!(io::stderr(), "{notice}"));
        }
    }
}

fn check(
    contest: &Contest,
    on_both_sides: Option<&Program>,
    must_dodge: bool,
    as_json: bool,
) -> Result<(), Failure> {
    let shooters = contest.shooters.iter().filter_map(Player::program).chain(on_both_sides);
    let defenders = contest.defenders.iter().filter_map(Player::program).chain(on_both_sides);
    let subjects = (shooters.map(|program| (program, Side::Shooter)))
        .chain(defenders.map(|program| (program, Side::Defender)));

    if must_dodge && !subjects.clone().any(|(_, side)| side == Side::Defender) {
        return Err(Failure::bad_input(
            "--evil checks a defender, and no program was given as one",
        ));
    }

    let mut text: Box<dyn Write> =
        if as_json { Box::new(io::sink()) } else { Box::new(io::stdout()) };
    let mut findings = Vec::new();
    for (program, side) in subjects {
        writeln!(text, "{program} as the {}, with seed {}", side.name(), contest.seed)?;
        check::examine(program, side, contest, must_dodge, |finding| {
            finding.write_text(&mut text).map(|()| findings.push(finding))
        })?;
    }
    if findings.is_empty() {
        return Err(Failure::bad_input(
            "--check needs a program, as in --check 'cmd:python3 bot.py'",
        ));
    }
    let failed = findings.iter().filter(|finding| finding.is_failure()).count();
    let summary = format!("{failed} of {} checks failed", findings.len());
    let report = serde_json::to_value(check::Report {
        passed: failed == 0,
        seed: contest.seed,
        checks: findings,
    })?;
    if failed > 0 {
        return Err(Failure::impossible(summary).with_details(report));
    }
    if as_json {
        writeln!(io::stdout(), "{report}")?;
    }
    Ok(writeln!(text, "Passed.")?)
}
