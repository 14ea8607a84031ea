//! Laying out a fleet.

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::session::{DELETE, DOWN, ENTER, Session, TAB};

#[test]
fn a_ship_is_previewed_turned_refused_and_moved() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--evil");
    game.expect("Place the Carrier").press("b2\r").expect("B2-B6");
    game.press("a3r");
    assert_snapshot!(
        "placing",
        game.settled("Not there: the Battleship would overlap the Carrier")
    );
    game.press(ENTER).expect("! the Battleship would overlap");
    game.press("h9\r").expect("! the Battleship would run off the board");
    game.press("d9\r").expect("D9-G9").expect("3 ships still to place");

    game.press(&["b4", DELETE, DOWN, ENTER].concat()).expect("C2-C6");
    game.press("o").expect("Your fleet is ready").expect("C2-C6").expect("D9-G9");
    game.press("su").press(TAB).expect("Place the Carrier at C2");
}

#[test]
fn the_mouse_places_and_picks_up() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--evil");
    game.expect("Place the Carrier");
    let ((x, _), (_, y)) = (game.find("9  10"), game.find("│ F "));
    game.click(x, y).expect("F6-F10");
    game.click(x, y).expect("Place the Carrier at F6");
}

#[test]
fn a_dead_end_is_refused() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--size 3x3 --fleet 3,3 --touch none");
    game.expect("in hand").press("b1\r").expect("! the 3-cell ship A would leave no room");
}
