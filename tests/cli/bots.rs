//! A person against a bot, in the line dialogue.

#![cfg(unix)]

use std::fs;

use crate::program::{Home, PROGRAM};

const GAME: &str = "play --seed 1 --no-debug --size 1x5 --fleet P2 --move-time 60";
const BOT: &str = "'cmd:sh bot.sh'";
const FIRST_SAVE: &str = "evil-battleship/saves/game-1.json";

/// A home with a bot that notes what it hears and tries `quirks` first on every request. Left
/// alone, it shoots from right to left, and defends a ship on `A4-A5`.
fn with_bot(quirks: &str) -> Home {
    let script = format!(
        r#"while read -r request; do echo "$request" >>heard; case $request in
            {quirks}
            battleship*) echo ready mock;;
            new*) shots=0; echo ok;;
            shoot) echo A$((5 - shots));;
            result*) shots=$((shots + 1)); echo ok;;
            "fire A4") echo hit;;
            "fire A5") echo sunk P A4-A5;;
            fire*) echo miss;;
            reveal) echo P:A4-A5;;
            quit) exit;;
        esac; done"#
    );
    let home = Home::new();
    fs::write(home.join("bot.sh"), script).unwrap();
    home
}

#[test]
fn a_bot_shoots_and_hears_every_result() {
    let home = with_bot("");
    let game =
        home.run(&format!("{GAME} --json --evil --shooter {BOT}"), "a4 e\na1\nundo\na1\na2\n");
    let game = game.success().json();
    assert_eq!([&game["outcome"], &game["shooter"]], ["lost", "bot"]);
    let heard = fs::read_to_string(home.join("heard")).unwrap();
    assert!(heard.ends_with("result A5 hit\nshoot\nresult A4 sunk P A4-A5\nquit\n"), "{heard}");
}

#[test]
fn a_bot_defends_through_an_undo() {
    let game = with_bot("")
        .run(&format!("{GAME} --json --solo --defender {BOT}"), "a1\na4\nundo\na4\na5\n");
    let game = game.success().json();
    assert_eq!(game["player_log"].to_string(), r#"["A1 miss","A4 hit","A5 sunk P A4-A5"]"#);
    assert_eq!((game["dodges"].to_string(), game["par"].is_null()), ("[]".into(), true));
}

#[test]
fn the_engine_plays_both_parts_in_volleys() {
    let bot = format!("cmd:{} engine --shooter hunt", shlex::try_quote(PROGRAM).unwrap());
    let bot = shlex::try_quote(&bot).unwrap();
    let rules = "--size 3x3 --fleet 2,1 --turns salvo --move-time 60";
    let flags = format!("play --seed 1 --no-debug --json {rules} --shooter {bot} --defender {bot}");
    let game =
        Home::new().run(&flags, "random\na1\na2\na3\nb1\nb2\nb3\nc1\nc2\nc3\n").success().json();
    assert_ne!(game["outcome"], "unfinished");
}

#[test]
fn a_failing_bot_is_named_and_the_game_is_kept() {
    for (flags, quirk, input, message) in [
        ("--solo --defender", "*A4) echo miss;;", "a2\na4\n", "defender bot failed (lie)"),
        ("--solo --defender", "*A4) echo oops >&2; exit 1;;", "a2\na4\n", "stderr: oops"),
        ("--evil --shooter", "shoot) echo A9;;", "a1 e\na2\n", "shooter bot failed (bad-reply)"),
    ] {
        let home = with_bot(quirk);
        let stopped = home.run(&format!("{GAME} {flags} {BOT}"), input);
        assert!(stopped.status == 2 && stopped.err.contains(message), "{stopped:?}");
        assert!(stopped.err.contains("The game is saved in"), "{stopped:?}");
        assert!(home.run(&format!("export {FIRST_SAVE}"), "").out.ends_with("\nA2 miss\n"));
    }
}

#[test]
fn a_save_runs_no_command_and_a_flag_brings_the_bot_back() {
    let home = with_bot("");
    home.run(&format!("{GAME} --solo --defender {BOT}"), "a1\n").success();
    assert!(!fs::read_to_string(home.join(FIRST_SAVE)).unwrap().contains("bot.sh"));

    fs::remove_file(home.join("heard")).unwrap();
    let alone = home.run("play --resume", "").success();
    assert!(alone.err.contains("the computer stands in") && !home.join("heard").exists());

    let again = home.run(&format!("play --resume --move-time 60 --defender {BOT}"), "a4\na5\n");
    assert!(again.out.contains("YOU WON") && !again.err.contains("warning"), "{again:?}");
    assert!(fs::read_to_string(home.join("heard")).unwrap().contains("fire A1\nfire A4\n"));
}
