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
        (json!({ "format": 3 }).to_string(), "newer version"),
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
fn only_the_oldest_finished_games_are_deleted() {
    let home = Home::new();
    home.summary(SOLO, "a1\n");
    fs::write(home.save(2), "damaged").unwrap();
    home.summary(SOLO, WHOLE_BOARD);
    let finished = fs::read(home.save(3)).unwrap();
    (4..=103).for_each(|number| fs::write(home.save(number), &finished).unwrap());

    home.summary(SOLO, WHOLE_BOARD);
    let deleted: Vec<usize> = (1..=104).filter(|&number| !home.save(number).exists()).collect();
    assert_eq!(deleted, [3, 4]);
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
