//! Saves, through the line dialogue: `play --resume` and `export`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::Home;

const FORMAT_1: &str = include_str!("../data/save-format-1.json");
const SOLO: &str = "play --solo --evil --no-debug --size 3x3 --fleet 2 --seed 1";
const WHOLE_BOARD: &str = "a1\na2\na3\nb1\nb2\nb3\nc1\nc2\nc3\n";

impl Home {
    fn summary(&self, arguments: &str, input: &str) -> Value {
        self.run(&format!("{arguments} --json"), input).success().json()
    }

    fn save(&self, number: usize) -> PathBuf {
        let saves = self.join("evil-battleship/saves");
        fs::create_dir_all(&saves).unwrap();
        saves.join(format!("game-{number}.json"))
    }
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let home = Home::new();
    let file = home.join("old.json");
    fs::write(&file, FORMAT_1).unwrap();
    let summary = home.summary("play --resume old.json", "");
    let saved: Value = serde_json::from_str(FORMAT_1).unwrap();
    assert_eq!(summary["player_log"], saved["computer"]["shots"]);
    assert_eq!(summary["computer_log"], saved["player"]["shots"]);
    assert_eq!(summary["player_fleet"], saved["player"]["fleet"]);

    // Written again, it has lost nothing, and the file that was given is as it was.
    let rewritten: Value = serde_json::from_slice(&fs::read(home.save(1)).unwrap()).unwrap();
    for key in ["rules", "seed", "defender", "placement", "shooter", "debug", "helped"] {
        assert_eq!(rewritten[key], saved[key]);
    }
    for (side, old_side) in [("first", "player"), ("second", "computer")] {
        for (key, old_key) in [("layout", "fleet"), ("shots", "shots"), ("moves", "dodges")] {
            assert_eq!(rewritten[side][key], saved[old_side][old_key]);
        }
    }
    let undone = home.summary("play --resume old.json", &"undo\n".repeat(17));
    assert_eq!((&undone["player_log"], &undone["computer_log"]), (&json!([]), &json!([])));
    assert_ne!(home.summary("play --resume old.json", "undo\n")["shots"], summary["shots"]);
    assert_eq!(fs::read_to_string(file).unwrap(), FORMAT_1);
}

#[test]
fn a_game_stopped_after_every_shot_is_the_game_played_through() {
    let start = "play --evil --no-debug --shooter hunt --size 3x3 --fleet 2 --turns again --seed 4";
    let unbroken = Home::new().summary(start, &format!("random\n{WHOLE_BOARD}"));

    let home = Home::new();
    let mut summary = home.summary(start, "random\n");
    for shot in WHOLE_BOARD.lines() {
        if summary["outcome"] == "unfinished" {
            summary = home.summary("play --resume", shot);
        }
    }
    assert_eq!(summary, unbroken);
    assert!(!home.save(2).exists());
    assert!(home.run("play --resume", "").err.contains("no unfinished game"));
}

#[test]
fn a_kill_loses_no_move_that_was_answered() {
    for answered in 1..8 {
        let home = Home::new();
        let mut command = home.command(&SOLO.replace("3x3", "9x9"));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let shots: String = ('a'..='i').map(|row| format!("{row}1\n{row}5\n")).collect();
        game.stdin.as_mut().unwrap().write_all(shots.as_bytes()).unwrap();
        let lines = BufReader::new(game.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.filter(|line| line == "MISS!!!").take(answered).count(), answered);
        game.kill().and_then(|()| game.wait()).unwrap();

        let kept = home.summary("play --resume", "")["shots"].as_u64().unwrap();
        assert!(kept >= answered as u64, "{kept} of {answered}");
    }
}

