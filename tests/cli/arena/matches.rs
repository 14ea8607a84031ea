//! Whole matches between built-in players.

use serde_json::{Value, json};

use super::Arena;

const SMALL: &str = "--size 6x6 --fleet S3,P2";

/// Each row's first player, winner, and the two players' shots.
fn rows(arena: &Arena, flags: &str) -> Vec<[usize; 4]> {
    arena.json(&format!("--csv games.csv {flags}"));
    let mut csv = csv::Reader::from_path(arena.0.join("games.csv")).unwrap();
    let rows = csv.records().map(Result::unwrap);
    rows.map(|row| [4, 5, 7, 8].map(|column| row[column].parse().unwrap())).collect()
}

fn share(report: &Value) -> f64 {
    report["players"][0]["share"].as_f64().unwrap()
}

#[test]
fn the_first_shot_alternates_and_decides_a_board_with_no_water() {
    let (arena, flags) = (Arena::new(), "--size 1x2 --fleet P2 --games 4 --match random hunt");
    assert_eq!(rows(&arena, flags), [[1, 1, 2, 1], [2, 2, 1, 2], [1, 1, 2, 1], [2, 2, 1, 2]]);
    assert_eq!(rows(&arena, &format!("{flags} --turns again"))[..2], [[1, 1, 2, 0], [2, 2, 0, 2]]);

    let report = arena.json(flags);
    assert_eq!(report["version"], env!("CARGO_PKG_VERSION"));
    let player = &report["players"][1];
    assert_eq!((&player["player"], &player["wins"]), (&json!("hunt/uniform"), &json!(2)));
    let [low, high] = [0, 1].map(|end| player["ci95"][end].as_f64().unwrap());
    assert!((low - 0.15).abs() < 0.001 && (high - 0.85).abs() < 0.001, "{low} {high}");
    let text = arena.run(flags).success().out;
    assert!(text.contains("2  hunt/uniform        2   50.0%     15.0%-85.0%"), "{text}");
}

#[test]
fn under_salvo_a_player_has_a_shot_for_each_ship_that_it_has_left() {
    let arena = Arena::new();
    arena
        .json("--size 1x4 --fleet 1,1,1 --turns salvo --games 20 --save all --match random random");
    let replies = (1..=20).map(|game| {
        let [first, second] = if game % 2 == 1 { [1, 2] } else { [2, 1] };
        let log =
            |player| arena.read(&format!("arena-logs/seed-1-game-{game}-player-{player}.log"));
        let volley = |log: String| log.split("volley\n").nth(1).unwrap_or_default().to_owned();
        (volley(log(first)).matches("sunk").count(), volley(log(second)).lines().count())
    });
    let replies: Vec<_> = replies.collect();
    assert!(replies.contains(&(2, 1)) && replies.iter().all(|(sunk, shots)| sunk + shots == 3));
}

#[test]
fn a_match_repeats_whatever_the_threads_or_the_first_game() {
    let (arena, flags) = (Arena::new(), format!("{SMALL} --series 4 --match learner/learner hunt"));
    let whole = rows(&arena, &format!("{flags} --games 12 --threads 1"));
    assert_eq!(rows(&arena, &format!("{flags} --games 12 --threads 3")), whole);
    assert_eq!(rows(&arena, &format!("{flags} --first-game 7 --games 3")), whole[6..9]);
    let report = arena.json(&format!("{flags} --games 12 --warm-up 1"));
    assert_eq!((&report["games"], &report["counted"]), (&json!(12), &json!(9)));
}

#[test]
fn hiding_from_a_shooter_wins_a_match_against_its_twin() {
    let arena = Arena::new();
    let even = arena.json("--games 200 --match --shooter density --shooter density");
    assert!((share(&even) - 0.5).abs() < 0.1, "{even}");
    let hidden = arena.json("--games 200 --match density/learner density");
    assert!(share(&hidden) > 0.75, "{hidden}");
}

#[test]
fn a_fleet_learns_to_hide_only_within_a_series() {
    let mean = |flags| {
        let flags = format!("--shooter density --placement learner --games 60 {flags}");
        Arena::new().json(&flags)["mean"].as_f64().unwrap()
    };
    assert!(mean("") < 48.0);
    assert!(mean("--series 30 --warm-up 10") > 55.0);
}

#[test]
fn a_match_that_makes_no_sense_is_refused() {
    for (flags, cause) in [
        ("--match", "two players"),
        ("--match master", "two players"),
        ("--match master hunt --shooter random", "two players"),
        ("--match master hunt --placement rim", "its own placement"),
        ("--match master hunt --defender evil", "cannot be used with"),
        ("--match master/edge hunt", "or a defender"),
        ("--match mister/rim hunt", "mister"),
        ("--match master hunt --games 5 --warm-up 5", "leaves no game"),
    ] {
        let refused = Arena::new().run(flags);
        assert!(refused.status == 2 && refused.err.contains(cause), "{flags}: {refused:?}");
    }
}
