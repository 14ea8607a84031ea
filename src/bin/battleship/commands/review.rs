//! `battleship review`: a game, shot by shot.

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::analysis::{Review, ReviewStep, ReviewSummary};
use evil_battleship::inference::Budget;
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;
use crate::report::{HeatMap, ReviewReport, counted, fitting_fleet};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A saved game or a shot log; standard input if left out or -
    file: Option<PathBuf>,

    /// Review the computer's shots in a saved game, not the player's
    #[arg(long)]
    computer: bool,

    /// Also show the heat map before shot N
    #[arg(long, value_name = "N")]
    shot: Option<usize>,

    /// Try as hard as advise does to count each position exactly
    #[arg(long)]
    thorough: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let input = Input::read(args.file.as_deref())?;
    let transcript =
        if args.computer { input.computer_side()? } else { input }.transcript(global)?;
    fitting_fleet(&transcript)?;
    let review = Review::of_transcript(&transcript)?;
    let shown = args.shot.map(|number| index_of(number, &review)).transpose()?;

    let budget = if args.thorough { Budget::DESKTOP } else { Review::BUDGET };
    let count = review.shots().len();
    let steps = (0..count)
        .progress_with(ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear))
        .filter_map(|index| review.step(index, budget, global.seed.unwrap_or(0)))
        .collect::<Result<Vec<_>, _>>()?;
    let summary = ReviewSummary::of(&steps);

    if global.json {
        return Ok(writeln!(io::stdout(), "{}", to_json(&review, &steps, &summary, shown))?);
    }
    let mut out = anstream::stdout();
    let finished = review.evidence().is_over();
    write!(out, "{}", ReviewReport { steps: &steps, summary: &summary, finished })?;
    if let Some(index) = shown {
        let ReviewStep { shot, odds, .. } = &steps[index];
        let evidence = &review.evidence_before(index);
        let map = HeatMap { evidence, odds, pointed: Some(shot.cell), letters_on_top: false };
        writeln!(out, "\nBefore shot {}, {shot}:\n{map}", index + 1)?;
    }
    Ok(())
}

fn index_of(number: usize, review: &Review) -> Result<usize, Failure> {
    let count = review.shots().len();
    number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| {
        Failure::bad_input(format!(
            "there is no shot {number}: the game has {}",
            counted(count, "shot")
        ))
    })
}

fn to_json(
    review: &Review,
    steps: &[ReviewStep],
    summary: &ReviewSummary,
    shown: Option<usize>,
) -> Value {
    let numbers = |indices: &[usize]| indices.iter().map(|index| index + 1).collect::<Vec<_>>();
    let shots = steps.iter().enumerate().map(|(index, step)| {
        let mut shot = json!({
            "number": index + 1,
            "cell": step.shot.cell.to_string(),
            "answer": step.shot.answer.to_string(),
            "chance": step.chance,
            "best": step.best.to_string(),
            "best_chance": step.best_chance,
            "blind_chance": step.blind_chance,
            "forced": step.forced,
            "exact": step.odds.is_exact(),
        });
        if let Some(error) = step.odds.probability_error() {
            shot["probability_error"] = json!(error);
        }
        if shown == Some(index) {
            shot["probability"] = json!(step.odds.probability);
        }
        shot
    });
    json!({
        "rules": review.evidence().rules().to_string(),
        "finished": review.evidence().is_over(),
        "exact": summary.exact,
        "shots": shots.collect::<Vec<_>>(),
        "hits": summary.hits,
        "expected_hits": summary.expected_hits,
        "best_hits": summary.best_hits,
        "blind_hits": summary.blind_hits,
        "skill": summary.skill,
        "luck": summary.luck,
        "luck_deviation": summary.luck_deviation,
        "costliest": numbers(&summary.costliest),
        "forced": numbers(&summary.forced),
        "first_certain": summary.first_certain.map(|index| index + 1),
    })
}
