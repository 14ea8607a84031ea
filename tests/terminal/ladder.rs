//! The ladder's stages and stars.

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::session::{DOWN, ENTER, ESC, Session, UP};

#[test]
fn a_win_leads_to_the_next_stage_and_the_menu_keeps_its_stars() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "play --stage 1 --seed 1");
    game.expect("Your fleet is ready.").press(ENTER).expect("0 shots");
    for shots in 1.. {
        game.press("t\r");
        if game.settled(&format!(" {shots} shot")).contains("You won") {
            break;
        }
    }
    game.expect("★☆☆ Stage cleared!").press("p").expect("Your fleet is ready.");
    game.press(ENTER).expect("Stage 2 · The Lagoon").press(ESC).expect("1 of 24 stars");

    game.press(&[UP, ENTER, &UP.repeat(6), ENTER].concat());
    assert_snapshot!("ladder", game.settled("The Open Sea"));
    game.press(&[DOWN, DOWN, ENTER].concat()).expect("win the stage before this one first");
    game.press(&[UP, UP, ENTER, ENTER].concat()).expect("Stage 1 · The Harbour").expect("0 shots");
}

#[test]
fn a_copy_of_the_screen_is_read_by_the_rules_in_its_title() {
    for (flags, rules) in
        [("--stage 1", "6x6 fleet=B4,S3 "), ("--solo --rules cubido", "touch=none")]
    {
        let home = tempdir().unwrap();
        let mut game = Session::start(home.path(), &format!("play {flags} --seed 1"));
        if flags.contains("stage") {
            game.expect("Your fleet is ready.").press(ENTER);
        }
        let screen = game.expect("0 shots").press("a1\r").settled("1 shot");
        std::fs::write(home.path().join("screen.txt"), screen).unwrap();
        let mut reader = Session::start(home.path(), "verify screen.txt --json");
        assert_eq!(reader.finish(), 0, "{}", reader.text());
        assert!(reader.screen().contents().contains(rules), "{}", reader.text());
    }
}

#[test]
fn play_goes_on_with_a_stage_that_was_left() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "play --stage 1 --seed 1");
    game.expect("Your fleet is ready.").press(ENTER).expect("0 shots");
    game.press("a1\r").expect("1 shot");
    assert_eq!(game.press("q").finish(), 0);
    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press(ENTER).expect("Stage 1 · The Harbour").expect("1 shot");
}
