//! `battleship solve`: proven best play on a small board.

use std::io::{self, Write};

use evil_battleship::solver::{Solution, solve};
use serde_json::json;

use crate::failure::Failure;
use crate::options::Global;
use crate::report::counted;

pub fn run(global: &Global) -> Result<(), Failure> {
    let rules = global.playable_rules(global.seed.unwrap_or(0))?;
    let Solution { layouts, worst_case, worst_case_opening, expected, expected_opening } =
        solve(rules)
            .map_err(|cause| Failure::bad_input(format!("{cause}; try --size 4x4 --fleet 3,2")))?;
    let mut out = io::stdout();
    if global.json {
        let report = json!({
            "rules": rules.to_string(),
            "layouts": layouts.to_string(),
            "worst_case": worst_case,
            "worst_case_opening": worst_case_opening.to_string(),
            "expected": expected,
            "expected_opening": expected_opening.to_string(),
        });
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "{rules} has {}.", counted(layouts, "layout"))?;
        writeln!(
            out,
            "Best worst case: {}, opening at {worst_case_opening}",
            counted(worst_case, "shot")
        )?;
        writeln!(out, "Best expected:   {expected:.4} shots, opening at {expected_opening}")?;
    }
    Ok(())
}
