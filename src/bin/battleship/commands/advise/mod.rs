//! `battleship advise`: the chance of a ship in each cell, and the shot to take.

mod interactive;
mod request;

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::Cell;
use evil_battleship::analysis::Advice;
use evil_battleship::game::Advisor;
use evil_battleship::inference::{Budget, Evidence, Layouts, NoLayout};
use evil_battleship::players::{Shooter, density_counts};
use serde_json::{Value, json};

use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;
use crate::report::{PositionReport, fitting_fleet};

/// The shots that the JSON lists.
const LISTED_SHOTS: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A shot log, a pasted grid or a saved game; standard input if left out or -
    file: Option<PathBuf>,

    /// Follow a game played elsewhere, shot by shot, starting from FILE if there is one
    #[arg(short, long)]
    interactive: bool,

    /// Who advises: random, hunt, density, exact or master
    #[arg(long, value_name = "NAME", default_value_t = Shooter::Master)]
    shooter: Shooter,

    /// Draw the letters along the top, as in Russian play
    #[arg(long)]
    letters_on_top: bool,
}

/// Who advises, and how the advice is drawn.
#[derive(Debug, Clone, Copy)]
struct Counsel {
    shooter: Shooter,
    seed: u64,
    letters_on_top: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let input = match args.file.as_deref() {
        // The dialogue needs standard input for itself.
        file if args.interactive && file.is_none_or(|path| path == "-") => {
            Input::Text(String::new())
        }
        file => Input::read(file)?,
    };
    let transcript = input.transcript(global)?;
    let counsel = Counsel {
        shooter: args.shooter,
        seed: global.seed.unwrap_or(0),
        letters_on_top: args.letters_on_top || transcript.lettering.has_letters_on_top(),
    };
    let mut advisor = Advisor::of_transcript(&transcript);

    let advice = if args.interactive {
        let ending = interactive::follow(&mut Console::open(global.json), &mut advisor, counsel)?;
        if !global.json {
            return Ok(());
        }
        ending.into_advice()?
    } else {
        fitting_fleet(&transcript)?;
        counsel.advise(&advisor)?
    };
    let evidence = advisor.evidence();
    if global.json {
        writeln!(io::stdout(), "{}", counsel.json(&evidence, &advice))?;
    } else {
        writeln!(anstream::stdout(), "{}", counsel.report(&evidence, &advice))?;
    }
    Ok(())
}

impl Counsel {
    fn advise(self, advisor: &Advisor) -> Result<Advice, NoLayout> {
        advisor.advise(self.shooter, Budget::DESKTOP, self.seed)
    }

    fn report<'a>(self, evidence: &'a Evidence, advice: &'a Advice) -> PositionReport<'a> {
        let Self { shooter, letters_on_top, .. } = self;
        PositionReport { evidence, advice, shooter, letters_on_top }
    }

    fn json(self, evidence: &Evidence, advice: &Advice) -> Value {
        let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
        let shots = (advice.shots.iter().take(LISTED_SHOTS))
            .map(|(cell, chance)| json!({ "cell": cell.to_string(), "chance": chance }));
        let mut report = json!({
            "rules": evidence.rules().to_string(),
            "shooter": self.shooter.name(),
            "exact": advice.odds.is_exact(),
            "probability": advice.odds.probability,
            "best": advice.best.map(|cell| cell.to_string()),
            "shots": shots.collect::<Vec<_>>(),
        });
        match &advice.odds.layouts {
            Layouts::Exact { total, covering } => {
                report["layouts"] = json!(total.to_string());
                report["covering"] = json!(covering.map(u128::to_string));
                report["certain_ships"] = json!(names(&advice.certain_ships));
                report["certain_water"] = json!(names(&advice.certain_water));
            }
            Layouts::AtLeast { total } => {
                report["estimated_layouts"] = json!(total);
                report["relative_error"] = json!(1.0);
                report["probability_error"] = json!(advice.odds.probability_error());
                report["lower_bound"] = json!(true);
            }
            Layouts::Estimate { total, relative_error, probability_error } => {
                report["estimated_layouts"] = json!(total);
                report["relative_error"] = json!(relative_error);
                report["probability_error"] = json!(probability_error);
            }
        }
        if self.shooter == Shooter::Density {
            report["density"] = json!(density_counts(evidence));
        }
        report
    }
}
