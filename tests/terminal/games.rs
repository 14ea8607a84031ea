//! From the menu to the review.

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::session::{DOWN, END, ENTER, ESC, HOME, LEFT, RIGHT, Session, TAB, UP};
use crate::{CLASSIC_FLEET, sweep};

const SMALL: &str = "--size 5x5 --fleet 3,2 --seed 1";

#[test]
fn enter_alone_leads_from_the_menu_to_the_first_shot() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--seed 1");
    // Today's puzzle is another one every day.
    let menu = game.settled("Enter start");
    let lasting = menu.lines().filter(|line| !line.is_empty() && !line.contains("Today's"));
    assert_snapshot!("menu", lasting.collect::<Vec<_>>().join("\n"));
    game.press(&ENTER.repeat(2)).expect("Stage 1 · The Harbour").expect("0 shots");
    game.press(ENTER).expect("1 shot");
    assert_eq!(game.press("q").finish(), 0);
}

#[test]
fn the_menu_sets_the_level_the_rules_and_debug() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "");
    game.expect("Enter start").press(&[UP, ENTER, DOWN, DOWN, RIGHT, "d"].concat());
    assert_snapshot!("more", game.settled("[x] on"));
    game.press("\rs\r").expect("Normal · Hasbro").expect("0 shots, with help");
}

#[test]
fn a_race_is_played_to_the_end_and_replayed() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--level race --size 5x5 --fleet 3,2 --seed 1");
    let screen = game.expect("in hand").press("s\r").settled("0 shots");
    assert_eq!(screen.matches('▲').count(), 2 * 2, "{screen}");
    game.press(&sweep(5)).expect("never lied").press("v").expect("Ways left to hide");
    game.press(ESC).expect("never lied").press("o").expect("Review · Computer's shots");
}

#[test]
fn the_replay_shows_each_dodge_and_the_count_falling() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--solo --size 1x8 --fleet 3");
    game.expect("0 shots").press("a3\ra4\ra5\ra6\ra7\ra8\r").expect("Fleet sunk");
    game.press(&["v", HOME].concat()).expect("Space play").expect("6 layouts");
    game.press(RIGHT).expect("slipped away").expect("3 layouts");
    assert_snapshot!("replay", game.settled("░ │"));
    game.press(END).expect("1 layout ");
}

#[test]
fn a_demonstration_plays_itself_and_can_be_paused() {
    let home = tempdir().unwrap();
    // Left alone, this game would outlast the test's patience.
    let mut game = Session::start(home.path(), "play --demo --size 12x12 --fleet 1 --seed 1");
    game.wait_until("a shot", |screen| screen.contains('○')).press(" ").expect("Paused.");
    game.press(&RIGHT.repeat(144)).expect("Fleet sunk").expect("watch another");
    assert!(!home.path().join("evil-battleship").exists());
}

#[test]
fn a_volley_is_marked_changed_and_fired_as_one() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo --turns salvo {SMALL}"));
    game.expect("Mark 2 cells").press("a1\rb2\r").expect("The volley is ready.");
    game.press("c3\r").expect("all 2 are marked").press("b2\r").expect("1 so far");
    let screen = game.press("d4\r").settled("ready.");
    assert!(screen.matches('+').count() == 2 && screen.contains("0 shots"), "{screen}");
    game.press(ENTER).expect("A1 miss, D4 miss").expect("2 shots");
}

#[test]
fn space_marks_a_typed_cell_and_an_idle_command_types_nothing() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo --turns salvo {SMALL}"));
    game.expect("Mark 2 cells").press("u").expect("nothing for u (undo) to do");
    game.press("a1 b 2 ").expect("The volley is ready.").press(ENTER).expect("A1 miss, B2 miss");
}

#[test]
fn russian_play_has_letters_on_top_and_water_round_wrecks() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--rules russian --solo");
    game.expect("A  B  C  D").press("l").expect("А  Б  В  Г").press("д5\r").expect("Д5 miss");

    let mut game = Session::start(home.path(), "--solo --size 1x3 --fleet 1,1 --touch none");
    game.expect("0 shots").press("a1\r").expect("No escape!").expect("~");
    game.press("a2\r").expect("A2 must be water").expect("1 shot");
}

#[test]
fn a_pasted_cell_only_aims() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo {SMALL}"));
    game.expect("0 shots").paste("mark E5 miss\nt\nq").expect("only a cell");
    assert!(game.paste("b4\n").settled("Fire at B4").contains("0 shots\n"));
}

#[test]
fn a_battle_shows_both_sides_and_help_on_request() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--evil --seed 1");
    game.expect("Place the Carrier").press(CLASSIC_FLEET).press("e5\rd4\rc3\r").expect("3 shots");
    assert_snapshot!("battle", game.settled(" hiding places"));

    game.press("m").expect("with help");
    assert_snapshot!("heat_map", game.settled("Chance of a ship"));
    game.press("t").expect("a miss rules out").expect("[?]").press("j1").expect(" ? ");
    game.press("u").expect("Took back C3.").expect("2 shots").expect("D4 miss");

    let help = game.press("?").settled("any key closes it");
    let keys: Vec<&str> = help.lines().skip(3).take_while(|line| !line.contains("saved")).collect();
    assert_snapshot!("help", keys.join("\n"));
    assert!(help.contains("game-1.json"));
}

