//! The advisor screen.

use insta::assert_snapshot;
use tempfile::{TempDir, tempdir};

use crate::session::{DELETE, ENTER, ESC, RIGHT, Session, TAB};

fn advisor(rules: &str) -> (Session, TempDir) {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), rules);
    game.expect("in hand").press(ESC).press("a").expect("Shoot ");
    (game, home)
}

#[test]
fn marks_change_the_odds_and_can_be_corrected() {
    let (mut game, _home) = advisor("--size 3x3 --fleet 2");
    game.expect("room for 12 layouts");
    game.press("b2m").expect("room for 8 layouts");
    game.press("x").expect("room for 4 layouts");
    game.press("a2s").expect("room for 1 layout").expect("The whole fleet is sunk.");
    game.press(DELETE).expect("room for 4 layouts");
    game.press("uuu").expect("room for 8 layouts");
    game.press(ESC).expect("Enter start").press("a").expect("room for 8 layouts");
    game.press("b2").press(ENTER).expect("room for 4 layouts");
    game.press("n").expect("room for 12 layouts");
}

#[test]
fn one_key_answers_each_suggestion() {
    let (mut game, _home) = advisor("--size 6x6 --fleet 2");
    game.press("mmmm").expect("4 marks");
}

#[test]
fn a_hit_can_name_its_ship() {
    let (mut game, _home) = advisor("--size 1x6 --fleet 3,2 --reveal hits");
    game.press("a1x")
        .expect("room for 4 layouts")
        .press(TAB)
        .expect("✕A")
        .expect("room for 2 layouts");
}

#[test]
fn a_conflict_is_named_and_mended() {
    let (mut game, _home) = advisor("--rules classic");
    game.press("a2mb1ma1x");
    assert_snapshot!("conflict", game.settled("No layout fits"));
    game.press("r").expect("Likeliest cells");
}

#[test]
fn letters_can_run_along_the_top() {
    let (mut game, _home) = advisor("--fleet 2");
    game.press("a1l").expect("A  B  C  D").press(RIGHT).expect("Mark B1");
    game.press("l").expect("А  Б  В  Г  Д  Е  Ж  З  И  К");
    game.press("д5+д6#");
    assert_snapshot!(
        "russian_letters",
        game.expect("whole fleet is sunk").settled("room for 1 layout")
    );
}

#[test]
fn the_marks_can_be_written_for_advise() {
    let (mut game, home) = advisor("--size 3x3 --fleet 2");
    game.press("b2xw").expect("Wrote battleship-1.log");
    let mut advise = Session::start(home.path(), "advise --json battleship-1.log");
    assert_eq!(advise.finish(), 0);
    assert!(advise.screen().contents().contains(r#""layouts":"4""#));
}

#[test]
fn quitting_leaves_the_marks_in_a_form_that_advise_reads() {
    // The hit is named for one ship, which leaves the other two places.
    let (mut game, home) = advisor("--size 1x5 --fleet A2,B2 --reveal hits");
    game.press("a1x").expect("room for 4 layouts").press("\t").expect("room for 2 layouts");
    game.press(ESC).expect("Enter start").press("q");
    assert_eq!(game.finish(), 0);
    std::fs::write(home.path().join("pasted"), game.screen().contents()).unwrap();
    let mut advise = Session::start(home.path(), "advise --json pasted");
    assert_eq!(advise.finish(), 0);
    assert!(advise.screen().contents().contains(r#""layouts":"2""#));
}
