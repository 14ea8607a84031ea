//! `battleship review`: a game, shot by shot.

use std::io::{self, Write};
use std::path::PathBuf;

use evil_battleship::analysis::{Review, ReviewStep, ReviewSummary};
use evil_battleship::habits::Habits;
use evil_battleship::inference::NoLayout;
use evil_battleship::position::Log;
use evil_battleship::session::Reviewer;
use evil_battleship::session::wording::{counted, relettered};
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;
use crate::report::{HeatMap, ReviewReport, ensure_answers_fit};
use crate::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A saved game or a shot log; standard input if left out or -
    file: Option<PathBuf>,

    /// Review the computer's shots in a saved game, or the second player's
    #[arg(long, visible_alias = "second")]
    computer: bool,

    /// Also show the heat map before shot N
    #[arg(long, value_name = "N")]
    shot: Option<usize>,

    /// Weigh the layouts by these habits: uniform, people, or a name given to `learn`
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,

    /// Try as hard as advise does to count each position exactly
    #[arg(long)]
    thorough: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let input = Input::read(args.file.as_deref())?.of_second_side(args.computer)?;
    let transcript = input.transcript(global)?;
    ensure_answers_fit(&transcript)?;
    let reviewer = match &input {
        Input::Save(save, side) if save.setup.rules == transcript.rules => {
            Reviewer::of_game(save, *side)?
        }
        _ => Reviewer::of_position(&Log::of_transcript(&transcript))?,
    };
    let lettering = transcript.lettering.unwrap_or_default();
    let habits =
        Store::locate().known_habits(args.opponent.as_deref().unwrap_or(Habits::UNIFORM))?;
    let reviewer = reviewer.with_prior(habits.prior(&transcript.rules));
    let mut reviewer =
        reviewer.with_effort(args.thorough, global.seed.unwrap_or(0)).with_lettering(lettering);
    let shown = args.shot.map(|number| index_of(number, reviewer.review())).transpose()?;

    let steps = judge_all(&reviewer)?;
    let views: Vec<_> = steps.into_iter().map(|step| reviewer.add(step)).collect();

    if global.json {
        return Ok(writeln!(io::stdout(), "{}", to_json(&reviewer, shown))?);
    }
    let mut out = anstream::stdout();
    write!(out, "{}", ReviewReport { reviewer: &reviewer, views: &views })?;
    if let Some(index) = shown {
        let ReviewStep { shot, odds, .. } = &reviewer.steps()[index];
        let position = &reviewer.review().position_before(index);
        let map = HeatMap { position, odds, pointed: &[shot.cell], lettering };
        writeln!(out, "\nBefore shot {}, {}:\n{map}", index + 1, relettered(shot, lettering))?;
    }
    Ok(())
}

/// Two threads take alternate shots. Each may fill a count's memory, so there is no room for more.
fn judge_all(reviewer: &Reviewer) -> Result<Vec<ReviewStep>, NoLayout> {
    let shots = reviewer.review().shots().len();
    let progress = ProgressBar::new(shots as u64).with_finish(ProgressFinish::AndClear);
    let judge_from = |first| {
        let steps = (first..shots).step_by(2).filter_map(|index| reviewer.judge(index));
        steps.inspect(|_| progress.inc(1)).collect::<Vec<_>>().into_iter()
    };
    let mut halves = <[_; 2]>::from(rayon::join(|| judge_from(0), || judge_from(1)));
    (0..shots).filter_map(|index| halves[index % 2].next()).collect()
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

fn to_json(reviewer: &Reviewer, shown: Option<usize>) -> Value {
    let (review, steps) = (reviewer.review(), reviewer.steps());
    let summary = ReviewSummary::of(steps);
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
            "better": step.better,
            "exact": step.odds.is_exact(),
        });
        if let Some(error) = step.odds.estimate_error() {
            shot["probability_error"] = json!(error);
        }
        if shown == Some(index) {
            shot["probability"] = json!(step.odds.probabilities());
        }
        shot
    });
    json!({
        "rules": review.position().rules().to_string(),
        "finished": review.position().is_over(),
        "exact": summary.exact,
        "shots": shots.collect::<Vec<_>>(),
        "hits": summary.hits,
        "expected_hits": summary.expected_hits,
        "best_hits": summary.best_hits,
        "blind_hits": summary.blind_hits,
        "skill": summary.skill,
        "grade": summary.grade,
        "mistakes": numbers(&summary.mistakes),
        "dodging": summary.dodging,
        "dodges": reviewer.dodged().map(numbers),
        "luck": summary.luck,
        "luck_deviation": summary.luck_deviation,
        "costliest": numbers(&summary.costliest),
        "forced": numbers(&summary.forced),
        "first_certain": summary.first_certain.map(|index| index + 1),
    })
}
