//! `battleship verify`: could all these answers be true?

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::analysis::Dodge;
use evil_battleship::notation::Transcript;
use evil_battleship::position::{Log, Position, Sequence, fleet_grid};
use evil_battleship::rules::Lettering;
use evil_battleship::session::wording::{counted, relettered};
use evil_battleship::{Layout, Turns};
use serde_json::json;

use crate::failure::Failure;
use crate::input::{Input, note};
use crate::options::Global;
use crate::progress::while_showing;
use crate::report::fitting_layout;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A shot log, a pasted grid or a saved game; standard input if left out or -
    file: Option<PathBuf>,

    /// If the answers conflict, list every mend and every entry to blame
    #[arg(long)]
    all_mends: bool,

    /// Also fail at the first hit or sinking that was not forced
    #[arg(long)]
    evil: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let transcript = Input::read(args.file.as_deref())?.transcript(global)?;
    let layout = fitting_layout(&transcript, args.all_mends)?;
    if let Some(caution) = Log::of_transcript(&transcript).caution() {
        note(&caution.to_string());
    }
    if args.evil {
        ensure_all_forced(&transcript)?;
    }
    let position = transcript.position()?;
    let answers = position.history().len();
    let mut out = io::stdout();
    if global.json {
        let report = json!({
            "rules": transcript.rules.to_string(),
            "answers": answers,
            "finished": position.is_over(),
            "fleet": layout.to_string(),
        });
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "This fleet fits the {} given:", counted(answers, "answer"))?;
        writeln!(out, "{}", drawn(&layout, &position, &transcript))?;
        if args.evil {
            writeln!(out, "Every hit and every sinking was forced.")?;
            if position.is_over() && transcript.rules.turns() == Turns::Salvo {
                writeln!(
                    out,
                    "That leaves out the last volley, unless it has a shot for each ship."
                )?;
            }
        }
    }
    Ok(())
}

/// The layout as a line and as a grid, in the alphabet of the transcript.
fn drawn(layout: &Layout, position: &Position, transcript: &Transcript) -> String {
    let grid = fleet_grid(layout.ships(), position);
    let Some(lettering @ Lettering::Cyrillic) = transcript.lettering else {
        return format!("{layout}\n{grid}");
    };
    let lines = lettering.lines(grid.size());
    let header: String = lines[0].iter().map(|&it| format!(" {}", lettering.letter(it))).collect();
    let rows = lines.iter().zip(1..).map(|(line, number)| {
        let marks: String = line.iter().map(|&it| format!(" {}", grid[it].symbol())).collect();
        format!("\n{number:2}{}", marks.trim_end())
    });
    format!("{}\n  {header}{}", relettered(layout, lettering), rows.collect::<String>())
}

fn ensure_all_forced(transcript: &Transcript) -> Result<(), Failure> {
    let position = Log::of_transcript(transcript);
    if position
        .entries
        .iter()
        .any(|it| it.sequence == Sequence::Unordered && it.shot.answer.struck())
    {
        return Err(Failure::bad_input(
            "--evil needs the order of the shots, which a grid does not give",
        ));
    }
    let found = while_showing("Looking for a way out", || position.first_dodge())?;
    let Some((Dodge { shot, instead, layout }, before)) = found else { return Ok(()) };
    let line = transcript.entries.iter().find(|(entry, _)| entry.shot == shot);
    let line = line.map(|(_, excerpt)| excerpt.number);
    let cited = relettered(shot, transcript.lettering.unwrap_or_default());
    let cited = line.map(|number| format!("line {number}: {cited}")).unwrap_or(cited);
    let grid = drawn(&layout, &before, transcript);
    let volley = if transcript.rules.turns() == Turns::Salvo { "the volley of " } else { "" };
    Err(Failure::impossible(format!("the first answer that was not forced is {cited}"))
        .with_findings(format_args!(
            "This fleet fits every answer before {volley}{cited}, and would have said `{instead}`:\n{grid}"
        ))
        .with_details(json!({
            "first_unforced": { "line": line, "shot": shot.to_string() },
            "instead": instead.to_string(),
            "fleet": layout.to_string(),
        })))
}
