//! `battleship export`: a saved game as a shot log.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A saved game; standard input if left out or -
    file: Option<PathBuf>,

    /// Export the computer's shots, or the second player's
    #[arg(long, visible_alias = "second")]
    computer: bool,
}

#[derive(serde::Serialize)]
struct Export {
    log: String,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let input = Input::read(args.file.as_deref(), global)?;
    let Input::Save(save, side) = input.of_second_side(args.computer)? else {
        return Err(Failure::bad_input("that is not a saved game"));
    };
    let log = save.game.log(side).to_string();
    if global.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&Export { log })?)?;
    } else {
        write!(io::stdout(), "{log}")?;
    }
    Ok(())
}
