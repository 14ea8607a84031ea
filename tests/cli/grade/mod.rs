//! `battleship grade`. The mock programs are shell scripts, most of them round our own game.

#![cfg(target_os = "linux")]

mod solutions;

use std::fs;

use serde_json::Value;

use crate::program::{Home, PROGRAM};

/// Long enough that only a program which never prints runs out of time.
const PATIENT: &str = "--move-time 60";

/// The names of the checks with this verdict.
fn checks<'a>(report: &'a Value, verdict: &str) -> Vec<&'a str> {
    let all = report["checks"].as_array().unwrap_or_else(|| panic!("{report}")).iter();
    all.filter(|it| it["verdict"] == verdict).map(|it| it["name"].as_str().unwrap()).collect()
}

fn detail<'a>(report: &'a Value, name: &str) -> &'a str {
    let check = report["checks"].as_array().unwrap().iter().find(|it| it["name"] == name);
    check.unwrap()["detail"].as_str().unwrap()
}

/// Our own game, with nowhere to save, which is quicker.
fn own_game() -> String {
    format!("XDG_DATA_HOME=/dev/null {} play --plain --seed 1", shlex::try_quote(PROGRAM).unwrap())
}

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    files.iter().for_each(|(name, text)| fs::write(home.join(name), text).unwrap());
    home
}

fn grade_script(script: &str, flags: &str) -> (i32, Value) {
    let run = home_with(&[("mock.sh", script)])
        .run(&format!("grade --json --games 2 {flags} -- sh mock.sh"), "");
    (run.status, run.json())
}

#[test]
fn our_own_game_gets_full_marks_and_leaves_nothing_behind() {
    let home = Home::new();
    let program = shlex::try_quote(PROGRAM).unwrap();
    let script = format!("echo > litter; exec {program} play --plain");
    fs::write(home.join("mock.sh"), script).unwrap();
    let report =
        home.run(&format!("grade --json --games 2 {PATIENT} -- sh mock.sh"), "").success().json();
    assert_eq!(
        (checks(&report, "passed").len(), report["points"].as_f64()),
        (13, Some(100.0)),
        "{report}"
    );
    assert_eq!(fs::read_dir(home.join("")).unwrap().count(), 1);
}

#[test]
fn extra_questions_held_back_output_and_unknown_calls_pass() {
    let game = own_game();
    for script in [
        format!("printf 'Your name: '; read name; sleep 1; printf 'Press Enter'; read key; {game}"),
        format!("{game} | tac | tac"),
        format!("{game}  | sed 's/MISS/Agua/; s/HIT/Tocado/'"),
    ] {
        let (status, report) = grade_script(&script, PATIENT);
        assert_eq!((status, &report["passed"]), (0, &Value::Bool(true)), "{script}: {report}");
    }
}

#[test]
fn a_failure_quotes_the_program_and_the_input() {
    let (status, report) = grade_script(&format!("sed -u '2s/y/n/' | {}", own_game()), PATIENT);
    assert_eq!((status, checks(&report, "failed")), (1, vec!["dodging"]), "{report}");
    let detail = detail(&report, "dodging");
    assert!(
        detail.contains(
            "gets `HIT!!!`, which was not forced; expected: `MISS!!!`, as from the fleet C:"
        ),
        "{detail}"
    );
    assert!(detail.contains(r"input: 'n\ny\na 6\ne\n"), "{detail}");
    assert_eq!(report["points"].as_f64(), Some(85.0));
}

#[test]
fn boards_that_are_empty_or_show_too_much_fail() {
    let game = own_game();
    for (script, evidence) in [
        (
            format!("{game} | sed -E 's/^([a-j])( [A-Z ])+$/\\1/'"),
            "no board shows the player's ships",
        ),
        (format!("sed -u '1s/n/y/' | {game}"), "with Debug off, a board marks"),
    ] {
        let (status, report) = grade_script(&script, PATIENT);
        assert!(status == 1 && detail(&report, "boards").starts_with(evidence), "{report}");
    }
}

