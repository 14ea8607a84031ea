//! Advice as JSON, for `advise` and for the engine's `odds`.

use std::io::{self, Write};

use evil_battleship::frontend::{Advice, Grid, Layouts, density_counts};
use evil_battleship::{Cell, Rules, Strategy};
use serde::Serialize;

/// The shots that are listed.
const LISTED_SHOTS: usize = 5;

/// Writes a report on one line of standard output.
pub fn print_json(report: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(report)?)
}

/// Every chance is null if the chances could not be worked out.
#[derive(Serialize)]
pub struct AdviceJson<'a> {
    rules: &'a Rules,
    shooter: Strategy,
    exact: bool,
    probability: Option<&'a Grid<f64>>,
    best: Option<Cell>,
    shots: Vec<ShotJson>,
    #[serde(flatten)]
    count: CountJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    density: Option<Grid<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    volley: Option<&'a [Cell]>,
}

#[derive(Serialize)]
struct ShotJson {
    cell: Cell,
    chance: Option<f64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum CountJson<'a> {
    /// The counts are text, since they outgrow the numbers that most readers of JSON have.
    Exact {
        layouts: String,
        covering: Grid<String>,
        certain_ships: &'a [Cell],
        certain_water: &'a [Cell],
    },
    Estimate {
        estimated_layouts: f64,
        relative_error: f64,
        probability_error: f64,
    },
    AtLeast {
        estimated_layouts: f64,
        lower_bound: bool,
    },
}

impl<'a> AdviceJson<'a> {
    pub fn of(advice: &'a Advice) -> Self {
        let Advice { position, shooter, odds, best, shots, certain_ships, certain_water, volley } =
            advice;
        let count = match *odds.count() {
            Layouts::Exact { total, ref covering } => CountJson::Exact {
                layouts: total.to_string(),
                covering: covering.map(u128::to_string),
                certain_ships,
                certain_water,
            },
            Layouts::Estimate { total, relative_error, probability_error } => {
                CountJson::Estimate { estimated_layouts: total, relative_error, probability_error }
            }
            Layouts::AtLeast { total } => {
                CountJson::AtLeast { estimated_layouts: total, lower_bound: true }
            }
        };
        let shot = |&(cell, chance)| ShotJson { cell, chance: odds.is_known().then_some(chance) };
        Self {
            rules: position.rules(),
            shooter: *shooter,
            exact: odds.is_exact(),
            probability: odds.is_known().then(|| odds.probabilities()),
            best: *best,
            shots: shots.iter().take(LISTED_SHOTS).map(shot).collect(),
            count,
            density: (*shooter == Strategy::Density).then(|| density_counts(position)),
            volley: volley.as_deref(),
        }
    }
}

#[cfg(test)]
mod tests {
    use evil_battleship::frontend::Budget;
    use evil_battleship::{Position, Prior};

    use super::*;

    #[test]
    fn a_lower_bound_claims_no_error_and_no_chance() {
        let rules = "size=12x12 fleet=5,5,5,5,4,4,4,4,4,3,3,3,3,3,3,2,2,2,2,2 touch=corners";
        let tight =
            Position::from_log(&format!("rules {rules}\nE5 miss\nF6 miss\nG7 miss")).unwrap();
        let advice = Advice::new(&tight, &Prior::UNIFORM, Strategy::Hunt, Budget::MOVE, 1).unwrap();
        let report = serde_json::to_value(AdviceJson::of(&advice)).unwrap();
        assert_eq!(report["lower_bound"], true);
        assert!(report["probability"].is_null() && report["shots"][0]["chance"].is_null());
        assert!(
            ["relative_error", "probability_error"].iter().all(|key| report.get(key).is_none())
        );
    }
}
