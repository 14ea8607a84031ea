//! The advisor screen.

use insta::assert_snapshot;
use tempfile::{TempDir, tempdir};

use crate::session::{DELETE, DOWN, ENTER, ESC, RIGHT, Session, TAB, UP};

fn advisor(rules: &str) -> (Session, TempDir) {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), rules);
    game.expect("in hand").press(ESC).press("a").press(ENTER).expect("Shoot ");
    (game, home)
}

#[test]
fn entries_change_the_odds_and_can_be_corrected() {
    let (mut game, _home) = advisor("--size 3x3 --fleet 2");
    game.expect("room for 12 layouts");
    game.press("b2m").expect("room for 8 layouts");
    game.press("b2x").expect("Corrected B2").expect("room for 4 layouts");
    game.press("a2s").expect("room for 1 layout").expect("The whole fleet is sunk.");
    game.press(DELETE).expect("room for 4 layouts");
    game.press("uuu").expect("room for 8 layouts");
    game.press(ESC).expect("Which game?").press(ENTER).expect("room for 8 layouts");
    game.press("b2").press(ENTER).expect("room for 4 layouts").expect("Correct B2 (hit)?");
    game.press("n").expect("room for 12 layouts");
}

#[test]
fn one_key_answers_each_suggestion() {
    let (mut game, _home) = advisor("--size 6x6 --fleet 2");
    game.press("mmmm").expect("4 entered");
}

#[test]
fn the_next_key_answers_the_question_on_show() {
    let (mut game, _home) = advisor("--size 6x6 --fleet 3,2");
    for (keys, sign) in [("c3x", "Entered C3 hit."), ("u", "Took back"), ("f6\x1b[A", "at E6?")] {
        let cell = asked(&game.press(keys).expect(sign).settled("answer at"));
        game.press("m").expect(&format!("Entered {cell} miss.")).settled("answer at");
    }
}

#[test]
fn a_hit_can_name_its_ship() {
    let (mut game, _home) = advisor("--size 1x6 --fleet 3,2 --reveal hits");
    game.press("a1x").expect("room for 4 layouts").expect("Which ship at A1?");
    game.press(TAB).expect("✕A").expect("room for 2 layouts");
    game.press("a1x").expect("already entered").expect("✕A");
}

#[test]
fn a_conflict_is_named_and_any_mend_can_be_made() {
    let (mut game, _home) = advisor("--rules classic");
    game.press("a2mb1ma1x");
    assert_snapshot!("conflict", game.settled("conflicts with"));
    game.press("r").expect("Done: ").expect("Shoot ");
    game.press("u").expect("Mend 1 of").press("pp").expect("Mend 3 of").press("r").expect("Shoot ");
}

#[test]
fn a_board_is_copied_in_any_order() {
    let (mut game, _home) = advisor("--size 3x3 --fleet 2");
    game.press("ob2s").expect("1 entered").expect("done copying");
    assert!(!game.text().contains("cannot"), "{}", game.text());
    game.press("a2xo").expect("room for 1 layout");
}

#[test]
fn a_volley_keeps_its_cells_while_it_is_answered() {
    let (mut game, _home) = advisor("--size 5x5 --fleet 3,2 --turns salvo");
    let screen = game.settled("volleys of 2");
    let second = &screen.split_once(" and ").unwrap().1[..2];
    game.press("m").expect("1 entered").expect(&format!("answer at {second}?"));
    game.press("mv").expect("volleys of 1 · 2 entered");
}

#[test]
fn a_paste_is_loaded_under_the_advisors_rules() {
    let (mut game, _home) = advisor("--size 5x5 --fleet 2");
    game.paste("mark E5 miss\nmark B2 hit\n").expect("2 entered").expect("room for 4 layouts");
    game.paste("nonsense").expect("! line 1").expect("2 entered");
    game.paste("rules size=3x3 fleet=2\nB2 miss").expect("room for 8 layouts");
    game.press("u").expect("room for 4 layouts").press("q").finish();
    assert!(game.screen().contents().contains("mark E5 miss\nmark B2 hit"));
}

#[test]
fn the_position_survives_a_restart_and_a_damaged_one_is_left() {
    let (mut game, home) = advisor("--size 3x3 --fleet 2");
    game.press("b2x").expect("room for 4 layouts");
    game.kill();
    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press("a").press(ENTER).expect("room for 4 layouts");
    game.press("u").expect("room for 12 layouts");
    game.kill();

    let file = home.path().join("evil-battleship/advisor.json");
    std::fs::write(&file, "{").unwrap();
    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press("a").expect("! cannot read");
    game.press(ENTER).press("a1m").expect("Game 2").expect("1 entered");
    let second = file.with_file_name("advisor-2.json");
    std::fs::write(&second, "{").unwrap();
    game.press("b1m").expect("not saved · 2 entered");
    assert_eq!([file, second].map(|it| std::fs::read_to_string(it).unwrap()), ["{", "{"]);
}

