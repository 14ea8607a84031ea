use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::players::Strategy;
use crate::random::Random;
use crate::rules::{
    Answer, CellSet, Direction, FireError, Preset, Reveal, Rules, Ship, Touch, check_placement,
};
use crate::testing::{all_layouts, seeded, small_rules};

/// An answer without its details, in the order that an evil defender prefers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Call {
    Miss,
    Hit,
    Sunk,
}

fn call(answer: Answer) -> Call {
    match answer {
        Answer::Miss => Call::Miss,
        Answer::Hit(_) => Call::Hit,
        Answer::Sunk(..) => Call::Sunk,
    }
}

/// First-fit as it is worded, with none of the bit sets.
fn first_fit_succeeds(waters: &Waters, cell: Cell) -> bool {
    let (position, rules) = (waters.position(), waters.position().rules());
    let misses = position.history().iter().filter(|shot| !shot.answer.struck());
    let misses: CellSet = misses.map(|shot| shot.cell).chain([cell]).collect();
    let called_sunk = |ship: &Ship| {
        position.history().iter().any(|shot| shot.answer.sank() && ship.span().contains(shot.cell))
    };
    let (mut placed, mut afloat): (Vec<Ship>, Vec<Ship>) =
        waters.witness().ships().iter().copied().partition(called_sunk);
    afloat.sort_by_key(|ship| std::cmp::Reverse(ship.kind().length()));
    afloat.iter().all(|ship| {
        let place = (rules.size().cells())
            .flat_map(|start| [(start, Direction::East), (start, Direction::South)])
            .filter_map(|(start, way)| Ship::new(ship.kind(), start, way))
            .filter(|ship| !ship.span().cells().any(|part| misses.contains(part)))
            .find(|&ship| check_placement(rules, &placed, ship).is_ok());
        placed.extend(place);
        place.is_some()
    })
}

