//! Windows of every size, colour or none, and ways to leave.

use insta::assert_snapshot;
use tempfile::tempdir;
use vt100::Color;

use crate::CLASSIC_FLEET;
use crate::session::{CTRL_C, END, Session, TAB, battleship};

#[test]
fn every_way_out_restores_the_terminal() {
    let home = tempdir().unwrap();
    let start = || {
        let mut game = Session::start(home.path(), "");
        game.expect("Enter start");
        game
    };
    assert_eq!(start().press("q").finish(), 0);
    assert_eq!(start().press(CTRL_C).finish(), 0);
    // Ctrl with the Cyrillic letter on the same key.
    assert_eq!(start().press("\x1b[1089;5u").finish(), 0);
    for signal in ["INT", "TERM", "HUP"] {
        assert_eq!(start().signal(signal).finish(), 130, "{signal}");
    }
}

#[test]
fn the_game_follows_the_window() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--evil --seed 1");
    game.expect("Place the Carrier").press(CLASSIC_FLEET).press("e5\r").expect("1 shot");
    assert_snapshot!("too_small", game.resize(40, 5).settled("It is 40x5"));
    assert_snapshot!("large", game.resize(100, 36).settled(" hiding places"));
    game.resize(1, 1).resize(30, 8).expect("It is 30x8");
    assert_eq!(game.press("a1\rq").finish(), 0);
    Session::start(home.path(), "play --resume").expect("1 shot");
}

#[test]
fn the_largest_board_scrolls_and_every_letter_is_a_row() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--size 26x26 --fleet 3,2 --seed 1");
    game.expect("in hand").press("\r\r\r");
    for cell in ["Q1", "U2", "T3", "M4", "Z26"] {
        // Where a board scrolls to depends on each frame before, so none may be skipped.
        game.press(cell).expect(&format!("{cell}_")).press("\r").settled(&format!("{cell} miss"));
    }
    assert_snapshot!("largest_board", game.settled(" hiding places"));
    assert!(!game.text().contains("with help"));

    let ((x, _), (_, y)) = (game.find("25 26"), game.find(" X "));
    game.click(x, y).expect("X25 miss");
    game.press("\x15").expect("Took back X25.");
    game.press(TAB)
        .press(END)
        .wait_until("both at the right", |screen| screen.matches("25 26").count() == 2);
    assert_eq!(game.press("\x11").finish(), 0);
}

#[test]
fn colour_adds_nothing_to_the_text_and_never_relies_on_the_background() {
    let home = tempdir().unwrap();
    let [plain, coloured] = ["1", ""].map(|no_color| {
        let mut command = battleship(home.path(), "--evil --seed 1");
        command.env("NO_COLOR", no_color);
        let mut game = Session::spawn(command);
        game.expect("Place the Carrier").press(CLASSIC_FLEET).press("m").expect("with help");
        game.settled("Chance of a ship");
        game
    });
    assert_eq!(plain.text(), coloured.text());

    let colours = |game: &Session| -> Vec<(Color, Color)> {
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |col| game.screen().cell(row, col)));
        cells.map(|cell| (cell.fgcolor(), cell.bgcolor())).collect()
    };
    assert!(colours(&plain).iter().all(|&pair| pair == (Color::Default, Color::Default)));
    let painted: Vec<_> =
        colours(&coloured).into_iter().filter(|pair| pair.1 != Color::Default).collect();
    assert!(!painted.is_empty() && painted.iter().all(|pair| pair.0 != Color::Default));
}

#[test]
fn plain_keeps_the_line_dialogue_on_a_terminal() {
    let home = tempdir().unwrap();
    let mut game = Session::start(home.path(), "--plain");
    assert!(!game.expect("Debug (y/n):").screen().alternate_screen());
}
