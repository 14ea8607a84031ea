//! Puzzle scores, streaks and personal bests. The empty text is a record with none.

use evil_battleship::puzzle::PuzzleId;
use evil_battleship::session::{PuzzlesView, Results, Standing};

use crate::{Changed, Result, game};

pub fn view(text: String, day: i32, archived: usize) -> Result<PuzzlesView> {
    Ok(load(&text)?.view(PuzzleId::of_day(day.into()), archived))
}

pub fn record(text: String, save: String, day: i32) -> Result<Changed<Option<Standing>>> {
    let mut results = load(&text)?;
    let view = results.record(&game::load(&save)?, PuzzleId::of_day(day.into()));
    Ok(Changed { text: results.to_text(), view })
}

pub fn merge(text: String, other: String) -> Result<String> {
    let mut results = load(&text)?;
    results.merge(load(&other)?);
    Ok(results.to_text())
}

fn load(text: &str) -> Result<Results> {
    Ok(if text.is_empty() { Results::default() } else { Results::from_text(text)? })
}
