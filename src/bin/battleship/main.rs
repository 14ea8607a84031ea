//! The `battleship` program: front ends over the library, with no game logic of their own.

mod failure;
mod options;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;
use options::Global;

/// Battleship against a computer that moves its ships but never lies.
#[derive(Debug, Parser)]
#[command(name = "battleship", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    global: Global,
}

#[derive(Debug, Subcommand)]
enum Command {}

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
    match &cli.command {
        Some(command) => match *command {},
        None => cli.global.playable_rules().map(drop),
    }
}
