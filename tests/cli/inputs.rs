//! Files as people save them, and all that the program prints, given back to it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::program::{Home, Run, run};

const SMALL: &str = "--size 4x5 --fleet S3,D2,D2";

fn advice(flags: &str, input: impl Into<Vec<u8>>) -> Run {
    run(&format!("advise --json --shooter exact {flags}"), input)
}

/// The message with which the input is refused.
#[track_caller]
fn refusal(flags: &str, input: &str) -> String {
    let refused = run(&format!("verify {flags}"), input);
    assert_eq!(refused.status, 2, "{input}\n{}", refused.out);
    refused.err
}

#[test]
fn every_sample_gives_its_expected_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/inputs");
    let samples = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let is_right = |line: &&str| {
        let expected: Value = serde_json::from_str(line).unwrap();
        let bytes = fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
        let flags = expected["flags"].as_array().into_iter().flatten();
        let flags: Vec<String> =
            flags.map(|flag| format!("'{}'", flag.as_str().unwrap())).collect();
        let command = format!("advise --shooter exact {}", flags.join(" "));
        if let Some(plain) = expected["same_as"].as_str() {
            // An island is told from a miss only by the rules.
            let [mut given, mut clean] =
                [advice(&flags.join(" "), bytes), advice("", plain)].map(|it| it.json());
            let rules =
                [&mut given, &mut clean].map(|it| it["rules"].take().as_str().map(String::from));
            let [given_rules, clean_rules] =
                rules.each_ref().map(|it| it.as_deref()?.split(" islands=").next());
            return given == clean && given_rules == clean_rules && clean_rules.is_some();
        }
        let given = run(&command, bytes);
        match expected["refused"].as_str() {
            Some(word) => given.status == 2 && given.err.contains(word),
            None => (given.out + &given.err).contains(expected["mentions"].as_str().unwrap()),
        }
    };
    let wrong: Vec<&str> = samples.lines().filter(|line| !is_right(line)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn learn_takes_the_reading_flags() {
    let home = Home::new();
    let games = [
        ("--legend 'o=miss x=sunk'", &b"rules size=2x3 fleet=2\nx x o\n. . ."[..]),
        ("--side bob", b"rules size=2x3 fleet=2\nAnn: A1 miss\nBob: B1 hit\nBob: B2 sunk"),
        ("--encoding windows-1251", b"rules size=2x3 fleet=2\n\xC03 hit\n\xC13 sunk"),
    ];
    for (flags, game) in games {
        let refused = home.run("learn Cy -", game);
        assert!(refused.err.contains(flags.split(' ').next().unwrap()), "{}", refused.err);
        let learnt = home.run(&format!("learn Cy - --json {flags}"), game).success().json();
        assert_eq!(learnt["added"], 1, "{flags}");
    }
}

/// Orders that sweep the small board, with every kind of interruption.
fn orders(shots: usize) -> String {
    let cells = "abcd".chars().flat_map(|row| (1..=5).map(move |col| format!("{row} {col}\n")));
    let interruptions = ["hint\n", "d 5\nundo\n", "help\n", "z 9\n", "a 1\n", "what\n"];
    let orders = cells.zip(interruptions.iter().cycle()).map(|(cell, extra)| cell + extra);
    orders.take(shots).collect()
}

/// The shots as a review lists them, in order and with all that each answer said.
fn shots(home: &Home, arguments: &str, input: &str) -> Value {
    home.run(&format!("review --json {arguments}"), input).success().json()["shots"].take()
}

fn saved_game(home: &Home) -> String {
    fn save_under(folder: &Path) -> Option<String> {
        fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).find_map(|path| {
            let is_save = path.extension().is_some_and(|extension| extension == "json");
            if is_save { fs::read_to_string(path).ok() } else { save_under(&path) }
        })
    }
    save_under(&home.join("")).unwrap()
}

#[test]
fn a_whole_dialogue_gives_the_shots_of_its_saved_game() {
    for (rules, game) in [
        ("--reveal cells", "--no-debug --evil"),
        ("--reveal cells", "--debug --no-evil --solo"),
        ("--reveal cells --turns again", "--debug --evil"),
        ("--reveal hits", "--debug --no-evil"),
        ("--reveal name", "--debug --defender nightmare --solo"),
        ("--reveal sunk", "--no-debug --no-evil"),
        ("--reveal silent", "--no-debug --no-evil"),
        ("--reveal cells", "--no-debug --no-evil --islands 2"),
    ] {
        let (home, rules) = (Home::new(), format!("{SMALL} {rules}"));
        let placing = if game.contains("solo") { "" } else { "random\n" };
        let play = format!("play --plain --seed 3 {rules} {game}");
        let dialogue = home.run(&play, format!("{placing}{}", orders(14))).success().out;
        let saved = shots(&home, "", &saved_game(&home));
        assert!(saved.as_array().unwrap().len() > 8, "{play}");
        assert_eq!(shots(&home, &rules, &dialogue), saved, "{play}");
    }
}

