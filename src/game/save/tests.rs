use proptest::prelude::*;

use super::*;
use crate::testing::{games, seeded};

/// Today's players would have chosen other layouts and shots.
const FORMAT_1: &str = concat!(
    r#"{"format":1,"rules":"size=3x3 fleet=P2 touch=any reveal=cells","#,
    r#""seed":"18446744073709551615","defender":"evil","placement":"uniform","#,
    r#""shooter":"random","debug":false,"helped":false,"#,
    r#""computer":{"fleet":"P:A1-A2","shots":["A1 miss","C3 hit"],"dodges":{"1":"P:C2-C3"}},"#,
    r#""player":{"fleet":"P:B1-B2","shots":["B2 hit","B1 sunk P B1-B2"]}}"#,
);

/// One save of each mode, a line each.
const FORMAT_2: &str = include_str!("../../../tests/data/save-format-2.jsonl");

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_loads_as_it_was_saved_after_any_volley(history in games()) {
        for mut save in history {
            save.finish = save.game.winner().and(Some(Finish::Here));
            let outline = Outline::of(&save.to_text()).unwrap();
            prop_assert_eq!(outline.is_finished(), save.game.winner().is_some());
            prop_assert_eq!(Save::from_text(&save.to_text()), Ok(save));
        }
    }
}

#[test]
fn a_save_is_replayed_and_not_recomputed() {
    let migrated = Save::from_text(FORMAT_1).unwrap().to_text();
    let Save { setup, mut game, .. } = Save::from_text(&migrated).unwrap();
    assert_eq!((setup.seed, game.winner()), (u64::MAX, Some(Side::Second)));
    let mut layouts = Vec::new();
    while let Some(turn) = game.undo() {
        layouts.push(format!("{} {}", turn.shots[0].cell, game.second().witness()));
    }
    assert_eq!(layouts, ["B1 P:C2-C3", "C3 P:C2-C3", "B2 P:C2-C3", "A1 P:A1-A2"]);
}

#[test]
fn every_mode_of_format_2_opens_whole() {
    assert_eq!(FORMAT_2.lines().count(), 4);
    FORMAT_2.lines().for_each(assert_migrates);
}

#[test]
fn a_game_against_a_bot_opens_whole() {
    assert_migrates(include_str!("../../../tests/data/save-format-2-bots.json").trim_end());
}

/// Format 3 adds to a save of format 2 only that a finished game is the player's own.
fn assert_migrates(old: &str) {
    let save = Save::from_text(old).unwrap();
    assert_eq!(save.finish, save.game.winner().map(|_| Finish::Here));
    let new = save.to_text().replace(r#""finished":"here","#, "");
    assert_eq!(new, old.replace(r#""format":2"#, r#""format":3"#));
}

#[test]
fn format_3_opens_whole() {
    let text = include_str!("../../../tests/data/save-format-3.json").trim_end();
    let save = Save::from_text(text).unwrap();
    assert_eq!(
        (save.finish, save.is_on_time, save.lettering()),
        (Some(Finish::Elsewhere), true, Lettering::Cyrillic)
    );
    assert_eq!(save.to_text(), text);
}

#[test]
fn a_newer_format_is_not_called_damaged() {
    let error = Save::from_text(r#"{"format":4,"boards":[]}"#).unwrap_err();
    assert!(matches!(error, StoredError::Newer { found: 4, latest: 3, .. }));
}

#[test]
fn damage_is_named() {
    for (sound, broken, cause) in [
        (r#""format":1,"#, "", "a part of it is missing"),
        ("size=3x3", "size=0x3", "not as this program writes it"),
        ("615", "616", "not as this program writes it"),
        ("evil", "wicked", "not as this program writes it"),
        ("evil", "fair", "shot 1 of the first side: `A1 miss` does not fit"),
        (r#""random""#, "null", "only one of a shooter and a fleet"),
        ("P:C2-C3", "P:C3-C4", "would run off the board"),
        (r#"C3"}"#, r#"C3","9":"P:A2-A3"}"#, "a move that no shot accounts for"),
        ("C3 hit", "C3 miss", "shot 2 of the first side: `C3 miss` does not fit"),
        ("C3 hit", "A1 miss", "shot 2 of the first side: `A1 miss` does not fit"),
        ("C3 hit", "Z9 miss", "shot 2 of the first side: `Z9 miss` does not fit"),
        ("C3 hit", "C3", "is not an answer"),
        (r#","C3 hit""#, "", "the second side has more shots than turns"),
        (r#""C3 hit""#, r#""C3 hit","A2 miss""#, "the first side has more shots than turns"),
        ("P2 touch", "P2,Q1 turns=salvo touch", "is missing"),
    ] {
        let error = Save::from_text(&FORMAT_1.replace(sound, broken)).unwrap_err().to_string();
        assert!(error.starts_with("the save is damaged: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_save_that_was_cut_short_says_so() {
    for end in 0..FORMAT_1.trim_end().len() {
        assert!(matches!(Save::from_text(&FORMAT_1[..end]), Err(StoredError::CutShort { .. })));
    }
}
