//! Two people at one screen, and a fleet in a link.

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::session::{DOWN, ENTER, ESC, RIGHT, Session, UP};

/// One ship, whose letter is on no screen for any other reason.
const RULES: &str = "--size 3x3 --fleet Z2";

#[track_caller]
fn hand_over<'a>(game: &'a mut Session, name: &str) -> &'a mut Session {
    let screen = game.settled(&format!("I am {name}"));
    assert!(!screen.replace("ship Z", "").contains('Z'), "{screen}");
    game
}

#[test]
fn two_players_never_see_each_others_layout() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--players 2 --names Ann,Bo {RULES}"));
    // Whatever is typed ahead of a hand-over, or is still held down, must not end it.
    let ahead = "\r\r y\ty\r";
    hand_over(&mut game, "Ann").press("y").press(&format!("a1\r\r{ahead}"));
    hand_over(&mut game, "Bo").press("y").press(&format!("c1\r\r{ahead}"));
    hand_over(&mut game, "Ann").press("y").expect("Ann's fleet").expect("Z");
    game.press(&format!("b2\r{ahead}"));
    assert_snapshot!("hand_over", hand_over(&mut game, "Bo").text());

    game.press("\r u\t\x15y").expect("Fire at").press(ESC).expect("Continue").press("cy");
    hand_over(&mut game, "Bo").press("y").expect("Fire at");
    assert_eq!(game.press("q").finish(), 0);

    let mut game = Session::start(home.path(), "play --resume");
    for (name, cell) in [("Bo", "a1\r"), ("Ann", "c3\r"), ("Bo", "a2\r")] {
        hand_over(&mut game, name).press("y").press(cell).expect(&cell.trim().to_uppercase());
    }
    game.expect("Bo won in 2 shots.").press("o").expect("Review · Bo's shots");
}

#[test]
fn the_menu_takes_names_and_a_head_start() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), RULES);
    game.expect("in hand").press(&[ESC, UP, UP, UP, ENTER, DOWN].concat());
    game.press("Quad\r").paste("Зоя\n").press(&[DOWN, RIGHT, RIGHT].concat());
    assert_snapshot!("two_players", game.settled("← 2 →"));
    game.press(&[DOWN, DOWN, ENTER].concat());
    hand_over(&mut game, "Quad").press("ys\r");
    hand_over(&mut game, "Зоя").press("ys\r");
    hand_over(&mut game, "Quad").press("y").expect("2 free shots left");
}

#[test]
fn a_link_is_made_pasted_sunk_and_answered() {
    let home = tempdir().unwrap();
    let mut sender = Session::start(home.path(), &format!("challenge --name Ann {RULES}"));
    sender.expect("in hand").press("b1\r\r").expect("#open/");
    assert_eq!(sender.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(sender.press("q").finish(), 0);
    let message = sender.screen().contents();

    let mut friend = Session::start(home.path(), "");
    friend.expect("Enter start").paste("quit").expect("that is not a link");
    friend.paste(&message[..message.len() - 20]).expect("This link is damaged");
    friend.paste(&message).expect("Ann's fleet").press("b1\rb2\r").expect("Fleet sunk in 2 shots");
    friend.press("s").expect("in hand").press("s\r").expect("I sank your fleet in 2 shots.");
}

#[test]
fn the_line_dialogue_hands_over_every_shot_of_a_turn() {
    let home = tempdir().unwrap();
    let arguments = "play --plain --players 2 --names Ann,Bo --size 4x4 --fleet 2 --turns again";
    let mut game = Session::start(home.path(), arguments);
    game.expect_line("I am Ann").press("y\ra1 e\r\r").expect_line("I am Bo").press("y\rc1 e\r\r");
    game.expect_line("I am Ann")
        .press("y\r")
        .expect_line("Yours")
        .press("c1\ra4\r")
        .expect_line("I am Bo");
    game.expect_line("Ann fires at c 1: HIT").expect_line("Ann fires at a 4: MISS");
}