#[test]
fn a_salvo_dialogue_keeps_its_volleys() {
    let (home, rules) = (Home::new(), format!("{SMALL} --turns salvo"));
    let play = format!("play --plain --seed 3 --no-debug --no-evil {rules}");
    let dialogue = home.run(&play, format!("random\n{}", orders(12))).success().out;
    assert!(dialogue.contains("Enter 2 more"));
    let review =
        |flags: &str, input: &str| home.run(&format!("review {flags}"), input).success().out;
    assert_eq!(review(&rules, &dialogue), review("", &saved_game(&home)));
}

#[test]
fn a_dialogue_may_be_copied_from_any_line_and_may_show_the_fleet_at_its_end() {
    let home = Home::new();
    let play = format!("play --plain --seed 3 --no-debug --no-evil {SMALL}");
    let dialogue = home.run(&play, format!("random\n{}quit\n", orders(9))).success().out;
    let whole = advice(SMALL, &*dialogue).success();
    let lines: Vec<&str> = dialogue.lines().collect();
    for start in lines.len() / 2..lines.len() / 2 + 20 {
        let part = advice(SMALL, lines[start..].join("\n")).success();
        assert_eq!(part.json()["layouts"], whole.json()["layouts"], "from line {start}");
        assert!(part.err.contains("read from its grid"));
    }
    assert!(refusal(SMALL, &dialogue.repeat(2)).contains("second player's or game's"));
    assert!(refusal("--size 4x5 --fleet S3,D2", &dialogue).contains("name its rules"));
}

const SCREEN: &str = " EVIL BATTLESHIP  Evil · custom                debug · 5 shots
  ╭─ Enemy waters ────╮   ╭─ Your fleet ──────╮
  │    1  2  3  4  5  │   │    1  2  3  4  5  │
  │ A  ○  ✕S s  s  ▲  │   │ A  S  S  S  ·  ▲  │
  │ B  13[○] !! <1 ?  │   │ B  ·  ·  · (○) ·  │
  │ C  ~  ~  ~  9  ·  │   │ C  D  ✕  ·  ·  ·  │
  │ D  D (D) ~  ·  ·  │   │ D  ·  ·  ·  D  D  │
  ╰───────────────────╯   ╰───────────────────╯
   Submarine ■■■           Submarine ■■■
   You       B2 miss
   Computer  B4 miss
   › Fire at B2    arrows, the mouse, or type a cell
";

#[test]
fn the_full_screen_gives_the_marks_of_the_enemys_board() {
    let marks =
        "island A5\nmark A1 miss\nmark A2 hit S\nmark B2 miss\nmark D1 sunk D\nmark D2 sunk D\n";
    assert_eq!(advice(SMALL, SCREEN).success().out, advice(SMALL, marks).success().out);

    let roomy = "EVIL BATTLESHIP  Advisor · custom
 ╭─ Enemy waters ─╮ ╭─ Advice ───────╮
 │    А   Б   В   │ │ A1 miss, B1    │
 │ 1  ○ │[13] 19  │ │                │
 │   ───┼───┼───  │ │                │
 │ 2  · │ ✕!│ ·   │ │                │
 ╰────────────────╯ ╰────────────────╯
в2 мимо";
    let rules = "--size 3x2 --fleet 2";
    let marks = "mark а1 miss\nmark б2 hit\nв2 miss";
    assert_eq!(advice(rules, roomy).success().out, advice(rules, marks).success().out);
    assert!(advice(rules, roomy).err.contains("the advisor's saved log does"));

    assert!(refusal("", &SCREEN.replace("custom", "sea8")).contains("the board is 8x8"));
    assert!(
        refusal(SMALL, &SCREEN.replace("waters ──", "waters ↑ ")).contains("part of the board")
    );
    assert!(
        refusal(SMALL, &SCREEN.replace("Enemy waters", "Your fleet ─")).contains("a fleet lies")
    );
    let translated =
        SCREEN.replace("Enemy waters", "Deine Flotte").replace("Your fleet", "Schiffe ──");
    assert!(refusal(SMALL, &translated).contains("only in English"));
}

#[test]
fn a_report_is_refused_as_one() {
    let printed = |command: &str, log: &str| run(&format!("{command} {SMALL}"), log).out;
    let log = "A1 miss\nB2 hit\n";
    for (text, cause) in [
        (printed("verify", log), "where a fleet lies"),
        (printed("advise", log), "a report on some shots"),
        (printed("advise --letters-on-top", log), "a report on some shots"),
        (printed("advise", log).lines().take(5).collect::<Vec<_>>().join("\n"), "a report"),
        (printed("review", log), "a report on some shots"),
        (printed("verify", "A1 hit\nA2 miss\nB1 miss"), "a report on some shots"),
    ] {
        assert!(refusal(SMALL, &text).contains(cause), "{text}\n{}", refusal(SMALL, &text));
    }
}
