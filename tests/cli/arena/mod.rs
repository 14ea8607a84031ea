//! `battleship arena`. The mock bots are shell scripts.

#[cfg(unix)]
mod bots;
mod matches;
mod results;

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::program::{Home, Run};

/// A folder of its own for each test to run the arena in.
struct Arena(Home);

impl Arena {
    fn new() -> Self {
        Self(Home::new())
    }

    fn command(&self, flags: &str) -> Command {
        self.0.command(&format!("arena --seed 1 {flags}"))
    }

    fn run(&self, flags: &str) -> Run {
        Run::of(self.command(flags), "")
    }

    fn json(&self, flags: &str) -> Value {
        self.run(&format!("--json {flags}")).success().json()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    /// The shots of each row of a run's CSV file.
    fn shots(&self, flags: &str) -> Vec<f64> {
        self.json(&format!("--csv games.csv {flags}"));
        let mut csv = csv::Reader::from_path(self.0.join("games.csv")).unwrap();
        csv.records().map(|row| row.unwrap()[5].parse().unwrap()).collect()
    }

    /// The exit status of `verify` on a saved log.
    fn verify(&self, log: &str) -> i32 {
        self.0.run(&format!("verify {log}"), "").status
    }
}