#[test]
fn whole_games_with_touching_ships_show_the_odds_of_advise() {
    let layouts = [["B2 B3 B4", "C2 C3 C4", "D3 D4"], ["C1 C2 C3", "C4 C5 C6", "D3 E3"]];
    for (reveal, layout) in ["sunk", "hits"].into_iter().flat_map(|it| layouts.map(|l| (it, l))) {
        let rules = format!("--size 6x6 --fleet A3,B3,C2 --reveal {reveal}");
        let (mut game, home) = advisor(&rules);
        let (mut log, mut afloat) = (String::new(), layout.map(|ship| ship.split(' ').count()));
        while afloat != [0; 3] {
            let cell = asked(&game.settled("answer at"));
            let ship = layout.iter().position(|ship| ship.contains(&cell));
            ship.inspect(|&ship| afloat[ship] -= 1);
            let (key, mut answer) = match ship.map(|ship| afloat[ship]) {
                None => ("m", "miss".to_owned()),
                Some(0) => ("s", "sunk".to_owned()),
                Some(_) => ("x", "hit".to_owned()),
            };
            game.press(key);
            if let Some(ship) = ship.filter(|_| reveal == "hits") {
                answer += [" A", " B", " C"][ship];
                game.press(&TAB.repeat(ship + 1));
            }
            log += &format!("{cell} {answer}\n");
            let screen = game.expect(&format!("Entered {cell} {answer}.")).settled("room for");

            let mut advise = assert_cmd::Command::new(env!("CARGO_BIN_EXE_battleship"));
            advise.current_dir(&home).args(["advise", "--json"]).args(rules.split(' '));
            let output = advise.write_stdin(log.clone()).output().unwrap().stdout;
            assert_shows(&screen, &serde_json::from_slice(&output).unwrap(), &log);
        }
    }
}

/// The cell that the screen asks about.
fn asked(screen: &str) -> String {
    screen.split_once("answer at ").unwrap().1.split_once('?').unwrap().0.to_owned()
}

/// Holds a 6x6 board's count, and the figure in each open cell, to the JSON of `advise`.
fn assert_shows(screen: &str, advice: &serde_json::Value, log: &str) {
    let count = format!("room for {} layout", advice["layouts"].as_str().unwrap());
    assert!(screen.replace(',', "").contains(&count), "{count}\n{screen}");
    for (row, letter) in ('A'..='F').enumerate() {
        let line = screen.split_once(&format!("│ {letter} ")).unwrap().1;
        for col in (0..6).filter(|col| !log.contains(&format!("{letter}{} ", col + 1))) {
            let shown: String = line.chars().skip(1 + 3 * col).take(2).collect();
            let expected = match 100.0 * advice["probability"][row][col].as_f64().unwrap() {
                0.0 => "·".to_owned(),
                100.0 => "!!".to_owned(),
                ..1.0 => "<1".to_owned(),
                percent => format!("{:.0}", percent.min(99.0)),
            };
            assert_eq!(shown.trim_end_matches([' ', ']', ')']), expected, "{log}{screen}");
        }
    }
}

#[test]
fn letters_can_run_along_the_top() {
    let (mut game, _home) = advisor("--fleet 2");
    game.press("a1l").expect("A  B  C  D").press(RIGHT).expect("answer at B1");
    game.press("l").expect("А  Б  В  Г  Д  Е  Ж  З  И  К");
    game.press("д5+д6#");
    assert_snapshot!(
        "russian_letters",
        game.expect("whole fleet is sunk").settled("room for 1 layout")
    );
}

