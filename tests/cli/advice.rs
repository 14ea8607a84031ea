//! `verify`, `advise` and `review`.

use evil_battleship::frontend::CellSet;
use evil_battleship::{Layout, Rules, Shot};
use serde_json::{Value, json};

use crate::program::{Home, Run, run};

const LOG: &str = "E5 miss\nB2 hit\nB3 sunk P B2-B3\nG7 hit\n";
const CONFLICT: &str = "# corner\nA1 hit\nJ9 miss\nA2 miss\nB1 miss\nC4 miss\n";

#[test]
fn verify_prints_a_fleet_that_gives_every_answer() {
    let report = run("verify --json", LOG).json();
    let rules = Rules::default();
    let fleet = Layout::parse(&rules, report["fleet"].as_str().unwrap()).unwrap();
    let mut fired = CellSet::default();
    for line in LOG.lines() {
        let cell = line[..2].parse().unwrap();
        assert_eq!(Shot { cell, answer: fleet.answer(&rules, &fired, cell) }.to_string(), line);
        fired.insert(cell);
    }
    assert!(run("verify -", LOG).out.contains(&fleet.to_string()));
}

#[test]
fn verify_names_the_first_answer_that_cannot_be() {
    let verdict = run("verify", CONFLICT);
    insta::assert_snapshot!(verdict.out + &verdict.err);
    let report = run("verify --json", CONFLICT).json();
    assert_eq!(report["first_impossible"], json!({ "line": 5, "shot": "B1 miss" }));
}

#[test]
fn every_command_gives_the_same_status_and_cause() {
    for (flags, input, status, cause) in [
        ("", CONFLICT, 1, "line 5: B1 miss"),
        ("", "E5 miss\nE5 hit", 1, "line 2: E5 hit"),
        ("--size 5x5", "A1 m\nB2 m\nC3 m\nD4 m\nE5 m", 1, "line 5: E5 miss"),
        ("", "E5 mis\nB2 hit", 2, "line 1 (`E5 mis`): `mis` is not an answer"),
        ("--size 8x8", "rules classic\nJ1 miss", 2, "line 2 (`J1 miss`): J is not a valid row"),
        ("", "rules size=3x3 fleet=2,2,2,2 touch=corners", 2, "the fleet cannot fit"),
        ("no-such-file", "", 2, "cannot read no-such-file"),
        ("", "{\"format\": 1", 2, "the save is damaged: it was cut short"),
        ("", &"E5 miss\n".repeat(130_000), 2, "over 1 MB"),
    ] {
        for command in ["verify", "advise", "review"] {
            let plain = run(&format!("{command} {flags}"), input);
            assert!(
                plain.status == status && plain.err.contains(cause),
                "{command}: {}",
                plain.err
            );
            let as_json = run(&format!("{command} --json {flags}"), input);
            assert_eq!(as_json.status, status);
            assert!(as_json.json()["error"].as_str().unwrap().contains(cause));
        }
    }
}

#[test]
fn a_spreadsheet_in_utf16_gives_what_the_clean_log_gives() {
    let sheet = "\u{FEFF}sep=;\r\nFriday\r\n#;Row;Col;Result;Ship;Span\r\n1;e;5;M;;\r\n2;b;2;Hit;;\r\n\
        3;b;3;Sunk;\"Patrol Boat\";B2-B3\r\n4;g;7;h;;\r\n5;e;5;m;;\r\n";
    let bytes: Vec<u8> = sheet.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for command in ["verify", "advise", "review"] {
        let saved = run(command, bytes.clone());
        assert_eq!(saved.out, run(command, LOG).out);
        assert_eq!(saved.err, "note: line 2 (`Friday`) was taken as a title\n");
    }
}

#[test]
fn advise_matches_the_known_counts_of_every_reveal_and_touch_rule() {
    let positions = include_str!("../data/positions.jsonl").lines();
    let positions = positions.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let late: Vec<Value> =
        positions.filter(|it| it["shots"].as_array().unwrap().len() > 10).collect();
    assert!(late.len() > 30);
    for position in late {
        let shots = position["shots"].as_array().unwrap().iter().map(|shot| shot.as_str().unwrap());
        let rules = format!("rules {}", position["rules"].as_str().unwrap());
        let log = [rules.as_str()].into_iter().chain(shots).collect::<Vec<_>>().join("\n");
        let advice = run("advise --json --shooter density", log).json();
        assert_eq!(
            (&advice["layouts"], &advice["covering"]),
            (&position["layouts"], &position["covering"])
        );
    }
}

#[test]
fn advise_reads_without_colour_and_sets_both_colours_with_it() {
    let arguments = "advise --shooter exact --size 3x6 --fleet 4,2";
    let log = "A2 miss\nB2 hit\nB1 miss\nC2 miss";
    insta::assert_snapshot!(run(arguments, log).out);
    let home = Home::new();
    let mut command = home.command(arguments);
    command.env("CLICOLOR_FORCE", "1");
    let coloured = Run::of(command, log).out;
    assert!(coloured.contains("\u{1B}[38;5;16m\u{1B}[48;5;203m"), "{coloured:?}");
}

#[test]
fn advise_reads_the_grid_that_the_game_prints() {
    let grid = "____________\n  1 2 3 4 5\na\nb   P P\nc       H\nd\ne M\n____________\n";
    let log = "E1 miss\nB3 sunk P B2-B3\nC4 hit";
    let advice = |input| run("advise --json --size 5x5 --fleet S3,P2", input).json();
    assert_eq!(advice(grid)["covering"], advice(log)["covering"]);
    assert_eq!(advice(grid)["layouts"], "5");
    assert_eq!(run("review --size 5x5 --fleet S3,P2", grid).status, 2);
}

