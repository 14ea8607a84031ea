//! Grading the model-written solutions in `tests/data/solutions/`, sound and with each seeded flaw.
//! They need g++, Python and Node.js, so `.ci/grade` runs these tests.

use std::fs;
use std::process::Command;

use super::{PATIENT, checks};
use crate::program::{Home, Run};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/solutions");

/// Each case is a solution's arguments, and the check that they must fail, if any.
fn grade(file: &str, flags: &str, cases: &[(&str, &str)]) {
    let home = Home::new();
    fs::copy(format!("{FOLDER}/{file}"), home.join(file)).unwrap();
    fs::copy(format!("{FOLDER}/spanish.toml"), home.join("spanish.toml")).unwrap();
    let command = match file.rsplit_once('.').unwrap().1 {
        "py" => format!("python3 {file}"),
        "js" => format!("node {file}"),
        _ => {
            let mut compiler = Command::new("g++");
            compiler
                .args(["-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror"])
                .arg(home.join(file));
            compiler.arg("-o").arg(home.join("solution"));
            Run::of(compiler, "").success();
            "./solution".to_owned()
        }
    };
    for &(arguments, flaw) in [("", "")].iter().chain(cases) {
        // Only many games show that a fleet which always dodges was not just lucky.
        let games = if arguments == "always-evil" { 10 } else { 4 };
        let limit = if arguments == "hangs" { "--move-time 2" } else { PATIENT };
        let run = home.run(
            &format!("grade --json --games {games} {limit} {flags} -- {command} {arguments}"),
            "",
        );
        let report = run.json();
        assert_eq!(run.status, i32::from(!flaw.is_empty()), "{report}");
        assert!(flaw.is_empty() || checks(&report, "failed").contains(&flaw), "{report}");
    }
}

macro_rules! solutions {
    ($($name:ident: $file:literal $flags:literal { $($arguments:literal => $flaw:literal,)* })*) => {$(
        #[test]
        #[ignore = "needs g++, Python or Node.js"]
        fn $name() {
            grade($file, $flags, &[$(($arguments, $flaw)),*]);
        }
    )*};
}

solutions! {
    assignment: "assignment.cpp" "" {
        "buffered destroyer-first" => "",
        "chatty" => "",
        "chatty buffered by-columns south-first" => "",
        "first-fit" => "",
        "first-fit sinks-on-hits south-first" => "",
        "first-fit by-columns chatty" => "",
        "says-nothing" => "",
        "no-debug" => "prompts",
        "shuns-edges" => "placing",
        "takes-row-k" => "bad-coordinates",
        "refuses-row-j" => "bad-coordinates",
        "takes-col-0" => "bad-coordinates",
        "fires-anyway" => "bad-coordinates",
        "overlaps" => "overlaps",
        "overhangs" => "overlaps",
        "no-boards" => "boards",
        "miscalls" => "calls",
        "lies" => "truth",
        "sinks-early" => "sunk-ships",
        "hides-sinkings" => "sunk-ships",
        "misnames destroyer-first" => "sunk-ships",
        "repeats" => "guesses",
        "ends-early" => "ending",
        "never-ends" => "ending",
        "wrong-winner chatty" => "ending",
        "never-evil" => "dodging",
        "always-evil" => "dodging",
        "tires" => "dodging",
        "tires first-fit" => "dodging",
        "crashes" => "runs",
        "crashes buffered" => "runs",
        "debug-crashes" => "runs",
        "hangs" => "runs",
    }
    classes: "classes.cpp" "" {
        "checks-bow-only" => "overlaps",
        "forgets-misses" => "boards",
        "repeats" => "guesses",
        "always-loses" => "ending",
    }
    digits: "digits.py" "" {
        "hides-damage" => "boards",
        "all-crosses" => "boards",
        "empty-boards" => "boards",
        "shows-ships" => "boards",
        "shows-ships-once" => "boards",
        "floods" => "bad-coordinates",
        "no-winner" => "ending",
    }
    emoji: "emoji.py" "" {
        "misnames" => "sunk-ships",
        "quits-on-typo" => "bad-coordinates",
        "no-debug" => "debug",
        "always-evil" => "dodging",
    }
    events: "events.js" "" {
        "overhangs" => "overlaps",
        "never-evil" => "dodging",
        "lies" => "truth",
        "fires-twice" => "guesses",
    }
    narrator: "narrator.py" "" {
        "shuns-edges" => "placing",
        "flips-board" => "boards",
        "hangs" => "runs",
        "plays-on" => "ending",
    }
    numbers: "numbers.cpp" "" {
        "silent-misses" => "calls",
        "keeps-part" => "overlaps",
        "never-fires" => "guesses",
    }
    pirate: "pirate.py" "" {
        "shows-ships" => "boards",
        "tires" => "dodging",
        "ends-early" => "ending",
        "hides-sinkings" => "sunk-ships",
    }
    spanish: "spanish.py" "--cues spanish.toml" {
        "never-evil" => "dodging",
        "off-by-one" => "guesses",
    }
    terse: "terse.cpp" "" {
        "wraps-col" => "bad-coordinates",
        "hides-own-ships" => "boards",
        "crashes" => "runs",
        "miscalls" => "calls",
    }
}
