//! `battleship arena`. The mock bots are shell scripts.

#[cfg(unix)]
mod bots;
mod results;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship");

/// A folder of its own for each test to run the arena in.
struct Arena(TempDir);

impl Arena {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The command with these flags, which are split as a shell would split them.
    fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).args(["arena", "--seed", "1"]);
        command.args(shlex::split(flags).unwrap());
        command
    }

    fn run(&self, flags: &str) -> Output {
        self.command(flags).output().unwrap()
    }

    fn json(&self, flags: &str) -> Value {
        let output = self.run(&format!("--json {flags}"));
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// The shots of each row of a run's CSV file.
    fn shots(&self, flags: &str) -> Vec<f64> {
        self.json(&format!("--csv games.csv {flags}"));
        let mut csv = csv::Reader::from_path(self.0.path().join("games.csv")).unwrap();
        csv.records().map(|row| row.unwrap()[5].parse().unwrap()).collect()
    }

    /// The exit status of `verify` on a saved log.
    fn verify(&self, log: &str) -> Option<i32> {
        Command::new(PROGRAM)
            .current_dir(&self.0)
            .args(["verify", log])
            .output()
            .unwrap()
            .status
            .code()
    }
}
