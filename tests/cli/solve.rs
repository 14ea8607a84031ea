//! `battleship solve`.

use crate::program::run;

#[test]
fn it_gives_both_values_as_text_or_json() {
    let text = run("solve --size 4x3 --fleet 2 --reveal name", "").success().out;
    assert!(text.contains("Best worst case: 8 shots"), "{text}");
    assert!(text.contains("Best expected:   5.1176 shots"), "{text}");

    let json = run("solve --size 3x3 --fleet 2 --json", "").success().json();
    assert_eq!((json["worst_case"].as_u64(), json["expected"].as_f64()), (Some(7), Some(4.5)));
    assert_eq!(json["layouts"], "12");
}

#[test]
fn a_game_that_is_too_large_is_refused_with_the_limit() {
    let refusal = run("solve", "");
    assert_eq!(refusal.status, 2);
    assert!(refusal.err.contains("400 layouts on up to 16 cells"), "{}", refusal.err);
}

#[test]
fn it_corners_an_empty_board_or_a_game_in_progress() {
    let text = run("solve --corner --size 1x6 --fleet 3 --reveal silent", "").success().out;
    assert!(text.ends_with("Par:    4 shots to come\nMisses: A4\nHits:   A1 A2 A3\n"), "{text}");

    let log = "rules size=1x7 fleet=3 reveal=silent\nA4 miss\nA1 hit\n";
    for command in ["solve --corner --json", "solve --corner - --json --touch any"] {
        let json = run(command, log).success().json();
        assert_eq!(json["par"], 2);
        assert_eq!(json["solution"], serde_json::json!(["A2", "A3"]));
    }
}

#[test]
fn cornering_refuses_with_the_cause() {
    for (command, log, status, cause) in [
        ("solve --corner --size 4x4 --fleet 3", "", 2, "needs reveal=silent"),
        ("solve --corner --reveal silent", "", 2, "130000 layouts"),
        ("solve --corner", "rules size=1x3 fleet=2 reveal=silent\nA2 miss\n", 1, "A2"),
        ("solve game.log", "", 2, "--corner"),
    ] {
        let refusal = run(command, log);
        assert_eq!(refusal.status, status, "{command}");
        assert!((refusal.out + &refusal.err).contains(cause), "{command}: {}", refusal.err);
    }
}
