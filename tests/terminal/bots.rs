//! A person against a bot.

use std::fs;

use tempfile::TempDir;

use crate::session::{Session, battleship};

/// It crashes at the first `shoot` that it ever gets, and then sinks a ship on `A1`.
const SHOOTER: &str = "while read -r request; do case $request in
    battleship*) echo ready mock;;
    shoot) [ -e crashed ] || { touch crashed; exit 1; }; echo A1;;
    quit) exit;;
    *) echo ok;;
esac; done";

#[test]
fn a_bot_that_crashes_is_named_and_gets_another_try() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("bot.sh"), SHOOTER).unwrap();
    let mut command = battleship(home.path(), "play --size 1x3 --fleet 1 --move-time 60 --shooter");
    command.arg("cmd:sh bot.sh");
    let mut game = Session::spawn(command);
    game.press("a1\r\r").expect("evil + bot");
    game.press("a2\r").expect("the shooter bot failed (crash)");
    game.press("\r").expect("You lost");
    assert_eq!(game.press("q").finish(), 0);
}
