//! `battleship arena`: many games between players, or a check of one bot.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use evil_battleship::frontend::Placer;
use evil_battleship::{Defender, Strategy};
use indicatif::{ProgressBar, ProgressStyle};

use crate::arena::matches::{self, Entrant, Match, Records, Score};
use crate::arena::{
    Archive, Contest, Forfeit, Player, Program, Round, Series, Side, Standings, TimeLimits, Wanted,
    check, interrupt, json, report,
};
use crate::failure::Failure;
use crate::options::{Global, ensure_placement_applies, seconds};
use crate::report::print_json;

/// The forfeits and warnings that are shown as they happen. The report counts them all.
const NOTICES: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, chase, hunt, density, exact, master, learner, or a program: 'cmd:python3 bot.py'.
    /// Repeat it to compare shooters on the same games
    /// [default: master]
    #[arg(long, value_name = "PLAYER")]
    shooter: Vec<Player<Strategy>>,

    /// fair, greedy, evil, nightmare, or a program: 'cmd:python3 bot.py'. Repeat it to compare
    /// defenders
    #[arg(long, value_name = "PLAYER", default_value = "fair")]
    defender: Vec<Player<Defender>>,

    /// How the fair defender draws its fleet: uniform, largest-first, people, apart, rim, or
    /// learner, which hides from the shots of a series
    #[arg(long, value_name = "NAME", default_value_t = Placer::Uniform)]
    placement: Placer,

    /// Play whole games between two players that each place and shoot. A player is a shooter, with
    /// any placement or defender after a slash (learner/learner, master/evil), or a program. Left
    /// out, the players are the two given to --shooter
    #[arg(long = "match", value_name = "PLAYER", num_args = 0..=2)]
    #[arg(conflicts_with_all = ["defender", "check"])]
    entrants: Option<Vec<Entrant>>,

    /// The games that each shooter plays against each defender
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,

    /// The number of the first game. A game depends only on the seed and its number
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_game: u64,

    /// Play the games in series of N, in order. Each player starts a series knowing nothing. A
    /// match is one series unless this is given
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    series: Option<u64>,

    /// Leave the first K games of each series out of the figures
    #[arg(long, value_name = "K", default_value_t = 0)]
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
    fn games(&self) -> Result<Range<u64>, Failure> {
        let end = self.first_game.checked_add(self.games);
        let too_many = || Failure::bad_input("game numbers must stay below 2^64 - 1");
        Ok(self.first_game..end.ok_or_else(too_many)?)
    }

    fn limits(&self) -> TimeLimits {
        TimeLimits { start: self.start_time, reply: self.move_time }
    }

    fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// The two players of a match.
    fn players(&self, entrants: &[Entrant]) -> Result<[Entrant; 2], Failure> {
        let placing = |shooter: &Player<_>| Entrant::placing(shooter.clone(), self.placement);
        match (entrants, &self.shooter[..]) {
            ([one, other], []) if self.placement == Placer::default() => {
                Ok([one.clone(), other.clone()])
            }
            ([_, _], []) => Err(Failure::bad_input(
                "give each player its own placement, as in --match learner/learner master/apart",
            )),
            ([], [one, other]) => Ok([one, other].map(placing)),
            _ => Err(Failure::bad_input(
                "a match has two players, as in --match learner/learner 'cmd:python3 bot.py'",
            )),
        }
    }

    fn series_of(&self, length: u64) -> Result<Series, Failure> {
        let warm_up = self.warm_up;
        if warm_up >= length {
            let cause = format!("--warm-up {warm_up} leaves no game of a series of {length}");
            return Err(Failure::bad_input(cause));
        }
        if self.first_game == 0 {
            return Err(Failure::bad_input("in a series or a match, games are numbered from 1"));
        }
        Ok(Series { length, warm_up })
    }
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    if let Some(entrants) = &args.entrants {
        return run_match(args.players(entrants)?, args, global);
    }
    if args.warm_up > 0 && args.series.is_none() {
        return Err(Failure::bad_input("--warm-up needs --series or --match"));
    }
    let master = || vec![Player::BuiltIn(Strategy::Master)];
    let contest = Contest {
        rules: global.rules_without_islands()?,
        islands: global.islands().unwrap_or(0),
        shooters: if args.shooter.is_empty() { master() } else { args.shooter.clone() },
        defenders: args.defender.clone(),
        placer: args.placement,
        seed: global.seed_or_random(),
        games: args.games()?,
        series: args.series.map(|length| args.series_of(length)).transpose()?,
        limits: args.limits(),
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
    contest.run(args.threads(), |round| {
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
    Ok(write_saved(&mut out, saved, args)?)
}

fn run_match(players: [Entrant; 2], args: &Args, global: &Global) -> Result<(), Failure> {
    let games = args.games()?;
    let contest = Match {
        rules: global.rules_without_islands()?,
        islands: global.islands().unwrap_or(0),
        players,
        seed: global.seed_or_random(),
        series: args.series_of(args.series.unwrap_or(games.end - 1).max(1))?,
        games,
        limits: args.limits(),
    };
    contest.rules_for(args.first_game)?;
    interrupt::catch_signals()?;
    let mut records = Records::create(&contest, args.csv.as_deref(), &args.logs, &args.save)?;
    let (mut score, mut progress) = (Score::new(&contest), Progress::new(contest.len())?);
    contest.run(args.threads(), |played| {
        score.add(&played);
        progress.bar.inc(1);
        let occasion = format!("game {}, {}", played.game, played.names[1 - played.winner]);
        progress.report(&occasion, played.forfeit.as_ref(), records.save_logs(&played));
        Ok(records.add_row(&played)?)
    })?;
    progress.bar.finish_and_clear();
    let (saved, mut out) = (records.finish()?, io::stdout().lock());
    if global.json {
        return Ok(print_json(&matches::report::Json::new(&contest, &score))?);
    }
    matches::report::write_text(&mut out, &contest, &score)?;
    Ok(write_saved(&mut out, saved, args)?)
}

fn write_saved(out: &mut impl Write, saved: u64, args: &Args) -> io::Result<()> {
    if saved > 0 {
        writeln!(out, "\nShot logs saved in {}: {saved}", args.logs.display())?;
    }
    Ok(())
}

fn save_logs(round: &Round, archive: &mut Archive, progress: &mut Progress) {
    for (index, record) in round.records.iter().enumerate() {
        let saved = archive.save_log(round, index).map(Vec::from_iter);
        progress.report(&format!("game {}", round.game), record.forfeit.as_ref(), saved);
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

    /// A log that cannot be saved gets a warning, since ending the run would lose far more.
    fn report(
        &mut self,
        occasion: &str,
        forfeit: Option<&Forfeit>,
        logs: anyhow::Result<Vec<PathBuf>>,
    ) {
        if let Some(forfeit) = forfeit {
            let mut notice = format!("{occasion}: {forfeit}");
            notice.extend(forfeit.last_words.last().map(|line| format!("\n  stderr: {line}")));
            notice.extend(logs.iter().flatten().map(|path| format!("\n  log: {}", path.display())));
            self.notify(&notice);
        }
        if let Err(error) = logs {
            self.notify(&format!("warning: {error:#}"));
        }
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