#[test]
fn density_shows_its_counts_and_a_finished_game_has_no_best_shot() {
    let log = "rules fleet=4,3,2 touch=none\nD1 miss\nA3 miss\nD3 hit";
    let advice = run("advise --json --shooter density", log).json();
    let counts =
        [(3, 1), (2, 2), (3, 3), (4, 2)].map(|(row, col)| advice["density"][row][col].clone());
    assert_eq!((json!(counts), &advice["best"]), (json!([3, 5, 5, 6]), &json!("E3")));
    assert_eq!(run("advise --json --fleet 2", "A1 hit\nA2 sunk").json()["best"], Value::Null);
}

#[test]
fn an_estimate_is_labelled_and_claims_no_count() {
    let fleet = ["5,4,3,2"; 8].join(",");
    let advice =
        run(&format!("advise --json --shooter hunt --size 26x26 --fleet {fleet}"), "").json();
    assert_eq!(advice["exact"], false);
    assert!(advice["probability_error"].as_f64().unwrap() > 0.0);
    assert!(["layouts", "covering", "certain_water"].iter().all(|key| advice.get(key).is_none()));
}

#[test]
fn the_interactive_advisor_outlasts_typos_and_conflicts() {
    let input =
        b"a1 h\n\n\xFF\nk9 m\na2\nm\nb1 m\nh\nmend 2\nremove a2\nundo\nb1 s\nlog\nquit\nm\n";
    let dialogue = run("advise --interactive --shooter exact --size 2x3 --fleet 2", input);
    assert_eq!(dialogue.status, 0);
    insta::assert_snapshot!(dialogue.out);
}

#[test]
fn one_letter_answers_the_suggested_shot() {
    let arguments = "advise --json --size 6x6 --fleet 3,2";
    let suggested = run(arguments, "").json()["best"].as_str().unwrap().to_owned();
    let followed = run(&format!("{arguments} --interactive"), "h\n");
    assert!(followed.err.contains(&format!("Shoot {suggested} (")));
    assert_eq!(followed.json(), run(arguments, format!("{suggested} hit")).json());
}

#[test]
fn review_shows_each_shot_and_where_the_hits_became_forced() {
    let log = "rules size=1x5 fleet=2\nA1 miss\nA2 miss\nA5 miss\nA4 hit\nA3 sunk";
    insta::assert_snapshot!(run("review --shot 2", log).out);
    assert_eq!(run("review --shot 6", log).status, 2);
}

#[test]
fn review_reads_either_side_of_a_saved_game() {
    let home = Home::new();
    let play = "play --no-evil --no-debug --shooter exact --size 5x5 --fleet 3,2 --seed 1";
    home.run(play, "random\na1\na2\na3\na4\n").success();
    let save = "evil-battleship/saves/game-1.json";
    let review = |flags| home.run(&format!("review --json {save} {flags}"), "").success().json();

    // Only a save knows where the ships lay, and so whether they dodged.
    let mut of_log = run("review --json", home.run(&format!("export {save}"), "").out).json();
    assert_eq!(std::mem::replace(&mut of_log["dodges"], json!([])), Value::Null);
    assert_eq!(review(""), of_log);
    assert_eq!(review("")["shots"][3]["cell"], "A4");
    assert_eq!(review("--computer")["grade"], 1.0);
}

#[test]
fn verify_with_evil_shows_the_fleet_that_would_have_dodged() {
    let verify =
        |flags: &str, log: &str| run(&format!("verify --evil --size 1x5 --fleet P2 {flags}"), log);
    verify("", "A2 miss\nA4 hit\nA3 miss\nA5 sunk P A4-A5\n").success();

    let conceded = verify("--json", "A2 miss\nA4 hit\nA3 sunk P A3-A4\n");
    let report = conceded.json();
    assert_eq!((conceded.status, &report["first_unforced"]["line"]), (1, &3.into()));
    assert_eq!([&report["instead"], &report["fleet"]], ["miss", "P:A4-A5"]);

    let unordered = verify("", "mark A4 hit\n");
    assert!(unordered.status == 2 && unordered.err.contains("order of the shots"), "{unordered:?}");
}

#[test]
fn verify_with_evil_passes_no_last_volley_that_it_cannot_judge() {
    // After the first volley the last cell is A1 or A3, and the second may have named both.
    let rules = "rules size=1x5 fleet=2,1 touch=none reveal=sunk turns=salvo islands=A4";
    let log = format!("{rules}\nvolley\nA2 hit\nA5 sunk\nvolley\n");
    run("verify --evil", format!("{log}A3 miss\nA1 sunk")).success();
    let cut = run("verify --evil --json", format!("{log}A1 sunk"));
    assert_eq!(
        (cut.status, &cut.json()["unjudged"]),
        (3, &json!([{ "line": 6, "shot": "A1 sunk" }]))
    );
}

#[test]
fn a_shared_position_is_advised_for_its_opponent_and_in_its_letters() {
    let advice = run("advise", include_str!("../data/position-format-1.json")).success();
    assert!(advice.out.contains("odds are for any person") && advice.out.contains('Ж'));
    assert!(advice.err.contains("your odds may differ from the sender's"), "{advice:?}");
}
