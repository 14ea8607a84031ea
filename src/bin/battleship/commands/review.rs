//! `battleship review`: a game, shot by shot.

use std::io::Write;
use std::path::PathBuf;

use evil_battleship::frontend::{CommonMessage, Habits, NoLayout, Review, ReviewStep, Reviewer};
use indicatif::{ProgressBar, ProgressFinish};

use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;
use crate::report::{HeatMap, ReviewJson, ReviewReport, Source, lettered, print_json};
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
    let input = Input::read(args.file.as_deref(), global)?.of_second_side(args.computer)?;
    let source = Source::from(input.reading(global)?);
    source.check(false)?;
    let Source { log, lettering, .. } = source;
    let reviewer = match &input {
        Input::Save(save, side) if save.setup.rules == log.rules => Reviewer::of_game(save, *side)?,
        _ => Reviewer::of_log(&log)?,
    };
    let habits =
        Store::locate().known_habits(args.opponent.as_deref().unwrap_or(Habits::UNIFORM))?;
    let reviewer = reviewer.with_prior(habits.prior(&log.rules));
    let mut reviewer =
        reviewer.with_effort(args.thorough, global.seed.unwrap_or(0)).with_lettering(lettering);
    let shown = args.shot.map(|number| index_of(number, reviewer.review())).transpose()?;

    let steps = judge_all(&reviewer)?;
    let views: Vec<_> = steps.into_iter().map(|step| reviewer.add(step)).collect();

    if global.json {
        return Ok(print_json(&ReviewJson::of(&reviewer, shown))?);
    }
    let mut out = anstream::stdout();
    write!(out, "{}", ReviewReport { reviewer: &reviewer, views: &views })?;
    if let Some(index) = shown {
        let ReviewStep { shot, odds, .. } = &reviewer.steps()[index];
        let position = &reviewer.review().position_before(index);
        let map = HeatMap { position, odds, pointed: &[shot.cell], lettering };
        writeln!(out, "\nBefore shot {}, {}:\n{map}", index + 1, lettered(*shot, lettering))?;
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
        let shots = CommonMessage::Shots { count };
        Failure::bad_input(format!("there is no shot {number}: the game has {shots}"))
    })
}
