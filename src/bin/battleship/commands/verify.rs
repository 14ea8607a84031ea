//! `battleship verify`: could all these answers be true?

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::players::fleet_grid;
use evil_battleship::session::wording::counted;
use serde_json::json;

use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;
use crate::report::fitting_fleet;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A shot log, a pasted grid or a saved game; standard input if left out or -
    file: Option<PathBuf>,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let transcript = Input::read(args.file.as_deref())?.transcript(global)?;
    let fleet = fitting_fleet(&transcript)?;
    let evidence = transcript.evidence()?;
    let answers = evidence.shots().len();
    let mut out = io::stdout();
    if global.json {
        let report = json!({
            "rules": transcript.rules.to_string(),
            "answers": answers,
            "finished": evidence.is_over(),
            "fleet": fleet.to_string(),
        });
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "This fleet fits the {} given:", counted(answers, "answer"))?;
        writeln!(out, "{fleet}\n{}", fleet_grid(fleet.ships(), &evidence))?;
    }
    Ok(())
}
