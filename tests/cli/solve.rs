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
