//! `battleship play --stage`, through the line dialogue.

use evil_battleship::frontend::LadderStage;
use evil_battleship::{Side, Strategy};
use serde_json::json;

use crate::program::{Home, run};

/// The shots with which `density` sinks the computer's fleet.
fn good_shots(stage: LadderStage, seed: u64) -> String {
    let game = stage.setup(seed, false).unwrap().start([None, None]).unwrap();
    let (mut fleet, mut lines) = (game.waters(Side::Second).unwrap().clone(), String::new());
    while let Some(cell) = Strategy::Density.choose(fleet.position(), seed) {
        fleet.fire(cell).unwrap();
        lines += &format!("{cell}\n");
    }
    lines
}

#[test]
fn a_stage_starts_with_the_fleet_placed_and_its_win_is_recorded() {
    let (home, shots) = (Home::new(), good_shots(LadderStage::FIRST, 1));
    let played = home.run("play --stage 1 --seed 1 --json", &*shots).success();
    let (game, stars) = (played.json(), LadderStage::FIRST.stars(shots.lines().count(), false));
    assert_eq!(json!([game["outcome"], game["stage"], game["stars"]]), json!(["won", 1, stars]));
    assert!(played.err.contains("Next: battleship play --stage 2"), "{played:?}");
    assert_eq!(home.run("puzzle --list --json", "").json()["stars"], json!({ "1": stars }));
}

#[test]
fn every_stage_can_be_begun_and_its_dialogue_reads_back_as_its_save_does() {
    for stage in LadderStage::all() {
        let (home, shots) = (Home::new(), good_shots(stage, 2));
        let shots: String = shots.split_inclusive('\n').take(9).collect();
        let dialogue = home.run(&format!("play --stage {stage} --seed 2"), shots).success();
        let of_save = home.run("advise --json evil-battleship/saves/game-1.json", "").success();
        assert_eq!(run("advise --json", dialogue.out).success().json(), of_save.json());
    }
}

#[test]
fn a_stage_that_does_not_exist_or_is_contradicted_is_refused() {
    for (flags, cause) in [
        ("0", "stages 1 to 8"),
        ("9", "stages 1 to 8"),
        ("1 --rules russian", "no rules flags"),
        ("1 --islands 3", "no rules flags"),
        ("1 --level easy", "--level"),
        ("1 --players 2", "no computer"),
    ] {
        let refusal = run(&format!("play --stage {flags}"), "");
        assert!(refusal.status == 2 && refusal.err.contains(cause), "{refusal:?}");
    }
}
