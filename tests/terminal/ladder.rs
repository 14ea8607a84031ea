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
