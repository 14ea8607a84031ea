//! `battleship solve`: proven best play on a small board.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use evil_battleship::frontend::CommonMessage::Shots;
use evil_battleship::frontend::{CornerError, Cornering, RulesSpec, Solution, corner, solve};
use evil_battleship::{Cell, Position, Rules};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::Input;
use crate::options::Global;
use crate::report::Source;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Prove the fewest shots that sink a fleet that dodges, under reveal=silent
    #[arg(long)]
    corner: bool,

    /// A shot log, a pasted grid or a saved game. If it is left out, whatever is piped in, or else
    /// the empty board of the rules' flags
    #[arg(requires = "corner")]
    file: Option<PathBuf>,
}

#[derive(Serialize)]
struct BestPlay {
    rules: Rules,
    /// As text, like every count of layouts.
    layouts: String,
    worst_case: usize,
    worst_case_opening: Cell,
    expected: f64,
    expected_opening: Cell,
}

#[derive(Serialize)]
struct ShortestGame {
    rules: Rules,
    par: usize,
    solution: Vec<Cell>,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    if args.corner { shortest_game(args.file.as_deref(), global) } else { best_play(global) }
}

fn best_play(global: &Global) -> Result<(), Failure> {
    let rules = global.playable_rules(global.seed.unwrap_or(0))?;
    let Solution { layouts, worst_case, worst_case_opening, expected, expected_opening } =
        solve(rules)
            .map_err(|cause| Failure::bad_input(format!("{cause}; try --size 4x4 --fleet 3,2")))?;
    let mut out = io::stdout();
    if global.json {
        let layouts = layouts.to_string();
        let report =
            BestPlay { rules, layouts, worst_case, worst_case_opening, expected, expected_opening };
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        let (plural, shots) = (if layouts == 1 { "" } else { "s" }, Shots { count: worst_case });
        writeln!(out, "{rules} has {layouts} layout{plural}.")?;
        writeln!(out, "Best worst case: {shots}, opening at {worst_case_opening}")?;
        writeln!(out, "Best expected:   {expected:.4} shots, opening at {expected_opening}")?;
    }
    Ok(())
}

fn shortest_game(file: Option<&Path>, global: &Global) -> Result<(), Failure> {
    let is_typed = io::stdin().is_terminal() && global.rules_spec() != RulesSpec::default();
    let is_empty_board = file.is_none() && (is_typed || global.islands().is_some());
    let position = if is_empty_board {
        Position::empty(global.playable_rules(global.seed.unwrap_or(0))?)
    } else {
        Source::from(Input::read(file, global)?.reading(global)?).check(false)?.0
    };
    let Cornering { par, solution } = corner(&position).map_err(|cause| match cause {
        CornerError::NoLayout(cause) => cause.into(),
        _ => Failure::bad_input(format!("{cause}; try --size 6x6 --fleet 4,3 --reveal silent")),
    })?;
    let rules = *position.rules();
    let mut out = io::stdout();
    if global.json {
        writeln!(out, "{}", serde_json::to_string(&ShortestGame { rules, par, solution })?)?;
    } else {
        let hits = rules.fleet().area() - position.struck().len();
        let solution: Vec<String> = solution.iter().map(Cell::to_string).collect();
        let (misses, hits) = solution.split_at(par - hits);
        writeln!(out, "{rules}, after {}", Shots { count: position.history().len() })?;
        writeln!(out, "Par:    {} to come", Shots { count: par })?;
        for (label, cells) in [("Misses:", misses), ("Hits:", hits)] {
            if !cells.is_empty() {
                writeln!(out, "{label:7} {}", cells.join(" "))?;
            }
        }
    }
    Ok(())
}
