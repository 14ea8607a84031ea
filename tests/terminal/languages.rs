//! Which language the full screen speaks, and what stays in English.

use std::path::Path;

use tempfile::tempdir;

use crate::session::{ENTER, Session, battleship};
use crate::sweep;

const SOLO: &str = "play --level solo --size 5x5 --fleet 3,2 --seed 1";

/// Runs the program as these variables have it, and with no `--lang` but that in `arguments`.
fn start(home: &Path, variables: &[(&str, &str)], arguments: &str) -> Session {
    let mut command = battleship(home, "");
    command.get_argv_mut().truncate(1);
    command.args(arguments.split_whitespace());
    ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].iter().for_each(|it| command.env_remove(it));
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Session::spawn(command)
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_unless_the_flag_does() {
    let (home, russian) = (tempdir().unwrap(), ("LANG", "ru_RU.UTF-8"));
    start(home.path(), &[russian], "").expect("Советник");
    start(home.path(), &[russian], "--lang de").expect("Berater");
    start(home.path(), &[russian, ("LC_ALL", "C.UTF-8")], "").expect("Advisor");
    start(home.path(), &[("LANG", "mi_NZ.UTF-8")], "").expect("Advisor");
}

#[test]
fn a_game_is_played_on_a_russian_keyboard_and_its_log_is_not_translated() {
    let home = tempdir().unwrap();
    let mut game = start(home.path(), &[], &format!("{SOLO} --lang ru"));
    game.expect("Огонь по").press("в3").press(ENTER).expect("C3 мимо");
    game.press(&sweep(5).replace("c3\r", ""))
        .expect("Флот потоплен")
        .press("ц")
        .expect("записан в эту папку");
    assert_eq!(game.press("й").finish(), 0);
    let files = home.path().read_dir().unwrap().map(|it| it.unwrap().path());
    let logs: Vec<_> = files.filter(|it| it.is_file()).map(std::fs::read_to_string).collect();
    assert!(matches!(&logs[..], [Ok(log)] if log.lines().nth(1) == Some("C3 miss")), "{logs:?}");
}

#[test]
fn the_line_dialogue_is_not_translated() {
    let home = tempdir().unwrap();
    let mut game = start(home.path(), &[], &format!("{SOLO} --lang de --plain"));
    game.press("z9\r").expect_line("is not a valid row");
}

#[test]
fn an_unknown_language_is_refused_with_the_choices() {
    let home = tempdir().unwrap();
    let mut refused = start(home.path(), &[], "--lang xx");
    assert_eq!(refused.finish(), 2);
    assert!(refused.text().replace('\n', "").contains("choose from de, en,"), "{}", refused.text());
}
