//! Runs with outside programs, well and badly behaved.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::Arena;
use crate::program::{PROGRAM, Run};

const MOCK: &str = "'cmd:sh mock.sh'";
/// The mock plays this board correctly as it stands.
const TINY: &str = "--size 1x3 --fleet P2";
/// Long enough that only a bot which never replies runs out of time.
const PATIENT: &str = "--move-time 60 --start-time 60";
const PATIENCE: Duration = Duration::from_secs(60);

/// An arena with a mock bot that runs `setup`, and then tries `quirks` first on every request.
/// Left alone, it shoots from left to right, and defends a ship on `A1-A2`.
fn with_mock(setup: &str, quirks: &str) -> Arena {
    let script = format!(
        r#"{setup}
        while read -r request; do case $request in
            {quirks}
            battleship*) echo ready mock;;
            new*) shots=0 hits=0; echo ok;;
            shoot) echo A$((shots + 1));;
            result*) shots=$((shots + 1)); echo ok;;
            "fire A3") echo miss;;
            fire*) hits=$((hits + 1)); [ $hits = 1 ] && echo hit || echo sunk P A1-A2;;
            reveal) echo P:A1-A2;;
            quit) exit;;
            *) echo error;;
        esac; done"#
    );
    let arena = Arena::new();
    fs::write(arena.0.join("mock.sh"), script).unwrap();
    arena
}

fn engine(flags: &str) -> String {
    let command = format!("cmd:{} engine {flags}", shlex::try_quote(PROGRAM).unwrap());
    shlex::try_quote(&command).unwrap().into_owned()
}

/// Plays two games with the mock on one side, and checks that it forfeits both for this reason.
fn assert_forfeits(arena: &Arena, side: &str, flags: &str, reason: &str) -> String {
    assert_forfeits_under(TINY, arena, side, flags, reason)
}

fn assert_forfeits_under(
    rules: &str,
    arena: &Arena,
    side: &str,
    flags: &str,
    reason: &str,
) -> String {
    let opponent = if side == "defender" { "--shooter hunt" } else { "" };
    let report = arena.json(&format!("{rules} --{side} {MOCK} {opponent} --games 2 {flags}"));
    let log = arena.read("arena-logs/seed-1-game-2.log");
    assert_eq!(
        report["forfeit_reasons"],
        json!([{ "by": side, "reason": reason, "games": 2 }]),
        "{log}"
    );
    assert_eq!((&report["games"], &report["mean"]), (&json!(2), &Value::Null));
    assert!(log.contains(&format!("# the {side} forfeits ({reason})")), "{log}");
    log
}

#[test]
fn the_engine_as_a_bot_plays_the_games_of_the_built_in_players() {
    let arena = Arena::new();
    let bot = engine("--shooter hunt --defender fair");
    let reveals =
        ["silent", "sunk", "name", "cells", "hits"].map(|rule| format!("--reveal {rule}"));
    for rules in reveals.iter().map(String::as_str).chain(["--rules salvo", "--islands 9"]) {
        let shots = |players: &str| arena.shots(&format!("{rules} --games 3 {PATIENT} {players}"));
        assert_eq!(shots("--shooter hunt"), shots(&format!("--shooter {bot} --defender {bot}")));
    }
}

#[test]
fn learner_remembers_one_series_as_the_engine_does() {
    let arena = Arena::new();
    let rules = "--size 6x6 --fleet 3,2 --placement rim --games 8";
    let shots = |flags: &str| arena.shots(&format!("{rules} {PATIENT} {flags}"));
    let (learnt, fresh) = (shots("--shooter learner --series 7"), shots("--shooter learner"));
    assert_eq!([learnt[0], learnt[7]], [fresh[0], fresh[7]]);
    assert_ne!(learnt, fresh);
    assert_eq!(learnt, shots(&format!("--series 7 --shooter {}", engine("--shooter learner"))));
}

#[test]
fn a_misbehaving_shooter_forfeits_with_a_reason_and_a_log() {
    for (quirk, reason, position) in [
        ("battleship*) echo hello;;", "bad-reply", "expected `ready NAME`"),
        ("shoot) echo out of ideas >&2; exit 7;;", "crash", "# stderr: out of ideas"),
        ("shoot) sleep 600 & exit 7;;", "crash", "exit status: 7"),
        ("shoot) exec yes A1;;", "flood", "more than one line"),
        ("shoot) while :; do echo noise; done;;", "flood", "the first `noise`"),
        ("shoot) exec cat /dev/zero;;", "flood", "ran past"),
        ("shoot) echo A1;;", "repeated-shot", "A1 has already been shot"),
        ("shoot) echo B1;;", "bad-reply", "a cell of the 1x3 board"),
        (r"shoot) printf '\377\033[2J\n';;", "bad-reply", "`\u{fffd} [2J`"),
        ("result*sunk*) echo error too late;;", "refusal", "sunk P"),
    ] {
        let log = assert_forfeits(&with_mock("", quirk), "shooter", PATIENT, reason);
        assert!(log.contains(position), "{log}");
    }
}

