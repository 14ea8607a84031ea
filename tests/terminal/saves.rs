//! Stopping and going on.

use std::fs;

use evil_battleship::frontend::{Battle, BattleCommand, Level, Mode, Phase, Setup};
use tempfile::tempdir;

use crate::CLASSIC_FLEET;
use crate::session::{CTRL_C, ENTER, ESC, Session, UP};

#[test]
fn a_killed_game_goes_on_as_if_never_stopped() {
    let begin = |home| {
        let mut game = Session::start(home, "--shooter hunt --seed 5");
        game.expect("Place the Carrier").press(CLASSIC_FLEET).press("e5\rd4\r").expect("2 shots");
        game
    };
    let go_on = |mut game: Session| {
        game.expect("2 shots").press("c3\rb2\r").expect("4 shots").settled(" hiding places")
    };

    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    begin(homes[0].path()).kill();
    let resumed = Session::start(homes[0].path(), "play --resume");
    assert_eq!(go_on(resumed), go_on(begin(homes[1].path())));
}

#[test]
fn a_game_moves_between_the_interfaces_and_says_where_it_is() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--solo --size 5x5 --fleet 3,2");
    game.expect("0 shots").press("a1\r").expect("1 shot");
    assert_eq!(game.press(CTRL_C).finish(), 0);
    assert!(game.screen().contents().contains("evil-battleship/saves/game-1.json"));

    let mut dialogue = Session::start(home.path(), "play --resume --plain");
    dialogue.expect("Enter Coord:").press("b 2\r").expect("MISS!!!");
    dialogue.kill();

    let mut game = Session::start(home.path(), "");
    game.expect("Solo · Custom 5×5: 2 shots.").press("c").expect("B2 miss");
    game.press("c3\r").press(ESC).expect(": 3 shots.");
    assert_eq!(fs::read_dir(home.path().join("evil-battleship/saves")).unwrap().count(), 1);
}

#[test]
fn two_games_from_one_save_keep_apart() {
    let home = tempdir().unwrap();
    let mut first = Session::start(home.path(), "--solo --size 5x5 --fleet 3,2");
    first.expect("0 shots").press("a1\r").expect("1 shot");
    let mut second = Session::start(home.path(), "play --resume");
    second.expect("goes on as a copy").press("b2\r").expect("2 shots");
    first.press("c3\r").expect("2 shots");

    let save =
        |name| fs::read_to_string(home.path().join("evil-battleship/saves").join(name)).unwrap();
    assert!(save("game-1.json").contains(r#"["A1 miss","C3 miss"]"#));
    assert!(save("game-2.json").contains(r#"["A1 miss","B2 miss"]"#));
}

#[test]
fn the_menu_reports_a_damaged_save() {
    let home = tempdir().unwrap();
    let saves = home.path().join("evil-battleship/saves");
    fs::create_dir_all(&saves).unwrap();
    fs::write(saves.join("game-1.json"), "{").unwrap();
    Session::start(home.path(), "--seed 1").expect("damaged").press("\rs\r\r").expect("1 shot");
    assert_eq!(fs::read_to_string(saves.join("game-1.json")).unwrap(), "{");
}

#[test]
fn an_unwritable_folder_warns_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("evil-battleship"), "a file where the folder should be").unwrap();
    let mut game = Session::start(home.path(), "--solo --size 5x5 --fleet 3,2");
    game.expect("the game goes on unsaved").press("a1\r").expect("not saved · 1 shot");
}

#[test]
fn a_game_saved_before_the_computers_reply_goes_on() {
    let home = tempdir().unwrap();
    let setup = Setup {
        rules: "size=5x5 fleet=3,2".parse().unwrap(),
        seed: 1,
        mode: Mode::Computer(Level::Easy.computer()),
    };
    let mut battle = Battle::start(setup, [None, None]).unwrap();
    battle.apply(BattleCommand::Aim("A1".parse().unwrap())).unwrap();
    assert!(battle.view().phase == Phase::Thinking);
    fs::write(home.path().join("waiting.json"), battle.save().to_text()).unwrap();
    let mut game = Session::start(home.path(), "play --resume waiting.json");
    game.wait_until("the reply", |screen| screen.contains("Computer") && !screen.contains("aim"));
    game.press("b2\r").expect("2 shots");
}

#[test]
fn an_older_unfinished_game_is_found_in_the_menu() {
    let home = tempdir().unwrap();
    for shot in ["a1\r", "b2\r"] {
        let mut game = Session::start(home.path(), "--solo --size 5x5 --fleet 3,2");
        game.expect("0 shots").press(shot).expect("1 shot");
        game.kill();
    }
    let mut game = Session::start(home.path(), "");
    game.expect("Unfinished games").press(&[UP, UP, ENTER].concat()).expect("last shot B2");
    game.expect("last shot A1").press(&[UP, ENTER].concat()).expect("A1 miss");
}
