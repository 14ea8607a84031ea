//! Exact counts against known ones, which were worked out independently of this library.

use evil_battleship::frontend::{Budget, Grid, Layouts, odds};
use evil_battleship::{Position, Preset, Shot};
use serde::Deserialize;

/// A line of `data/positions.jsonl`.
#[derive(Deserialize)]
struct Case {
    rules: String,
    shots: Vec<String>,
    layouts: String,
    covering: Vec<Vec<String>>,
}

impl Case {
    fn position(&self) -> Position {
        let shot = |line: &String| {
            let (cell, answer) = line.split_once(' ').unwrap();
            Shot { cell: cell.parse().unwrap(), answer: answer.parse().unwrap() }
        };
        let shots: Vec<Shot> = self.shots.iter().map(shot).collect();
        Position::from_shots_unchecked(self.rules.parse().unwrap(), &shots).unwrap()
    }
}

/// Counts within the least budget that is meant to be exact under the rules.
fn count(position: &Position) -> (u128, Grid<u128>) {
    let rules = position.rules();
    let preset = Preset::ALL.iter().find(|it| it.rules().with_turns(rules.turns()) == *rules);
    let budget = match preset {
        Some(Preset::German) => Budget::PHONE,
        Some(_) => Budget::MOVE,
        None => Budget::DESKTOP,
    };
    match odds(position, budget, 0).unwrap().count().clone() {
        Layouts::Exact { total, covering } => (total, covering),
        _ => panic!("only an estimate for {position:?}"),
    }
}

#[test]
fn every_known_position_matches_cell_by_cell() {
    let lines: Vec<&str> = include_str!("data/positions.jsonl").lines().collect();
    assert_eq!(lines.len(), 101);
    for (number, line) in (1..).zip(lines) {
        let case: Case = serde_json::from_str(line).unwrap();
        let (total, covering) = count(&case.position());
        let covering = covering.map(u128::to_string);
        assert_eq!(total.to_string(), case.layouts, "line {number}");
        assert_eq!(covering.rows().collect::<Vec<_>>(), case.covering, "line {number}");
    }
}

#[test]
fn every_preset_has_its_known_total() {
    for (preset, layouts) in [
        (Preset::Classic, 30_093_975_536),
        (Preset::Hasbro, 30_093_975_536),
        (Preset::Cubido, 3_851_502_784),
        (Preset::Russian, 1_855_545_978_831_780),
        (Preset::German, 26_509_655_816_984),
        (Preset::Sea8, 382_820_608),
        (Preset::Sea9, 213_723_152),
    ] {
        assert_eq!(count(&Position::empty(preset.rules())).0, layouts, "{preset}");
    }
}