#[test]
fn games_started_together_each_get_a_file() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for shot in WHOLE_BOARD.lines() {
            scope.spawn(|| home.summary(SOLO, shot));
        }
    });
    let saves: String =
        (1..=9).map(|number| fs::read_to_string(home.save(number)).unwrap()).collect();
    for shot in WHOLE_BOARD.to_uppercase().lines() {
        assert!(saves.contains(&format!("[\"{shot} miss\"]")), "{shot}");
    }
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_untouched() {
    let faults = [
        (String::new(), "damaged"),
        (FORMAT_1[..FORMAT_1.len() / 2].to_owned(), "damaged"),
        (FORMAT_1.replacen("miss", "hit", 1), "does not fit"),
        (json!({ "format": 99 }).to_string(), "newer version"),
    ];
    for (text, cause) in faults {
        let home = Home::new();
        fs::write(home.save(7), &text).unwrap();
        let refusal = home.run("play --resume", "");
        assert_eq!(refusal.status, 2);
        assert!(refusal.err.contains("game-7.json") && refusal.err.contains(cause), "{refusal:?}");

        home.summary(SOLO, "a1\n");
        assert_eq!(home.summary("play --resume", "")["shots"], 1);
        assert_eq!(fs::read_to_string(home.save(7)).unwrap(), text);
    }
}

#[test]
fn an_unwritable_folder_warns_once_and_the_game_goes_on() {
    let home = Home::new();
    fs::write(home.join("evil-battleship"), "a file where the folder should be").unwrap();
    let game = home.run(SOLO, WHOLE_BOARD).success();
    assert!(game.out.contains("YOU WON"));
    assert_eq!(game.err.matches("warning: the game goes on unsaved").count(), 1);
}

#[test]
fn no_game_is_deleted_however_many_there_are() {
    let home = Home::new();
    home.summary(SOLO, "a1\n");
    home.summary(SOLO, WHOLE_BOARD);
    let finished = fs::read(home.save(2)).unwrap();
    (3..=500).for_each(|number| fs::write(home.save(number), &finished).unwrap());

    home.summary(SOLO, WHOLE_BOARD);
    assert!((1..=501).all(|number| home.save(number).exists()));
    assert_eq!(home.summary("play --resume", "")["shots"], 1);
}

#[test]
fn without_locks_one_game_in_two_windows_loses_no_move() {
    let home = Home::new();
    home.summary(SOLO, "a1\n");
    // Nothing can lock these.
    for lock in ["1", "results.json"] {
        fs::create_dir(home.join("evil-battleship/locks").join(lock)).unwrap();
    }
    let mut command = home.command("play --resume");
    let mut first = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    first.stdin.as_mut().unwrap().write_all(b"a3\n").unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "MISS!!!"));

    home.summary("play --resume", "c1\n");
    first.stdin.take().unwrap().write_all(b"c3\n").unwrap();
    assert!(first.wait().unwrap().success());
    for (number, last) in [(1, "C1 miss"), (2, "C3 miss")] {
        let save: Value = serde_json::from_slice(&fs::read(home.save(number)).unwrap()).unwrap();
        assert_eq!(save["second"]["shots"], json!(["A1 miss", "A3 miss", last]));
    }

    let every_cell = ('a'..='j').flat_map(|row| (1..=10).map(move |col| format!("{row}{col}\n")));
    let puzzle = home.run("puzzle 1", every_cell.collect::<String>());
    assert!(home.join("evil-battleship/results.json").exists(), "{puzzle:?}");
}

#[test]
fn what_a_killed_write_left_is_cleared_away() {
    let home = Home::new();
    let (left, kept) = (".game-1.json.a1B2c3", ".game-1.json.swp");
    for name in [left, kept] {
        fs::write(home.save(1).with_file_name(name), "{").unwrap();
    }
    home.summary(SOLO, "a1\n");
    let exists = [left, kept].map(|name| home.save(1).with_file_name(name).exists());
    assert_eq!(exists, [false, true]);
    assert_eq!(fs::read_dir(home.join("evil-battleship/locks")).unwrap().count(), 0);
}

#[test]
fn either_side_exports_as_a_log_that_verify_accepts() {
    let home = Home::new();
    let saved: Value = serde_json::from_str(FORMAT_1).unwrap();
    for (command, fleet) in [("export", "computer"), ("export --computer", "player")] {
        let log = home.run(command, FORMAT_1).out;
        assert_eq!(json!(log.lines().skip(1).collect::<Vec<_>>()), saved[fleet]["shots"]);
        home.run("verify", log).success();
    }
    assert_eq!(home.run("export", "E5 miss").status, 2);
}
