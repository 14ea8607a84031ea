//! `battleship advise`: the chance of a ship in each cell, and the shot to take.

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::Cell;
use evil_battleship::analysis::Advice;
use evil_battleship::habits::Habits;
use evil_battleship::inference::{Layouts, NoLayout};
use evil_battleship::players::{Strategy, density_counts};
use evil_battleship::position::{Log, Position};
use evil_battleship::rules::Lettering;
use evil_battleship::session::{Advisor, AdvisorCommand, Assumption};
use serde_json::{Value, json};

use crate::console::{Adviser, Console, Finding};
use crate::failure::Failure;
use crate::input::{Input, note};
use crate::options::Global;
use crate::progress::while_showing;
use crate::report::{ConflictReport, PositionReport, ensure_answers_fit};
use crate::store::Store;

/// The shots that the JSON lists.
const LISTED_SHOTS: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A shot log, a pasted grid or a saved game; standard input if left out or -
    file: Option<PathBuf>,

    /// Follow a game played elsewhere, shot by shot, starting from FILE if there is one
    #[arg(short, long)]
    interactive: bool,

    /// Who advises: random, chase, hunt, density, exact, master or learner
    #[arg(long, value_name = "NAME", default_value_t = Strategy::Master)]
    shooter: Strategy,

    /// Weigh the layouts by these habits: uniform, people, or a name given to `learn`
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,

    /// Also choose N cells to fire as one volley
    #[arg(long, value_name = "N", conflicts_with = "interactive")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    volley: Option<u16>,

    /// Draw the letters along the top, as in Russian play
    #[arg(long)]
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
    let Args { shooter, .. } = *args;
    let (store, seed) = (Store::locate(), global.seed.unwrap_or(0));
    let lettering = match transcript.lettering.unwrap_or_default() {
        Lettering::Side if args.letters_on_top => Lettering::Top,
        lettering => lettering,
    };
    let mut advisor = Advisor::of_position(Log::of_transcript(&transcript), lettering);

    let usual = (shooter == Strategy::Learner).then_some(Habits::PEOPLE);
    let opponent = args.opponent.as_deref().or(usual);
    if let Some(name) = opponent {
        advisor.apply(AdvisorCommand::Opponent(name.to_owned()))?;
    }
    // Only the dialogue remembers games, so only there can a name be new.
    let habits = if args.interactive { Store::habits } else { Store::known_habits };
    let assumption = Assumption::new(&habits(&store, advisor.opponent())?, advisor.rules());
    let mut adviser = Adviser { shooter, seed, assumption, hiding_seed: global.seed_or_random() };

    let advice = if args.interactive {
        match Console::open(global.json).follow(&mut advisor, &mut adviser, &store)? {
            _ if !global.json => return Ok(()),
            Finding::Advice(advice) => *advice,
            Finding::Conflict(conflict) => {
                let (conflict, rules) = (&conflict, advisor.rules());
                let report =
                    ConflictReport { conflict, rules, lettering, source: None, in_full: true };
                return Err(report.failure());
            }
            Finding::Undecided => return Err(NoLayout::Undecided.into()),
        }
    } else {
        ensure_answers_fit(&transcript)?;
        advisor.position().caution().iter().for_each(|caution| note(&caution.to_string()));
        while_showing("Counting the layouts", || adviser.advise(&advisor))?
    };
    let (position, advice) = (&advisor.position().first_answers(), &advice);
    let Assumption { prior, sentences } = &adviser.assumption;
    let volley = match args.volley {
        Some(shots) => Some(shooter.choose_volley_given(position, prior, shots.into(), seed)),
        None => advisor.rest_of_volley(prior, shooter, seed),
    };
    if global.json {
        writeln!(io::stdout(), "{}", to_json(position, advice, volley, shooter))?;
    } else {
        let volley = &volley.unwrap_or_default();
        let report = PositionReport { position, advice, volley, shooter, lettering };
        writeln!(anstream::stdout(), "{report}")?;
        if opponent.is_some() {
            writeln!(io::stdout(), "Opponent:      {}", sentences.join("\n               "))?;
        }
    }
    Ok(())
}

pub fn to_json(
    position: &Position,
    advice: &Advice,
    volley: Option<Vec<Cell>>,
    shooter: Strategy,
) -> Value {
    let shots = (advice.shots.iter().take(LISTED_SHOTS))
        .map(|(cell, chance)| json!({ "cell": cell.to_string(), "chance": chance }));
    let mut report = json!({
        "rules": position.rules().to_string(),
        "shooter": shooter.name(),
        "exact": advice.odds.is_exact(),
        "probability": advice.odds.probabilities(),
        "best": advice.best.map(|cell| cell.to_string()),
        "shots": shots.collect::<Vec<_>>(),
    });
    match advice.odds.count() {
        Layouts::Exact { total, covering } => {
            report["layouts"] = json!(total.to_string());
            report["covering"] = json!(covering.map(u128::to_string));
            report["certain_ships"] = json!(advice.certain_ships);
            report["certain_water"] = json!(advice.certain_water);
        }
        Layouts::AtLeast { total } => {
            report["estimated_layouts"] = json!(total);
            report["relative_error"] = json!(1.0);
            report["probability_error"] = json!(advice.odds.estimate_error());
            report["lower_bound"] = json!(true);
        }
        Layouts::Estimate { total, relative_error, probability_error } => {
            report["estimated_layouts"] = json!(total);
            report["relative_error"] = json!(relative_error);
            report["probability_error"] = json!(probability_error);
        }
    }
    if shooter == Strategy::Density {
        report["density"] = json!(density_counts(position));
    }
    if let Some(volley) = volley {
        report["volley"] = json!(volley);
    }
    report
}
