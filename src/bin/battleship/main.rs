//! The `battleship` program: front ends over the library, with no game logic of their own.

mod arena;
mod commands;
mod console;
mod failure;
mod grade;
mod input;
mod options;
mod output;
mod progress;
mod protocol;
mod report;
mod server;
mod spreadsheet;
mod store;
mod text;
mod tui;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;
use options::Global;

/// Battleship against a computer that moves its ships but never lies.
#[derive(Debug, Parser)]
#[command(name = "battleship", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten, next_help_heading = "Playing")]
    play: commands::play::Args,

    #[command(flatten, next_help_heading = None)]
    global: Global,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play against the computer or a friend (the default)
    Play {
        /// A friend's link, or a saved game
        link: Option<PathBuf>,

        #[command(flatten)]
        args: Box<commands::play::Args>,
    },
    /// Play today's puzzle, or another
    Puzzle(commands::puzzle::Args),
    /// Hide a fleet in a link, for a friend to sink
    Challenge(commands::challenge::Args),
    /// Host the page, and referee matches between devices
    Serve(commands::serve::Args),
    /// Check whether all the answers of a shot log or a grid could be true
    Verify(commands::verify::Args),
    /// Show the chance of a ship in each cell, and the shot to take
    Advise(commands::advise::Args),
    /// Keep an opponent's games, and say what habits they show
    Learn(commands::learn::Args),
    /// Suggest where to hide a fleet, or rate a layout
    Place(commands::place::Args),
    /// Go over a game shot by shot, and tell skill from luck
    Review(commands::review::Args),
    /// Print a saved game as a shot log
    Export(commands::export::Args),
    /// Serve the built-in players over the line protocol
    Engine(commands::engine::Args),
    /// Play many games between built-in players or outside programs, with statistics
    Arena(Box<commands::arena::Args>),
    /// Check programs that were written for the Evil Battleship assignment
    Grade(commands::grade::Args),
    /// Prove the best worst case and the best mean on a small board
    Solve(commands::solve::Args),
    /// Print a completion script for a shell
    Completions(commands::manual::CompletionsArgs),
    /// Print the man page
    Man(commands::manual::ManArgs),
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => return failure::report_usage(&usage),
    };
    match run(&cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(cli.global.json),
    }
}

fn run(cli: &Cli) -> Result<(), Failure> {
    if cli.command.is_some() && cli.play != commands::play::Args::default() {
        return Err(Failure::bad_input("a command's own flags go after its name"));
    }
    if let Some(
        Command::Verify(_)
        | Command::Advise(_)
        | Command::Review(_)
        | Command::Export(_)
        | Command::Learn(_),
    ) = cli.command
    {
        cli.global.refuse_islands()?;
    }
    match &cli.command {
        None => commands::play::run(&cli.play, None, &cli.global),
        Some(Command::Play { link, args }) => {
            commands::play::run(args, link.as_deref(), &cli.global)
        }
        Some(Command::Puzzle(args)) => commands::puzzle::run(args, &cli.global),
        Some(Command::Challenge(args)) => commands::challenge::run(args, &cli.global),
        Some(Command::Serve(args)) => commands::serve::run(args, &cli.global),
        Some(Command::Verify(args)) => commands::verify::run(args, &cli.global),
        Some(Command::Advise(args)) => commands::advise::run(args, &cli.global),
        Some(Command::Learn(args)) => commands::learn::run(args, &cli.global),
        Some(Command::Place(args)) => commands::place::run(args, &cli.global),
        Some(Command::Review(args)) => commands::review::run(args, &cli.global),
        Some(Command::Export(args)) => commands::export::run(args, &cli.global),
        Some(Command::Engine(args)) => commands::engine::run(args, &cli.global),
        Some(Command::Arena(args)) => commands::arena::run(args, &cli.global),
        Some(Command::Grade(args)) => commands::grade::run(args, &cli.global),
        Some(Command::Solve(args)) => commands::solve::run(args, &cli.global),
        Some(Command::Completions(args)) => {
            commands::manual::completions(args, &cli.global, Cli::command())
        }
        Some(Command::Man(args)) => commands::manual::man(args, &cli.global, Cli::command()),
    }
}
