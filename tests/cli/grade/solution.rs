//! Grading the C++ solution in `tests/data/`, with its styles and its seeded flaws.

use std::process::Command;

use serde_json::Value;

use super::{PATIENT, check, checks};
use crate::program::{Home, Run};

const STYLES: [&str; 4] =
    ["", "buffered destroyer-first", "chatty", "chatty buffered by-columns south-first"];

const FIRST_FITS: [&str; 3] =
    ["first-fit", "first-fit sinks-on-hits south-first", "first-fit by-columns chatty"];

/// Each flaw, and the checks that it fails. A false call on the hidden fleet shows only at the first
/// call that no fleet fits, which may or may not be a sinking.
const FLAWS: [(&str, &[&str]); 23] = [
    ("no-debug", &["prompts"]),
    ("shuns-edges", &["placing"]),
    ("takes-row-k", &["bad-coordinates"]),
    ("refuses-row-j", &["bad-coordinates"]),
    ("takes-col-0", &["bad-coordinates"]),
    ("fires-anyway", &["bad-coordinates"]),
    ("overlaps", &["overlaps"]),
    ("overhangs no-boards", &["overlaps"]),
    ("miscalls", &["calls"]),
    ("lies", &["truth", "sunk-ships"]),
    ("sinks-early", &["sunk-ships"]),
    ("hides-sinkings", &["truth", "sunk-ships"]),
    ("misnames destroyer-first", &["sunk-ships"]),
    ("repeats", &["guesses"]),
    ("ends-early", &["ending"]),
    ("never-ends", &["ending"]),
    ("wrong-winner chatty", &["ending"]),
    ("never-evil", &["dodging"]),
    ("always-evil", &["dodging"]),
    ("tires", &["dodging"]),
    ("tires first-fit", &["dodging"]),
    ("crashes", &["runs"]),
    ("debug-crashes", &["runs"]),
];

/// The built solution.
struct Solution(Home);

impl Solution {
    fn build() -> Self {
        let home = Home::new();
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/assignment.cpp");
        let mut compiler = Command::new("g++");
        compiler.args([
            "-std=c++17",
            "-O1",
            "-Wall",
            "-Wextra",
            "-Wpedantic",
            "-Werror",
            source,
            "-o",
        ]);
        compiler.arg(home.join("solution"));
        Run::of(compiler, "").success();
        Self(home)
    }

    fn grade(&self, options: &str) -> Value {
        self.0.run(&format!("grade --json --games 10 {PATIENT} -- ./solution {options}"), "").json()
    }
}

#[test]
#[ignore = "needs g++"]
fn the_solution_passes_in_every_style_and_fails_for_every_flaw() {
    let solution = Solution::build();
    for style in STYLES {
        let report = solution.grade(style);
        assert_eq!(checks(&report, "passed").len(), 13, "{report}");
    }
    for method in FIRST_FITS {
        let report = solution.grade(method);
        assert!(report["passed"] == true && !checks(&report, "warning").is_empty(), "{report}");
    }
    for (flaw, failed) in FLAWS {
        let report = solution.grade(flaw);
        assert_eq!(checks(&report, "failed"), failed, "{report}");
    }

    let report = solution.grade("says-nothing");
    assert!(report["passed"] == true, "{report}");
    assert_eq!(checks(&report, "warning"), ["bad-coordinates"], "{report}");

    // The output that a crash loses does not cut its input short: 12 lines, and 30 shots.
    let report = solution.grade("crashes buffered");
    assert_eq!(check(&report, "runs")["input"].as_str().unwrap().lines().count(), 42, "{report}");
}
