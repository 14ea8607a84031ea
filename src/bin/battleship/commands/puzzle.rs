//! `battleship puzzle`: corner the fleet on a small board in the fewest shots.

use std::io::{self, Write};

use evil_battleship::frontend::{
    Argument, LAST, Message, Outcome, Puzzle, PuzzleId, PuzzleView, RulesSpec,
};
use evil_battleship::{Cell, Rules};
use serde::Serialize;

use super::play::LinkArgs;
use crate::failure::Failure;
use crate::input::note;
use crate::options::Global;
use crate::store::{Store, todays_puzzle};

/// The earlier puzzles that `--list` shows.
const LISTED: usize = 13;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A puzzle's number, or intro-1 to intro-3; today's if left out
    #[arg(value_name = "N")]
    id: Option<PuzzleId>,

    /// Print par and a best line; your next score at the puzzle is then marked as helped
    #[arg(long)]
    solution: bool,

    /// List the latest puzzles, with your scores, streak and bests
    #[arg(long, conflicts_with_all = ["solution", "id"])]
    list: bool,

    /// Use the line dialogue, even on a terminal
    #[arg(long)]
    plain: bool,
}

#[derive(Serialize)]
struct Solution {
    number: Number,
    date: Option<String>,
    rules: Rules,
    islands: Vec<Cell>,
    par: usize,
    solution: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Number {
    Daily(u32),
    Lesson(PuzzleId),
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    if global.rules_spec() != RulesSpec::default() || global.islands().is_some() {
        return Err(Failure::bad_input("a puzzle has its own rules, so it takes no rules flags"));
    }
    let links = LinkArgs::default();
    let table = links.table(global, args.plain);
    if args.list {
        return list(&table.store, global.json);
    }
    let puzzle = args.id.or_else(todays_puzzle).and_then(Puzzle::get).ok_or_else(|| {
        Failure::bad_input(format!("today has no puzzle; give a number from 1 to {LAST}"))
    })?;
    if args.solution {
        if let Err(cause) = table.store.record(Outcome::Tried { puzzle: puzzle.id, helped: true }) {
            note(&format!("this is not recorded as help: {cause:#}"));
        }
        return print_solution(&puzzle, global.json);
    }
    let lesson = table.store.results().ok().and_then(|it| it.view(None, 0).suggested_lesson);
    if let (None, Some(PuzzleView { id, .. })) = (args.id, lesson) {
        note(&format!("new to puzzles? `battleship puzzle {id}` teaches the idea"));
    }
    table.resume(table.store.open_puzzle(puzzle.id)?)
}

fn print_solution(puzzle: &Puzzle, as_json: bool) -> Result<(), Failure> {
    let report = Solution {
        number: puzzle.id.number().map_or(Number::Lesson(puzzle.id), Number::Daily),
        date: puzzle.id.date().map(|date| date.to_string()),
        rules: puzzle.rules.without_islands(),
        islands: puzzle.rules.islands().iter().collect(),
        par: puzzle.par,
        solution: puzzle.solution(),
    };
    let mut out = io::stdout();
    if as_json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        let Solution { rules, islands, par, solution, .. } = report;
        let [islands, line] = [islands, solution].map(Argument::from);
        writeln!(out, "Puzzle {}: {rules}\nIslands: {islands}", puzzle.id)?;
        writeln!(out, "Par: {par}\nA best line: {line}")?;
    }
    Ok(())
}

fn list(store: &Store, as_json: bool) -> Result<(), Failure> {
    let results = store.results()?;
    let mut out = io::stdout();
    if as_json {
        return Ok(writeln!(out, "{}", results.to_text())?);
    }
    let view = results.view(todays_puzzle(), LISTED);
    for puzzle in view.today.iter().chain(&view.archive).chain(&view.introduction) {
        let PuzzleView { id, details, result, .. } = puzzle;
        let result = result.as_ref().map(Message::to_string).unwrap_or_default();
        let line = format!("{:>7}  {details:<42}{result}", id.to_string());
        writeln!(out, "{}", line.trim_end())?;
    }
    view.record.iter().chain(&view.bests).try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(())
}
