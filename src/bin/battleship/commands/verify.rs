//! `battleship verify`: could all these answers be true?

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::frontend::{Dodge, Lettering, Unjudged, fleet_grid};
use evil_battleship::{Answer, Layout, Position, Rules, Turns};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::{Input, note};
use crate::options::Global;
use crate::progress::while_showing;
use crate::report::{Citation, Source, print_json};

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

#[derive(Serialize)]
struct FitJson {
    rules: Rules,
    answers: usize,
    finished: bool,
    fleet: String,
}

#[derive(Serialize)]
struct UnforcedJson {
    first_unforced: Citation,
    instead: Answer,
    fleet: String,
}

#[derive(Serialize)]
struct UnjudgedJson {
    /// The shots of the last volley.
    unjudged: Vec<Citation>,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let source = Source::from(Input::read(args.file.as_deref(), global)?.reading(global)?);
    let (position, layout) = source.check(args.all_mends)?;
    if let Some(caution) = source.log.caution() {
        note(&caution.to_string());
    }
    if args.evil {
        ensure_all_forced(&source)?;
    }
    let (answers, finished) = (position.history().len(), position.is_over());
    if global.json {
        let (rules, fleet) = (source.log.rules, layout.to_string());
        return Ok(print_json(&FitJson { rules, answers, finished, fleet })?);
    }
    let (mut out, plural) = (io::stdout(), if answers == 1 { "" } else { "s" });
    writeln!(out, "This fleet fits the {answers} answer{plural} given:")?;
    writeln!(out, "{}", drawn(&layout, &position, source.lettering))?;
    if args.evil {
        writeln!(out, "Every hit and every sinking was forced.")?;
    }
    Ok(())
}

/// The layout as a line and as a grid, in the alphabet of the log.
fn drawn(layout: &Layout, position: &Position, lettering: Lettering) -> String {
    let grid = fleet_grid(layout.ships(), position);
    if lettering != Lettering::Cyrillic {
        return format!("{layout}\n{grid}");
    }
    let ships = layout.ships().iter().map(|ship| {
        let [start, end] = [ship.span().start(), ship.span().end()].map(|it| lettering.name(it));
        format!("{}:{start}-{end}", ship.kind().letter())
    });
    let lines = lettering.lines(grid.size());
    let header: String = lines[0].iter().map(|&it| format!(" {}", lettering.letter(it))).collect();
    let rows = lines.iter().zip(1..).map(|(line, number)| {
        let marks: String = line.iter().map(|&it| format!(" {}", grid[it].symbol())).collect();
        format!("\n{number:2}{}", marks.trim_end())
    });
    format!("{}\n  {header}{}", ships.collect::<Vec<_>>().join(" "), rows.collect::<String>())
}

fn ensure_all_forced(source: &Source) -> Result<(), Failure> {
    let found = while_showing("Looking for a way out", || source.log.first_dodge());
    let found = found.map_err(|cause| match cause {
        Unjudged::Unordered => Failure::bad_input(cause),
        Unjudged::Undecided => Failure::undecided(cause),
        Unjudged::CutShort => {
            let last = source.log.volleys().last().unwrap_or_default();
            let unjudged = last.iter().map(|entry| source.citation(entry.shot)).collect();
            Failure::undecided(cause).with_details(UnjudgedJson { unjudged })
        }
    })?;
    let Some((Dodge { shot, instead, layout }, before)) = found else { return Ok(()) };
    let (cited, grid) = (source.cite(shot), drawn(&layout, &before, source.lettering));
    let volley = if source.log.rules.turns() == Turns::Salvo { "the volley of " } else { "" };
    let (first_unforced, fleet) = (source.citation(shot), layout.to_string());
    Err(Failure::impossible(format!("the first answer that was not forced is {cited}"))
        .with_findings(format_args!(
            "This fleet fits every answer before {volley}{cited}, and would have said `{instead}`:\n{grid}"
        ))
        .with_details(UnforcedJson { first_unforced, instead, fleet }))
}
