//! Grading a program that was written for the assignment, as a black box.
//!
//! `program` runs it, `play` answers its questions and keeps a record of each game, `read` makes
//! sense of what it printed, and `judge` turns that into findings, which `report` gives points.

mod check;
mod judge;
mod play;
mod program;
mod read;
pub mod report;

use std::io;

pub use check::Verdict;
use check::{Check, Finding};
use play::plan::Plan;
use play::{Game, Manner, Stop};
use program::End;
pub use program::Subject;
use rayon::prelude::*;
pub use read::cues::Cues;

/// More than there are processors, since many programs sleep between moves. Only Linux tells how long
/// a program has queued for one, so elsewhere the number is left to them.
pub const GAMES_AT_ONCE: usize = if cfg!(target_os = "linux") { 20 } else { 0 };

/// Plays so many whole games, every other one with Evil on, two more with Debug on, and an opening
/// for each mistake. It is an error only if the program cannot be started.
pub fn examine(subject: &Subject, cues: &Cues, games: u64, seed: u64) -> io::Result<Vec<Finding>> {
    let (manner, rehearsal) = Manner::find(subject, cues, seed)?;
    if rehearsal.shot_steps.is_empty() {
        return Ok(vec![judge::rehearsal(&rehearsal, &manner)]);
    }
    let play = |plans: Vec<Plan>| -> io::Result<Vec<Game>> {
        plans.into_par_iter().with_max_len(1).map(|plan| manner.play(subject, cues, plan)).collect()
    };
    let game = |number| Plan::game(number, seed, &manner.order);
    let debugged = [0, 1].map(|number| Plan { is_debug: true, ..game(number) });
    let first =
        [0, 1].map(game).into_iter().chain(debugged).chain(Plan::mistakes(seed, &manner.order));
    let mut played = play(first.collect())?;
    // Each hang costs the whole time limit, and one is proof enough.
    if played[..2].iter().all(|game| game.stop != Stop::Ended(End::Hung)) {
        played.extend(play((2..games).map(game).collect())?);
    }
    Ok(judge::games(&played, &manner, cues))
}

/// What is found of a program that cannot be started.
pub fn unstarted(cause: &io::Error) -> Vec<Finding> {
    vec![Finding::bare(Check::Runs, Verdict::Failed, format!("it cannot be started: {cause}"))]
}
