//! `battleship verify`: could all these answers be true?

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::analysis::Position;
use evil_battleship::players::fleet_grid;
use evil_battleship::session::wording::counted;
use serde_json::json;

use crate::failure::Failure;
use crate::input::{Input, note};
use crate::options::Global;
use crate::report::fitting_layout;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A shot log, a pasted grid or a saved game; standard input if left out or -
    file: Option<PathBuf>,

    /// If the answers conflict, list every mend and every entry to blame
    #[arg(long)]
    all_mends: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let transcript = Input::read(args.file.as_deref())?.transcript(global)?;
    let layout = fitting_layout(&transcript, args.all_mends)?;
    if let Some(caution) = Position::of_transcript(&transcript).caution() {
        note(&caution.to_string());
    }
    let evidence = transcript.evidence()?;
    let answers = evidence.shots().len();
    let mut out = io::stdout();
    if global.json {
        let report = json!({
            "rules": transcript.rules.to_string(),
            "answers": answers,
            "finished": evidence.is_over(),
            "fleet": layout.to_string(),
        });
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "This fleet fits the {} given:", counted(answers, "answer"))?;
        writeln!(out, "{layout}\n{}", fleet_grid(layout.ships(), &evidence))?;
    }
    Ok(())
}