/// Plays a game of random shots, and holds each answer to every layout that is still possible.
fn check_against_brute_force(rules: Rules, defender: Defender, placer: Placer, seed: u64) {
    let mut layouts = all_layouts(&rules);
    let mut waters = Waters::new(rules, defender, placer, seed).unwrap();
    while let Some(cell) = Strategy::Random.choose(waters.position(), seed) {
        let fired = *waters.position().fired();
        let answer_of = |layout: &Layout| layout.answer(&rules, &fired, cell);
        let calls = || layouts.iter().map(answer_of).map(call);
        let expected = match defender {
            Defender::Fair => Some(call(answer_of(waters.witness_after(0)))),
            Defender::Greedy if !first_fit_succeeds(&waters, cell) => {
                calls().find(|&call| call == Call::Hit).or(calls().min())
            }
            Defender::Greedy | Defender::Evil => calls().min(),
            Defender::Nightmare => None,
        };

        let answer = waters.fire(cell).unwrap();
        let game = format!("{defender} under {rules}: {:?}", waters.position().history());
        assert!(expected.is_none_or(|expected| expected == call(answer)), "{expected:?}: {game}");
        layouts.retain(|layout| answer_of(layout) == answer);
        assert!(!layouts.is_empty(), "a lie by {game}");
        assert!(waters.witness().gives(&rules, waters.position().history()), "{game}");
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_defender_agrees_with_brute_force(rules in small_rules(), seed: u64) {
        let placer = Random::new(seed, "test", 0).pick(Placer::ALL).unwrap();
        for &defender in Defender::ALL {
            check_against_brute_force(rules, defender, placer, seed);
        }
    }
}

#[test]
fn every_defender_agrees_with_brute_force_under_each_reveal_and_touch_rule() {
    for (reveal, touch) in Reveal::ALL.iter().flat_map(|r| Touch::ALL.iter().map(move |t| (r, t))) {
        let rules = format!("size=4x5 fleet=3,2,2 reveal={reveal} touch={touch}").parse().unwrap();
        for (&defender, seed) in Defender::ALL.iter().cycle().zip(0..16) {
            check_against_brute_force(rules, defender, Placer::Uniform, seed);
        }
    }
}

fn after_shots(rules: &str, defender: Defender, cells: &str) -> Waters {
    let mut waters = Waters::new(rules.parse().unwrap(), defender, Placer::Uniform, 0).unwrap();
    for cell in cells.split(' ') {
        waters.fire(cell.parse().unwrap()).unwrap();
    }
    waters
}

fn answers(waters: &Waters) -> Vec<String> {
    waters.position().history().iter().map(|shot| shot.answer.to_string()).collect()
}

fn trace(waters: &Waters) -> String {
    waters.trace().unwrap().to_string()
}

#[test]
fn the_diagonal_of_a_5x5_board_forces_a_hit_at_its_last_cell() {
    let waters = after_shots("size=5x5", Defender::Evil, "A1 B2 C3 D4 E5");
    assert_eq!(answers(&waters), ["miss", "miss", "miss", "miss", "hit"]);
    assert!(trace(&waters).starts_with("Placing Carrier...\nNo room for the Carrier\n"));
}

#[test]
fn the_trace_places_the_ships_one_by_one_in_first_fit_order() {
    for defender in [Defender::Evil, Defender::Greedy] {
        let trace = trace(&after_shots("classic", defender, "A1"));
        let remarks: Vec<_> = trace.lines().filter(|l| l.starts_with(char::is_uppercase)).collect();
        let ships = ["Carrier", "Battleship", "Submarine", "Destroyer", "Patrol Boat"];
        assert_eq!(remarks[..5], ships.map(|name| format!("Placing {name}...")));
        assert_eq!(remarks[5..], ["All ships placed"]);
        assert!(trace.contains("\na M C C C C C\nb\n"));
        assert!(trace.contains("\na M C C C C C B B B B\nb S S S D D D P P\nc\n"));
    }
}

#[test]
fn where_first_fit_is_stuck_greedy_concedes_and_evil_searches() {
    // First-fit puts the long ship in the four cells before A5, which both short ones need.
    let rules = "size=1x8 fleet=A3,B2,C2";
    assert_eq!(answers(&after_shots(rules, Defender::Greedy, "A5")), ["hit"]);
    let evil = after_shots(rules, Defender::Evil, "A5");
    assert_eq!(answers(&evil), ["miss"]);
    assert!(trace(&evil).contains("No room for the Ship C\nA search overrules first-fit"));
}

#[test]
fn a_first_fit_that_forgets_an_earlier_hit_is_overruled() {
    // A ship covers A6 and A7, but first-fit has room for both ships before them.
    let rules = "size=1x9 fleet=3,2".parse().unwrap();
    let overruled = |defender, last: &str| {
        let mut waters = Waters::fixed(rules, Layout::parse(&rules, "A:A5-A7 B:A1-A2").unwrap());
        waters.fire("A7".parse().unwrap()).unwrap();
        waters.fire("A8".parse().unwrap()).unwrap();
        waters.set_defender(defender);
        let answer = waters.fire(last.parse().unwrap()).unwrap();
        assert!(trace(&waters).contains("All ships placed\nThat does not fit the earlier answers"));
        answer
    };
    for defender in [Defender::Evil, Defender::Greedy] {
        assert_eq!(overruled(defender, "A9"), Answer::Miss);
        assert_eq!(overruled(defender, "A6"), Answer::Hit(None));
    }
}

#[test]
fn a_refused_shot_changes_nothing() {
    let mut waters = after_shots("size=1x3 fleet=2", Defender::Evil, "A1 A2");
    let before = waters.clone();
    let mut refusal = |cell: &str| waters.fire(cell.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("A1"), "A1 has already been shot");
    assert_eq!(refusal("B1"), "B1 is not on a 1x3 board");
    assert_eq!(waters, before);
    let mut over = after_shots("size=1x3 fleet=1", Defender::Evil, "A1 A2 A3");
    assert_eq!(over.fire("A1".parse().unwrap()), Err(FireError::GameOver));
}

#[test]
fn each_placer_draws_layouts_as_often_as_it_should() {
    // The long ship has four places, which leave the short one 2, 1, 1 and 2.
    let rules = "size=1x6 fleet=3,2".parse().unwrap();
    for (placer, expected) in [(Placer::Uniform, 1_000), (Placer::LargestFirst, 1_500)] {
        let mut draws: HashMap<String, i32> = HashMap::new();
        for seed in 0..6_000 {
            let waters = Waters::new(rules, Defender::Fair, placer, seed).unwrap();
            *draws.entry(waters.witness().to_string()).or_default() += 1;
        }
        assert_eq!(draws.len(), 6);
        assert!((draws["A:A2-A4 B:A5-A6"] - expected).abs() < 120, "{placer}: {draws:?}");
    }
}

#[test]
fn every_preset_is_defended_to_the_end_without_a_lie() {
    for &preset in Preset::ALL {
        for defender in [Defender::Fair, Defender::Greedy, Defender::Evil] {
            let rules = preset.rules();
            let mut waters = Waters::new(rules, defender, Placer::LargestFirst, 1).unwrap();
            while let Some(cell) = Strategy::Hunt.choose(waters.position(), 1) {
                waters.fire(cell).unwrap();
            }
            assert!(waters.witness().gives(&rules, waters.position().history()), "{preset}");
        }
    }
}
