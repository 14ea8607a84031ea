use proptest::prelude::*;

use super::*;
use crate::inference::scatter_islands;
use crate::players::Strategy;
use crate::rules::{Cell, FireError, Layout, Preset, Turns};
use crate::testing::{games, seeded};

fn cells(text: &str) -> Vec<Cell> {
    text.split(' ').map(|cell| cell.parse().unwrap()).collect()
}

/// Two friends with the same layout.
fn friends(rules: &str, layout: &str, head_start: u8) -> Game {
    let mode = Mode::Friends { names: Default::default(), head_start };
    let setup = Setup { rules: rules.parse().unwrap(), seed: 0, mode };
    let layout = Layout::parse(&setup.rules, layout).ok();
    setup.start([layout.clone(), layout]).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn turns_follow_the_rule_until_one_fleet_has_sunk(history in games()) {
        let Save { setup, game, .. } = history.last().unwrap();
        let free = history[0].game.free_shots();
        let mut due = Side::First;
        for (index, turn) in game.turns().iter().enumerate() {
            prop_assert_eq!(turn.side, due);
            let earned = setup.rules.turns() == Turns::Again && turn.shots[0].answer.struck();
            if !(setup.is_solo() || earned || index < free) {
                due = due.other();
            }
        }
        prop_assert_eq!(game.winner(), game.turns().last().map(|turn| turn.side));
        for side in Side::BOTH {
            if let Some((layout, shots)) = game.view(side).own {
                prop_assert!(layout.gives(&setup.rules, shots.history()));
                prop_assert_eq!(shots.is_over(), game.winner() == Some(side.other()));
            }
        }
    }

    #[test]
    fn every_volley_can_be_undone_and_goes_the_same_way_again(history in games()) {
        for [before, after] in history.array_windows() {
            let mut game = after.game.clone();
            let undone = game.undo().unwrap();
            prop_assert_eq!(&game, &before.game);
            let volley: Vec<Cell> = undone.shots.iter().map(|shot| shot.cell).collect();
            // The winning volley's last cells were never answered.
            if volley.len() == game.volley_size() {
                prop_assert_eq!(game.fire_volley(&volley), Ok(&undone));
            }
        }
    }
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_stops_at_the_last_sinking() {
    let mut game = friends("size=2x4 fleet=A2,B1,C1 turns=salvo", "A:A1-A2 B:A4-A4 C:B4-B4", 0);
    assert_eq!(game.fire_volley(&cells("A4 B4 B1")).unwrap().shots.len(), 3);
    assert_eq!((game.to_move(), game.volley_size()), (Some(Side::Second), 1));
    game.fire_volley(&cells("B1")).unwrap();
    assert_eq!(game.fire_volley(&cells("A1 A2 A3")).unwrap().shots.len(), 2);
    assert_eq!((game.winner(), game.volley_size()), (Some(Side::First), 0));
}

#[test]
fn a_salvo_has_no_more_shots_than_there_are_cells_left() {
    let mut game = friends("size=1x3 fleet=A1,B1 turns=salvo", "A:A2-A2 B:A3-A3", 0);
    game.fire_volley(&cells("A1 A2")).unwrap();
    game.fire_volley(&cells("A1")).unwrap();
    assert_eq!(game.volley_size(), 1);
}

#[test]
fn a_refused_volley_costs_no_turn() {
    let mut game = friends("size=3x3 fleet=A2,B1 turns=salvo islands=C3", "A:A1-A2 B:B1-B1", 0);
    game.fire_volley(&cells("C1 C2")).unwrap();
    game.fire_volley(&cells("C1 C2")).unwrap();
    let before = game.clone();
    for (volley, cause) in [
        ("A1", "this turn has 2 shots, not 1"),
        ("A1 A2 A3", "this turn has 2 shots, not 3"),
        ("A1 A1", "A1 is in the volley twice"),
        ("A1 C1", "C1 has already been shot"),
        ("A1 C3", "C3 is an island"),
        ("A1 D1", "D1 is not on a 3x3 board"),
    ] {
        assert_eq!(
            crate::message::Message::from(game.fire_volley(&cells(volley)).unwrap_err())
                .to_string(),
            cause
        );
        assert_eq!(game, before);
    }
}

#[test]
fn a_head_start_comes_before_the_first_turn() {
    let mut game = friends("size=1x9 fleet=A1,B1 turns=salvo", "A:A8-A8 B:A9-A9", 2);
    for volley in ["A1", "A2", "A3 A4"] {
        assert_eq!(game.fire_volley(&cells(volley)).unwrap().side, Side::First);
    }
    assert_eq!(game.to_move(), Some(Side::Second));
}

#[test]
fn a_dodge_is_a_miss_where_a_ship_lay() {
    let mode = Mode::Computer(Level::Solo.computer());
    let setup = Setup { rules: "size=1x7 fleet=P2".parse().unwrap(), seed: 0, mode };
    let mut game = setup.start([None, Layout::parse(&setup.rules, "P:A1-A2").ok()]).unwrap();
    // The ship leaves A2 for A3-A4, is not under A7, leaves A4 for A5-A6, and is caught there.
    for cell in cells("A2 A7 A4 A5 A6") {
        game.fire_volley(&[cell]).unwrap();
    }
    assert_eq!(game.dodged(Side::First), [0, 2]);
    assert_eq!(game.fire_volley(&cells("A1")), Err(FireError::GameOver.into()));
}

/// `density` stands in for a good player.
#[test]
fn a_good_player_wins_about_half_of_all_races() {
    const GAMES: u64 = 1_000;
    let (level, classic) = (Level::Race, Preset::Classic.rules());
    let is_won = |&seed: &u64| {
        let rules = scatter_islands(classic, level.islands(&classic), seed).unwrap();
        let setup = Setup { rules, seed, mode: Mode::Computer(level.computer()) };
        let mut game = setup.start([None, None]).unwrap();
        while let Some(side) = game.to_move() {
            let (shooter, part) =
                setup.shooter(side).map_or((Strategy::Density, "person"), |it| (it, "shooter"));
            let cell = shooter.choose(game.view(side).target.unwrap(), setup.seed_for(part));
            game.fire_volley(cell.as_slice()).unwrap();
        }
        game.winner() == Some(Side::First)
    };
    let wins = (0..GAMES).filter(is_won).count();
    println!("density won {wins} of {GAMES} races");
    assert!((350..=650).contains(&wins), "{wins}");
}