#[test]
fn a_bot_that_never_replies_runs_out_of_time() {
    let log =
        assert_forfeits(&with_mock("exec sleep 600", ""), "shooter", "--start-time 0.1", "timeout");
    assert!(log.contains("`battleship 1` within 100ms"), "{log}");
    let never_reads = with_mock("echo ready mock; exec yes noise 3>&1 >&2", "");
    let log =
        assert_forfeits(&never_reads, "shooter", "--start-time 60 --move-time 0.1", "timeout");
    assert!(log.contains("seed=") && log.len() < 10_000, "{log}");
}

#[test]
fn a_dishonest_defender_forfeits() {
    for (quirk, reason, verdict_on_log) in [
        ("fire*) echo miss;;", "lie", 1),
        ("reveal) echo P:A2-A3;;", "lie", 0),
        ("reveal) echo P:A1-A3;;", "bad-reply", 0),
        ("fire*) echo sunk;;", "bad-reply", 0),
        ("fire*) echo hit P;;", "bad-reply", 0),
    ] {
        let arena = with_mock("", quirk);
        assert_forfeits(&arena, "defender", PATIENT, reason);
        assert_eq!(arena.verify("arena-logs/seed-1-game-2.log"), verdict_on_log, "{quirk}");
    }
}

#[test]
fn a_wrong_volley_forfeits() {
    for (side, quirk, reason, position) in [
        ("shooter", "'shoot 2') echo A1;;", "bad-reply", "expected 2 cells, not 1"),
        ("shooter", "'shoot 2') echo A1 A2 A3;;", "bad-reply", "expected 2 cells, not 3"),
        ("shooter", "'shoot 2') echo A1 A1;;", "repeated-shot", "A1 is in the volley twice"),
        ("defender", "fire*) echo miss;;", "bad-reply", "has no answer"),
        ("defender", "fire*) echo 'miss; miss; miss';;", "bad-reply", "more answers than cells"),
        ("defender", "fire*) echo 'sunk; sunk; miss';;", "bad-reply", "sinks the fleet"),
        ("defender", "fire*) echo 'miss; miss';;", "lie", "cannot be true"),
    ] {
        let arena = with_mock("", quirk);
        let rules = "--size 1x3 --fleet 1,1 --reveal sunk --turns salvo";
        let log = assert_forfeits_under(rules, &arena, side, PATIENT, reason);
        assert!(log.contains(position), "{log}");
    }
}

#[test]
fn a_bot_hears_of_salvo_and_islands_only_when_a_flag_asks_for_them() {
    let requests = |flags: &str| {
        let arena = with_mock(
            "",
            r#"new*) echo "$request" >heard; echo ok;;
            shoot*) echo "$request" >>heard; exit 1;;"#,
        );
        arena.json(&format!("--size 1x3 --fleet 1,1 {PATIENT} --shooter {MOCK} --games 1 {flags}"));
        let heard = arena.read("heard");
        let after_seed = heard.split_once("seed=").unwrap().1;
        after_seed.trim_start_matches(|c: char| c.is_ascii_digit()).to_owned()
    };
    assert_eq!(requests("--turns again"), "\nshoot\n");
    let both = requests("--turns salvo --islands 1").replace(['1', '2', '3'], "N");
    assert_eq!(both, " islands=AN turns=salvo\nshoot N\n");
}

#[test]
fn a_bot_is_restarted_and_its_forfeit_kept_out_of_the_mean() {
    let arena = with_mock("[ -e crashed ] || { touch crashed; exit 1; }", "");
    let report = arena
        .json(&format!("{TINY} {PATIENT} --shooter {MOCK} --defender evil --games 4 --threads 1"));
    let figures = ["games", "completed", "forfeits", "mean"].map(|key| report[key].as_f64());
    assert_eq!(figures, [4.0, 3.0, 1.0, 3.0].map(Some));
}

