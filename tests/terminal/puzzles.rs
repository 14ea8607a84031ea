//! The introduction, the archive and the record.

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::session::{ENTER, ESC, Session, UP};

#[test]
fn a_puzzle_is_cornered_scored_retried_and_shared() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "");
    game.expect("New here?").press("i").expect("Introduction 1").expect("Fire at A2");
    game.press(ENTER).expect("Fleet cornered!").press("s").expect("Perfect!");

    game.press("p").expect("Introduction 2").press("a1\ra3\rc1\rc2\r").expect("Press s");
    game.press("s").expect("put par out of reach");
    assert_snapshot!("puzzle_over_par", game.press("t").settled("A best line:"));
    game.press("n").expect("2 misses left").press("a3\rc2\rs").expect("score, 2 over par, stands.");
}

#[test]
fn the_result_stays_on_the_terminal_and_in_the_archive() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "puzzle intro-1");
    game.expect("1 miss left before par")
        .expect("ever called sunk")
        .press("a1\rs")
        .expect("Perfect!");
    assert_eq!(game.press("q").finish(), 0);
    assert!(game.screen().contents().contains("Introduction 1: at par ★★★"));

    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press(&[UP, ENTER, UP, UP, ENTER].concat()).expect("★★★ at par");
    game.press("0\r").expect("there is no puzzle `0`").press("3\r").expect("Puzzle 3 ");
    game.expect("misses left").press(ESC).expect("Type any puzzle's number.");
}

#[test]
fn a_first_puzzle_offers_the_introduction() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "puzzle 3");
    game.expect("New here? Press i").press("i").expect("Introduction 1");
}
