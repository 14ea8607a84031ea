//! `battleship grade`. The mock programs are shell scripts.

#![cfg(unix)]

mod solution;

use std::fs;

use serde_json::Value;

use crate::program::{Home, PROGRAM};

/// Long enough that only a program which never prints runs out of time.
const PATIENT: &str = "--move-time 60";

/// The names of the checks with this verdict.
fn checks(report: &Value, verdict: &str) -> Vec<String> {
    let all = report["checks"].as_array().unwrap_or_else(|| panic!("{report}")).iter();
    all.filter(|it| it["verdict"] == verdict)
        .map(|it| it["name"].as_str().unwrap().into())
        .collect()
}

fn check<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["checks"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

/// Our own game, with nowhere to save, which is quicker.
fn own_game() -> String {
    let program = shlex::try_quote(PROGRAM).unwrap();
    format!("XDG_DATA_HOME=/dev/null {program} play --plain --seed 1")
}

fn grade_script(script: &str, flags: &str) -> (i32, Value) {
    let home = Home::new();
    fs::write(home.join("mock.sh"), script).unwrap();
    let run = home.run(&format!("grade --json {flags} -- sh mock.sh"), "");
    (run.status, run.json())
}

#[test]
fn our_own_dialogue_passes_every_check() {
    let (status, report) = grade_script(&own_game(), &format!("--games 4 {PATIENT}"));
    assert_eq!((status, checks(&report, "passed").len()), (0, 13), "{report}");
}

#[test]
fn a_failure_shows_its_shortest_input_and_what_was_expected() {
    let never_evil = format!("sed '2s/y/n/' | {}", own_game());
    let (status, report) = grade_script(&never_evil, &format!("--games 2 {PATIENT}"));
    assert_eq!((status, checks(&report, "failed")), (1, vec!["dodging".into()]), "{report}");
    let dodging = check(&report, "dodging");
    // Two questions, five ships and a single shot.
    assert_eq!(dodging["input"].as_str().unwrap().lines().count(), 13, "{dodging}");
    assert!(dodging["expected"].as_str().unwrap().starts_with("`MISS!!!`, as from the fleet C:"));
}

#[test]
fn a_program_that_crashes_hangs_or_floods_is_failed_and_ended() {
    for (script, flags, name, position) in [
        ("echo oops >&2; exit 3", PATIENT, "runs", "crashed (exit status: 3), with `oops`"),
        ("sleep 600 & exit 3", PATIENT, "runs", "crashed (exit status: 3)"),
        ("exec sleep 600", "--move-time 0.05", "runs", "ran out of time"),
        ("exec cat /dev/zero", PATIENT, "runs", "printed without end"),
    ] {
        let (status, report) = grade_script(script, flags);
        assert_eq!((status, checks(&report, "failed")), (1, vec![name.into()]), "{report}");
        assert!(check(&report, name)["detail"].as_str().unwrap().contains(position), "{report}");
        assert!(check(&report, "ending")["detail"].as_str().unwrap().starts_with("not tested"));
    }
}

#[test]
fn many_programs_go_to_a_spreadsheet_as_text() {
    let home = Home::new();
    fs::write(home.join("good.sh"), own_game()).unwrap();
    fs::write(home.join("=1+1"), "echo Hello").unwrap();
    let run =
        home.run(&format!("grade --games 2 {PATIENT} --csv marks.csv good.sh =1+1 -- sh"), "");
    assert_eq!((run.status, &*run.out), (1, "good.sh passed\n=1+1 failed: prompts\n"));
    let marks = fs::read_to_string(home.join("marks.csv")).unwrap();
    let starts =
        [r#""program","verdict","#, r#""good.sh","passed",0,0,"#, r#""'=1+1","failed",1,"#];
    assert_eq!(marks.lines().count(), starts.len());
    assert!(marks.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{marks}");
}

#[test]
fn a_missing_program_is_bad_usage_alone_and_a_failure_among_others() {
    let home = Home::new();
    let alone = home.run("grade absent", "");
    assert!(alone.status == 2 && alone.err.contains("cannot be started"), "{alone:?}");
    let several = home.run("grade --json absent missing", "");
    assert_eq!(several.status, 1);
    assert_eq!(checks(&several.json()["programs"][1], "failed"), ["runs"]);
}