#[test]
fn debug_shows_the_fleet_dodging() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--debug --seed 1");
    game.expect("Place the Carrier").press(CLASSIC_FLEET).press("a1\ra4\r").expect("A4 miss");
    assert_snapshot!("dodge", game.settled(" hiding places"));
}

#[test]
fn a_dodge_leaves_a_wake_and_moves_the_meter() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--solo --size 1x7 --fleet 2");
    game.expect("0% cornered  5 hiding places").press("a2\r").expect("A2 miss. Dodged!");
    game.expect("[≈]").expect("32% cornered  −2 hiding places").expect(">:D").expect("1 shot\n");
}

#[test]
fn a_loss_is_named_and_rings_the_bell_unless_that_was_muted_in_an_earlier_game() {
    let home = tempdir().unwrap();
    for bells in [2, 0, 2] {
        let mut game = Session::start(home.path(), "--size 1x3 --fleet 1,1,1");
        game.expect("in hand").press("s\ra1\r").expect("You lost your").expect("2 of 3 afloat");
        game.press("\x02").expect(if bells == 0 { "The bell is on." } else { "The bell is off." });
        assert_eq!(game.bells(), bells);
    }
}

#[test]
fn a_typo_or_a_repeated_shot_costs_no_turn() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo {SMALL}"));
    game.expect("0 shots").press("д5\r").expect("E5 miss");
    game.press("z1\r").expect("z is not a valid row");
    game.press("b 11\r").expect("11 is not a valid col");
    game.press("5e\r").expect("E5 has already been shot").expect("1 shot");
}

#[test]
fn arrows_and_the_mouse_fire_too() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo {SMALL}"));
    game.expect("0 shots").press(&[UP, LEFT, LEFT, LEFT, ENTER].concat()).expect("B1 miss");
    let ((x, _), (_, y)) = (game.find("4   5"), game.find("│ D "));
    game.click(x, y).expect("D4 miss");
    let (x, y) = game.find("u undo");
    game.click(x, y).expect("Took back D4.");
}

#[test]
fn every_level_plays_to_the_end() {
    for level in 0..7 {
        let home = tempdir().unwrap();
        let mut game = Session::start(home.path(), "--size 3x3 --fleet 2 --seed 1");
        game.expect("in hand").press(&[ESC, UP, ENTER].concat()).press(&DOWN.repeat(level));
        game.press(if level == 6 { "\r" } else { "\rs\r" }).press(&sweep(3));
        game.expect("fits every").press("n");
        game.wait_until("a new game", |screen| !screen.contains("fits every"));
        assert_eq!(game.press("q").finish(), 0);
    }
}

#[test]
fn a_lost_game_shows_a_fleet_that_fits() {
    let home = tempdir().unwrap();
    let mut game =
        Session::start(home.path(), &format!("--defender greedy --shooter hunt {SMALL}"));
    game.expect("in hand").press(&ENTER.repeat(3)).press(&sweep(5)).expect("You lost");
    let screen = game.text();
    let enemy_cells = screen.lines().skip(3).take(12).flat_map(|line| line.chars().take(38));
    assert!(enemy_cells.filter(|sign| "ab".contains(*sign)).count() > 0, "{screen}");
    game.press(ENTER).press("u").expect("Fire at");
}

#[test]
fn a_won_game_is_scored_exported_and_reviewed() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo {SMALL}"));
    game.expect("0 shots").press(&sweep(5)).expect("Fleet sunk in 25 shots").expect("over par");

    game.press("w").expect("Wrote battleship-1.log").press("w").expect("Wrote battleship-2.log");
    assert_eq!(Session::start(home.path(), "verify battleship-1.log").finish(), 0);
    let log = std::fs::read_to_string(home.path().join("battleship-1.log")).unwrap();
    assert_eq!(log.lines().count(), 1 + 25);

    game.press("r").expect("Cornering").press(&[RIGHT, RIGHT, LEFT].concat());
    assert_snapshot!("review", game.settled("shot 2 of 25"));
    game.press("f").expect("shot 21 of 25").expect("The fleet could not have dodged E1.");
    game.press(TAB).expect("did less to corner the fleet");
    game.press(END).expect("shot 25 of 25").press(HOME).expect("shot 1 of 25");
    game.press(ESC).expect("Fleet sunk");
}

#[test]
fn a_fleet_shows_no_more_than_the_rules_reveal() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), &format!("--solo --reveal sunk {SMALL}"));
    game.expect("0 shots").press(sweep(5).trim_end_matches("e5\r"));
    let screen = game.settled("24 shots");
    assert!(
        screen.contains('*') && screen.contains("ship A ■■■") && screen.contains("ship B ■■"),
        "{screen}"
    );
}

#[test]
fn the_players_own_fleet_shows_every_hit() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--size 1x3 --fleet 3 --reveal silent");
    game.expect("in hand").press("\r\ra1\r");
    let screen = game.settled("1 shot");
    let fleets = screen.lines().find(|line| line.contains("ship A")).unwrap();
    assert_eq!(
        fleets.split_whitespace().collect::<Vec<_>>().join(" "),
        "3-cell ship A ■■■ 3-cell ship A ✕■■"
    );
}