#[test]
fn the_entries_can_be_written_for_advise() {
    let (mut game, home) = advisor("--size 3x3 --fleet 2");
    game.press("b2xw").expect("Wrote battleship-1.log");
    let mut advise = Session::start(home.path(), "advise --json battleship-1.log");
    assert_eq!(advise.finish(), 0);
    assert!(advise.screen().contents().contains(r#""layouts":"4""#));
}

#[test]
fn quitting_leaves_the_entries_in_a_form_that_advise_reads() {
    // The hit is named for one ship, which leaves the other two places.
    let (mut game, home) = advisor("--size 1x5 --fleet A2,B2 --reveal hits");
    game.press("a1x").expect("room for 4 layouts").press("\t").expect("room for 2 layouts");
    game.press(ESC).expect("Which game?").press("q");
    assert_eq!(game.finish(), 0);
    std::fs::write(home.path().join("pasted"), game.screen().contents()).unwrap();
    let mut advise = Session::start(home.path(), "advise --json pasted");
    assert_eq!(advise.finish(), 0);
    assert!(advise.screen().contents().contains(r#""layouts":"2""#));
}

#[test]
fn a_second_window_takes_up_the_entries_of_the_first_and_a_blank_paste_does_nothing() {
    let (mut first, home) = advisor("--size 4x4 --fleet 2");
    first.press("a1m").expect("1 entered");
    let mut second = Session::start(home.path(), "");
    second.expect("Enter start").press("a").press(ENTER);
    second.expect("1 entered").press("b2m").expect("2 entered");
    first.press("c3m").expect("nother window").expect("2 entered");
    first.paste(" \n").press("c3m").expect("3 entered");
}

#[test]
fn a_finished_game_joins_a_friends_profile_only_by_its_key() {
    let (mut game, home) = advisor("--size 1x3 --fleet 2");
    let profile = || std::fs::read_to_string(home.path().join("evil-battleship/profile-ann.json"));
    game.paste(
        r#"{"position":1,"log":"rules size=1x3 fleet=2\nA1 hit\nA2 sunk","opponent":"Ann"}"#,
    );
    game.expect("k: Add this game to Ann's games");
    assert!(profile().is_err());
    game.press("k").expect("now among Ann's games").expect("1 game studied");
    assert!(profile().unwrap().contains("A:A1-A2"));
}

#[test]
fn a_friends_shots_and_an_unfinished_game_join_their_profile() {
    let (mut game, home) = advisor("--size 1x6 --fleet 2");
    game.paste(r#"{"position":1,"log":"rules size=1x6 fleet=2\nA1 miss","opponent":"Ann"}"#);
    game.expect("1 entered").press("a3!").expect("They fired at A3, as their shot 1.");
    game.press("k").expect("now among Ann's games").expect("No earlier game");
    let profile = std::fs::read_to_string(home.path().join("evil-battleship/profile-ann.json"));
    assert!(profile.unwrap().contains(r#""their_shots":"A3""#));
    game.press("z").expect("Hide your fleet here").expect("this opponent");
}

#[test]
fn the_board_of_the_release_is_the_first_of_several_games_that_are_named_and_kept() {
    let home = tempdir().unwrap();
    let folder = home.path().join("evil-battleship");
    std::fs::create_dir(&folder).unwrap();
    std::fs::copy("tests/data/advisor-format-1.json", folder.join("advisor.json")).unwrap();
    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press("a");
    assert_snapshot!("games", game.settled("Which game?"));
    game.press(DOWN)
        .press(ENTER)
        .expect("Game 2 · Sea Battle 8×8")
        .press("a1m")
        .expect("1 entered");
    game.press(ESC).press("rMum?q").press(ENTER).expect("▸ Mum?q");
    game.press(DOWN).press(ENTER).expect("Game 1 · Hasbro").expect("2 entered");
    game.press("u").expect("1 entered");
    game.kill();

    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press("a").expect("1 mark").expect("1 shot, at A1");
    game.press(DELETE).expect("Delete Game 1 for good?").press(ESC).press(DOWN).press(DELETE);
    game.expect("Delete Mum?q for good?").press(ENTER);
    game.wait_until("one game", |screen| !screen.contains("Mum")).expect("1 mark");
    game.press(UP).press(ENTER).press("u").expect("0 entered");
    assert!(!folder.join("advisor-2.json").exists());
}

#[test]
fn a_finished_game_offers_the_next_and_stays_listed() {
    let (mut game, _home) = advisor("--size 1x3 --fleet 2");
    game.press("a1xa2s").expect("Press n for the next game");
    game.press("n").expect("Game 2 · Custom 1×3").expect("0 entered");
    game.press(ESC).expect("Finished").expect("sunk in 2 shots").expect("no shots yet");
}

#[test]
fn a_board_is_painted_with_the_mouse_or_the_keys() {
    let (mut game, home) = advisor("--size 5x5 --fleet 3,2");
    game.press("o").expect("Pick a mark");
    let (left, top) = game.find("│ A ");
    let at = |row: u16, col: u16| format!("{};{}", left + 6 + 4 * col, top + 1 + 2 * row);
    game.press(&format!("\x1b[<0;{}M\x1b[<32;{}M\x1b[<0;1;1m", at(4, 0), at(4, 3)));
    game.expect("4 entered").press("sa1 ").press(RIGHT).press(RIGHT).press(" ").expect("7 entered");
    game.press("x").press(DOWN).press(ENTER).expect("8 entered");
    game.press("o").expect("room for 3 layouts").press("w").expect("Wrote");
    let log = std::fs::read_to_string(home.path().join("battleship-1.log")).unwrap();
    assert!(
        log.ends_with("E4 miss\nmark A1 sunk\nmark A2 sunk\nmark A3 sunk A1-A3\nmark B3 hit\n")
    );
}
