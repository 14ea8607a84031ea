use proptest::prelude::*;

use super::*;
use crate::players::{Defender, Placer, Strategy, Waters};
use crate::rules::{CellSet, Layout, Rules, Span};
use crate::testing::{brute_force, position, positions, seeded, shot, small_rules};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// The cells that the shooter chooses under one seed or another.
fn choices(shooter: Strategy, position: &Position) -> Vec<String> {
    let cells: CellSet = (0..64).filter_map(|seed| shooter.choose(position, seed)).collect();
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// A whole game. The waters refuse a repeated cell, so the game cannot go on for ever.
fn play(rules: Rules, shooter: Strategy, seed: u64) -> Position {
    let mut waters = Waters::new(rules, Defender::Fair, Placer::LargestFirst, seed).unwrap();
    while let Some(cell) = shooter.choose(waters.position(), seed) {
        waters.fire(cell).unwrap();
    }
    assert!(waters.position().is_over(), "{shooter} gave up under {rules}");
    waters.position().clone()
}

fn covering(layouts: &[Layout], cell: Cell) -> usize {
    layouts.iter().filter(|layout| layout.ship_at(cell).is_some()).count()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_shooter_finishes(rules in small_rules(), seed: u64) {
        for &shooter in Strategy::ALL {
            play(rules, shooter, seed);
        }
    }

    #[test]
    fn any_position_gets_a_new_cell_until_the_game_is_over(position in positions()) {
        for &shooter in Strategy::ALL {
            let choice = shooter.choose(&position, 0);
            let is_open = position.open_cells().any(|open| Some(open) == choice);
            prop_assert_eq!(is_open, !position.is_over(), "{}", shooter);
        }
    }

    #[test]
    fn a_volley_is_so_many_new_cells_or_all_that_are_left(position in positions(), seed: u64) {
        let open = if position.is_over() { 0 } else { position.open_cells().count() };
        for &shooter in Strategy::ALL {
            let single = Vec::from_iter(shooter.choose(&position, seed));
            prop_assert_eq!(shooter.choose_volley(&position, 1, seed), single);
            for shots in [0, 2, 5, 32] {
                let volley = shooter.choose_volley(&position, shots, seed);
                let new = position.open_cells().filter(|cell| volley.contains(cell)).count();
                prop_assert_eq!([volley.len(), new], [shots.min(open); 2], "{}", shooter);
            }
        }
    }

    #[test]
    fn a_volley_takes_every_cell_that_may_hold_a_ship_if_it_can(position in positions()) {
        let layouts = brute_force(&position);
        let live: Vec<Cell> =
            position.open_cells().filter(|&cell| covering(&layouts, cell) > 0).collect();
        for shooter in [Strategy::Exact, Strategy::Master] {
            let mut volley = shooter.choose_volley(&position, live.len(), 0);
            volley.sort();
            prop_assert_eq!(&volley, &live, "{}", shooter);
        }
    }

    #[test]
    fn the_survey_rules_out_no_cell_that_could_hold_a_ship(position in positions()) {
        let (layouts, unknown) = (brute_force(&position), survey::Survey::of(&position).unknown);
        for cell in position.open_cells() {
            prop_assert!(unknown.contains(cell) || covering(&layouts, cell) == 0, "{}", cell);
        }
    }

    #[test]
    fn exact_takes_a_likeliest_cell(position in positions(), seed: u64) {
        let layouts = brute_force(&position);
        if let Some(choice) = Strategy::Exact.choose(&position, seed) {
            let most = position.open_cells().map(|cell| covering(&layouts, cell)).max();
            prop_assert_eq!(Some(covering(&layouts, choice)), most);
        }
    }
}

#[test]
fn a_volley_follows_a_ship_beyond_the_cells_that_it_supposed_to_miss() {
    let last_ship = position("size=1x9 fleet=5", "A1 hit; A2 hit");
    for shooter in [Strategy::Density, Strategy::Exact, Strategy::Master] {
        let mut volley = shooter.choose_volley(&last_ship, 3, 0);
        volley.sort();
        assert_eq!(volley, ["A3", "A4", "A5"].map(cell), "{shooter}");
    }
}

#[test]
fn master_needs_fewer_volleys_than_the_likeliest_cells_do() {
    let turns = |shooter: Strategy, seed| {
        let rules = "size=8x8 fleet=4,3,2".parse().unwrap();
        let mut waters = Waters::new(rules, Defender::Fair, Placer::Uniform, seed).unwrap();
        let turn = || waters.fire_volley(&shooter.choose_volley(waters.position(), 5, seed)).ok();
        std::iter::from_fn(turn).take_while(|shots| !shots.is_empty()).count()
    };
    let [master, exact] = [Strategy::Master, Strategy::Exact]
        .map(|shooter| (0..300).map(|seed| turns(shooter, seed)).sum::<usize>());
    assert!(master + 100 < exact, "{master} against {exact}");
}

#[test]
fn density_reproduces_the_published_example() {
    let position = position("fleet=4,3,2 touch=none", "D1 miss; A3 miss; D3 hit");
    let counts = density_counts(&position);
    assert_eq!(["D2", "C3", "D4", "E3"].map(|name| counts[cell(name)]), [3, 5, 5, 6]);
    assert_eq!(counts[cell("H8")], 0);
    assert_eq!(choices(Strategy::Density, &position), ["E3"]);
}

#[test]
fn density_breaks_ties_by_the_checkerboard_and_then_by_the_water_nearby() {
    assert_eq!(choices(Strategy::Density, &position("classic", "")), ["E5", "F6"]);
    // A3, A5 and A7 tie, but a miss at A3 would shut in A2.
    let row = position("size=1x8 fleet=2", "A1 miss");
    assert_eq!(choices(Strategy::Density, &row), ["A3"]);
}

#[test]
fn density_counts_only_the_ships_afloat_however_the_sinking_was_told() {
    let counts = |reveal, log| {
        let counts =
            density_counts(&position(&format!("size=1x7 fleet=S3,P2 reveal={reveal}"), log));
        counts.rows().next().unwrap().to_vec()
    };
    for (reveal, log) in [
        ("sunk", "A1 hit; A2 sunk"),
        ("name", "A1 hit; A2 sunk P"),
        ("hits", "A1 hit P; A2 sunk P"),
        ("cells", "A2 sunk P A1-A2"),
        ("cells", "A1 hit; A2 sunk 2"),
    ] {
        assert_eq!(counts(reveal, log), [0, 0, 1, 2, 3, 2, 1], "{log}");
    }
}

#[test]
fn a_sunk_ship_on_a_pasted_grid_is_one_ship_and_not_one_for_each_cell() {
    let mut grid = position("size=1x6 fleet=D2,D2", "");
    ["A1 sunk D", "A2 sunk D"].into_iter().for_each(|mark| grid.mark(shot(mark)).unwrap());
    assert_eq!(density_counts(&grid).rows().next().unwrap(), [0, 0, 1, 2, 2, 1]);
}

#[test]
fn density_goes_back_to_a_hit_that_the_sunk_ship_does_not_explain() {
    let touching = position("size=5x5 fleet=S3,P2", "A1 hit; A2 hit; A3 sunk P A2-A3");
    assert_eq!(choices(Strategy::Density, &touching), ["C1"]);
}

#[test]
fn hunt_keeps_to_the_checkerboard_until_it_hits() {
    let rules = "size=3x3 fleet=2";
    assert_eq!(choices(Strategy::Hunt, &position(rules, "")), ["A1", "A3", "B2", "C1", "C3"]);
    for shooter in [Strategy::Chase, Strategy::Hunt] {
        assert_eq!(choices(shooter, &position(rules, "B2 hit; A2 miss")), ["B1", "B3", "C2"]);
    }
}

#[test]
fn cells_that_the_touch_rule_closes_are_never_shot() {
    for (rules, seed) in ["russian", "cubido reveal=sunk", "sea8 touch=corners"].iter().zip(0..) {
        for shooter in [Strategy::Hunt, Strategy::Density] {
            let game = play(rules.parse().unwrap(), shooter, seed);
            let rules = game.rules();
            for (index, sinking) in
                game.history().iter().enumerate().filter(|(_, s)| s.answer.sank())
            {
                let wreck = sinking.answer.span().unwrap_or(sinking.cell.into());
                let mut later =
                    game.history()[index + 1..].iter().map(|shot| Span::from(shot.cell));
                assert_eq!(later.find(|cell| cell.collides(wreck, rules.touch())), None, "{rules}");
            }
        }
    }
}

#[test]
fn the_quick_shooters_finish_on_the_largest_board() {
    let rules = format!("size=26x26 reveal=sunk fleet={}", "9,5,3,1,".repeat(8)).parse().unwrap();
    let [random, hunt, density] = [Strategy::Random, Strategy::Hunt, Strategy::Density]
        .map(|s| play(rules, s, 0).history().len());
    assert!(random >= hunt.max(density), "{random}, {hunt}, {density}");
}