#[test]
fn a_bot_lives_through_one_series_whatever_the_threads_and_the_first_game() {
    // From its second game on, this bot knows that the ship is on `A2-A3`.
    let quirks = "new*) shots=$((games > 0)) games=$((games + 1)); echo ok;;";
    let arena = with_mock("games=0", quirks);
    let players = format!("{TINY} {PATIENT} --shooter {MOCK} --defender 'cmd:sh hider.sh'");
    let hider = "while read -r request; do case $request in battleship*) echo ready hider;;
        new*) echo ok;; *A1) echo miss;; *A2) echo hit;; *A3) echo sunk P A2-A3;;
        reveal) echo P:A2-A3;; quit) exit;; esac; done";
    fs::write(arena.0.join("hider.sh"), hider).unwrap();
    let shots = |flags| arena.shots(&format!("{players} --series 3 {flags}"));
    assert_eq!(shots("--games 7 --threads 1"), [3.0, 2.0, 2.0, 3.0, 2.0, 2.0, 3.0]);
    assert_eq!(shots("--first-game 2 --games 4 --threads 3"), [2.0, 2.0, 3.0, 2.0]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let arena = with_mock("", r#"battleship*) echo 'ready =SUM(1,"2")';;"#);
    arena.shots(&format!("{TINY} {PATIENT} --shooter {MOCK} --games 1"));
    assert!(arena.read("games.csv").contains(r#","'=SUM(1,""2"")","#));
}

#[test]
fn invisible_characters_from_a_bot_reach_no_report() {
    let hidden = "\u{202e}\u{2066}\u{200b}\u{61c}\u{ad}\u{feff}\u{e0041}\u{9b}";
    let quirks = format!(
        "battleship*) echo 'ready ро{hidden}бот';; shoot) echo 'x{hidden}y' >&2; echo 'A{hidden}?';;"
    );
    let arena = with_mock("", &quirks);
    for mode in ["--csv games.csv", "--json", "--check", "--check --json"] {
        let run = arena.run(&format!("{TINY} {PATIENT} --shooter {MOCK} --games 1 {mode}"));
        let files = ["games.csv", "arena-logs/seed-1-game-1.log"].map(|file| arena.read(file));
        let all = [run.out, run.err, files.concat()].concat();
        assert!(all.contains("ро\u{fffd}") && !all.contains(|c| hidden.contains(c)), "{all:?}");
    }
}

/// Makes the mock and a child of its own hold a named pipe open for as long as either lives.
const HOLD_PIPE: &str = "exec 3>alive; sleep 600 &";

/// The lines written to that pipe. The channel closes when no process holds it any more.
fn watch_pipe(arena: &Arena) -> Receiver<String> {
    let path = arena.0.join("alive");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(File::open(path).unwrap())
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    lines
}

#[test]
fn no_process_outlives_a_forfeit_or_the_end_of_a_run() {
    for quirk in ["", "shoot) exit 1;;", "shoot) echo nonsense;;", "quit) sleep 600;;"] {
        let arena = with_mock(HOLD_PIPE, quirk);
        let pipe = watch_pipe(&arena);
        arena.json(&format!("{TINY} {PATIENT} --shooter {MOCK} --games 1"));
        assert_eq!(pipe.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected), "{quirk}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nor_does_one_that_leaves_its_group() {
    let leave = "exec 3>alive; mkfifo left
        setsid sh -c 'sleep 600 & echo >left; wait' & read -r _ <left";
    let arena = with_mock(leave, "");
    let pipe = watch_pipe(&arena);
    arena.json(&format!("{TINY} {PATIENT} --shooter {MOCK} --games 1"));
    assert_eq!(pipe.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
}

fn send(signal: &str, to: &Child) {
    let kill = format!("kill -s {signal} {}", to.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_hung_bot_and_its_children_end_with_an_arena_that_is_killed() {
    let arena = with_mock(HOLD_PIPE, "shoot) echo hanging >&3; sleep 600;;");
    let pipe = watch_pipe(&arena);
    let flags = format!("{TINY} --shooter {MOCK} --games 1 --move-time 600");
    let mut run = arena.command(&flags).spawn().unwrap();
    assert_eq!(pipe.recv_timeout(PATIENCE).unwrap(), "hanging");
    run.kill().and_then(|()| run.wait()).unwrap();
    assert_eq!(pipe.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
}

#[test]
fn under_nohup_a_run_outlasts_a_hang_up() {
    let arena = with_mock("", "new*) kill -s HUP $PPID; shots=0; echo ok;;");
    let plain = arena.command(&format!("{TINY} {PATIENT} --shooter {MOCK} --games 50 --json"));
    let mut nohup = Command::new("nohup");
    nohup.arg(plain.get_program()).args(plain.get_args()).current_dir(arena.0.join(""));
    let report = Run::of(nohup, "").success().json();
    assert_eq!([&report["completed"], &report["interrupted"]], [&json!(50), &json!(false)]);
}

#[test]
fn a_signal_reports_the_finished_games_and_ends_the_bots() {
    // If the tests run under `nohup`, the arena would inherit that. It cannot inherit a handler.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
    let hang_in_third_game = "new*) games=$((games + 1)) shots=0
        [ $games = 3 ] && { echo hanging >&3; sleep 600; }; echo ok;;";
    for signal in ["INT", "TERM", "HUP", "QUIT", "USR1"] {
        let arena = with_mock(HOLD_PIPE, hang_in_third_game);
        let pipe = watch_pipe(&arena);
        let flags =
            format!("{TINY} --shooter {MOCK} --threads 1 --move-time 600 --json --csv games.csv");
        let run = arena.command(&flags).stdout(Stdio::piped()).spawn().unwrap();
        assert_eq!(pipe.recv_timeout(PATIENCE).unwrap(), "hanging");
        send(signal, &run);

        let report: Value =
            serde_json::from_slice(&run.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(
            [&report["games"], &report["forfeits"], &report["interrupted"]],
            [&json!(2), &json!(0), &json!(true)]
        );
        assert_eq!(arena.read("games.csv").lines().count(), 3);
        assert_eq!(pipe.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
    }
}

#[test]
fn the_engine_passes_every_check() {
    for (rules, checks) in [("", 17), ("--turns salvo --islands 3", 19)] {
        let bot = engine("--shooter hunt");
        let report = Arena::new().json(&format!("--size 6x6 {rules} {PATIENT} --check {bot}"));
        assert_eq!(report["passed"], true);
        let verdicts = report["checks"].as_array().unwrap().iter().map(|check| &check["verdict"]);
        assert_eq!(verdicts.collect::<Vec<_>>(), vec!["ok"; checks], "{report}");
    }
}

#[test]
fn only_a_defender_that_dodges_passes_as_evil() {
    for (rules, defender, status) in
        [("", "evil", 0), ("--turns salvo", "evil", 0), ("", "fair", 1)]
    {
        let bot = engine(&format!("--defender {defender}"));
        let flags =
            format!("--size 5x5 --fleet 3,2 {rules} {PATIENT} --check --evil --defender {bot}");
        let check = Arena::new().run(&flags);
        assert_eq!(check.status, status, "{}", check.out);
        assert_eq!(check.out.contains("was not forced: the fleet"), status == 1, "{}", check.out);
    }
}

#[test]
fn the_check_says_what_is_wrong() {
    for (side, quirk, status, explanation) in [
        ("defender", "", 0, "expected `error MESSAGE`, since the cell has been shot"),
        ("defender", "quit) exit 3;;", 1, "it ended with exit status: 3"),
        ("defender", "quit) echo bye;;", 1, "`quit` gets no reply"),
        ("defender", "*weather*) echo error what;;", 1, "failed   ignores keys"),
        ("defender", "fire*) echo miss;;", 1, "cannot be true"),
        ("shooter", "shoot) echo A1;;", 1, "A1 has already been shot"),
    ] {
        let check = with_mock("", quirk).run(&format!("{TINY} {PATIENT} --check --{side} {MOCK}"));
        assert_eq!(check.status, status, "{}", check.out);
        assert!(check.out.contains(explanation), "{}", check.out);
    }
}

#[test]
fn an_engine_plays_a_match_just_as_the_built_in_player_does() {
    let arena = Arena::new();
    for turns in ["alternate", "salvo"] {
        let games = |player: &str| {
            let rules = format!("--size 6x6 --fleet 3,2 --turns {turns} {PATIENT} --games 12");
            arena.json(&format!("{rules} --csv games.csv --match {player} density/learner"));
            arena.read("games.csv").replace("learner/fair", "learner/learner")
        };
        let bot = engine("--shooter learner --defender fair --placement learner");
        assert_eq!(games(&bot), games("learner/learner"));
    }
}

#[test]
fn a_forfeit_loses_a_game_of_a_match_even_after_the_winning_shot() {
    for (quirk, reason) in [("reveal) echo P:A2-A3;;", "lie"), ("new*) exit;;", "crash")] {
        let arena = with_mock("", quirk);
        let report = arena.json(&format!("{TINY} {PATIENT} --games 4 --match {MOCK} exact"));
        let [mock, rival] = [0, 1].map(|player| &report["players"][player]);
        assert!(mock["forfeits"].as_u64().unwrap() >= 2, "{report}");
        assert_eq!(mock["forfeit_reasons"][0]["reason"], reason);
        assert!(rival["wins"].as_u64() >= mock["forfeits"].as_u64() && rival["forfeits"] == 0);
        assert!(arena.read("arena-logs/seed-1-game-2-player-1.log").contains(reason));
    }
}
