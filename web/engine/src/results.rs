//! Stars, puzzle scores, streaks and personal bests. The empty text is a record with none.

use evil_battleship::frontend::{
    Battle, LadderView, PuzzleId, PuzzlesView, Results, Stage, Standing,
};

use crate::{Result, from_json, game};

pub fn view(text: String, day: i32, archived: usize) -> Result<PuzzlesView> {
    Ok(load(&text)?.view(PuzzleId::of_day(day.into()), archived))
}

pub fn ladder(text: String) -> Result<LadderView> {
    Ok(load(&text)?.ladder())
}

pub fn puzzle(id: String, results: String, day: i32) -> Result<game::Next> {
    // A record that cannot be read is reported when something is to be added to it.
    let results = load(&results).unwrap_or_default();
    let id = id.parse()?;
    let battle = Battle::of_puzzle(id, &results, PuzzleId::of_day(day.into()))?;
    Ok(Stage::Battle(battle.into()).into())
}

pub fn record(text: String, outcome: String, day: i32) -> Result<String> {
    let mut results = load(&text)?;
    results.record(from_json(&outcome)?, PuzzleId::of_day(day.into()));
    Ok(results.to_text())
}

pub fn standing(text: String, save: String, day: i32) -> Result<Option<Standing>> {
    Ok(load(&text)?.standing(&game::load(&save)?, PuzzleId::of_day(day.into())))
}

pub fn merge(text: String, other: String) -> Result<String> {
    let mut results = load(&text)?;
    results.merge(load(&other)?);
    Ok(results.to_text())
}

fn load(text: &str) -> Result<Results> {
    Ok(if text.is_empty() { Results::default() } else { Results::from_text(text)? })
}