#[test]
fn a_program_that_cannot_be_followed_is_unclear_until_its_cues_are_given() {
    let script = format!(
        "{} | sed 's/Coord[a-z]*/Feld/; s/row col/Zeile Spalte/; s/Direction (S.E)/Richtung/'",
        own_game()
    );
    let home = home_with(&[
        ("mock.sh", &script),
        ("cues.toml", "cell = ['feld']\ndirection = ['richtung']"),
    ]);
    let grade =
        |flags| home.run(&format!("grade --json --games 2 {PATIENT} {flags} -- sh mock.sh"), "");
    let (bare, cued) = (grade(""), grade("--cues cues.toml"));
    let report = bare.json();
    assert_eq!((bare.status, checks(&report, "unclear").len()), (3, 13), "{report}");
    assert_eq!(
        (&report["passed"], report["open_points"].as_f64()),
        (&Value::Bool(false), Some(100.0))
    );
    cued.success();
}

#[test]
fn a_hang_that_does_not_repeat_is_no_proof() {
    let script = "mkdir \"$0.once\" 2>&- && exec sleep 600; echo oops; exit 3";
    let (_, report) = grade_script(script, "--move-time 2");
    assert!(detail(&report, "runs").starts_with("it crashed"), "{report}");
}

#[test]
fn a_program_that_crashes_hangs_or_floods_is_failed_and_ended() {
    for (script, flags, evidence) in [
        ("echo oops >&2; exit 3", PATIENT, "it crashed (exit status: 3), after `oops`"),
        ("sleep 600 & exit 3", PATIENT, "it crashed (exit status: 3)"),
        ("exec sleep 600", "--move-time 0.05", "it ran out of time"),
        ("exec cat /dev/zero", PATIENT, "it printed without end"),
        ("exec yes 'Debug (y/n): '", PATIENT, "it printed without end"),
    ] {
        let (status, report) = grade_script(script, flags);
        assert_eq!((status, checks(&report, "failed")), (1, vec!["runs"]), "{report}");
        assert!(detail(&report, "runs").starts_with(evidence), "{report}");
    }
}

#[test]
fn a_class_gets_a_spreadsheet_and_reports_by_the_rubric() {
    let home = home_with(&[
        ("good.sh", &own_game()),
        ("=1+1", "echo Hello"),
        ("rubric.toml", "dodging = 35.5"),
    ]);
    let flags = "--rubric rubric.toml --csv marks.csv --reports back";
    let run = home.run(&format!("grade --games 2 {PATIENT} {flags} good.sh =1+1 -- sh"), "");
    let summaries = "good.sh passed (120.5 of 120.5 points)\n\
                     =1+1 failed: prompts (0 of 120.5 points, and 115.5 to mark by hand)\n";
    assert_eq!((run.status, &*run.out), (1, summaries));
    let marks = fs::read_to_string(home.join("marks.csv")).unwrap();
    let rows: Vec<&str> = marks.lines().collect();
    assert!(
        rows[0].ends_with(r#""detail","points","open_points","out_of","mark_by_hand""#),
        "{marks}"
    );
    assert!(
        rows[1].starts_with(r#""good.sh","passed",0,0,"#)
            && rows[1].ends_with(r#",120.5,0,120.5,"""#),
        "{marks}"
    );
    assert!(rows[2].starts_with(r#""'=1+1","failed",1,"#), "{marks}");
    assert!(fs::read_to_string(home.join("back/1-1.txt")).unwrap().contains("\n  | Hello\n"));
    // What the command wrote, it may write again.
    assert_eq!(home.run(&format!("grade {flags} =1+1 -- sh"), "").status, 1);
}

#[test]
fn no_other_file_is_overwritten_and_an_interruption_keeps_the_old_marks() {
    let marks = "\"program\",\"verdict\"\n\"ann\",\"passed\"\n";
    let files = [
        ("ann.sh", "echo Ann"),
        ("bob-sh.txt", "Notes"),
        ("marks.csv", marks),
        ("bob.sh", "kill $PPID; sleep 600"),
    ];
    let home = home_with(&files);
    for (flags, cause) in [
        ("--csv ann.sh", "left as it is"),
        ("--reports .", "left as it is"),
        ("--csv marks.csv", "interrupted"),
    ] {
        let run = home.run(&format!("grade {PATIENT} {flags} bob.sh -- sh"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(home.join(name)).unwrap(), text);
    }
}

#[test]
fn a_bad_rubric_or_cue_is_refused_with_its_cause() {
    for (flag, text, cause) in [
        ("--rubric", "dodgin = 3", "unknown variant `dodgin`"),
        ("--rubric", "runs = -1", "`runs` needs from 0"),
        ("--cues", "miss = ['(']", "`(` is no cue"),
        ("--cues", "miss = ['']", "would match any text"),
    ] {
        let run =
            home_with(&[("file.toml", text)]).run(&format!("grade {flag} file.toml -- true"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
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
