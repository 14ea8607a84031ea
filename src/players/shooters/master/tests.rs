use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::players::{Defender, Placer, Waters};
use crate::rules::{Answer, Rules, Shot};
use crate::solver::solve;
use crate::testing::{all_layouts, brute_force, positions, seeded};

fn game(mut waters: Waters, seed: u64) -> Vec<Shot> {
    while !waters.evidence().is_over() {
        waters.fire(choose(waters.evidence(), seed).unwrap()).unwrap();
    }
    waters.evidence().shots().to_vec()
}

fn against_evil(seed: u64) -> Vec<Shot> {
    game(Waters::new(Rules::default(), Defender::Evil, Placer::Uniform, 0).unwrap(), seed)
}

#[test]
fn any_defender_that_misses_unless_forced_loses_within_61_shots() {
    let shots = against_evil(0);
    assert!(shots.len() <= 61, "{}", shots.len());
    // No such defender had a choice to make until the misses were over, so none can do better.
    assert!(shots.is_sorted_by_key(|shot| shot.answer != Answer::Miss));
}

#[test]
fn the_seed_turns_the_play_without_changing_its_length() {
    let games: Vec<Vec<Shot>> = (0..40).map(against_evil).collect();
    let lines: BTreeSet<Vec<Cell>> =
        games.iter().map(|shots| shots[..5].iter().map(|shot| shot.cell).collect()).collect();
    assert_eq!(lines.len(), 8);
    assert!(games.iter().all(|shots| shots.len() == games[0].len()));
}

#[test]
fn more_than_the_eight_symmetries_show_against_one_fleet() {
    let fleet = Waters::new(Rules::default(), Defender::Fair, Placer::Uniform, 1).unwrap();
    let lines: BTreeSet<Vec<Cell>> = (0..24)
        .map(|seed| game(fleet.clone(), seed).iter().map(|shot| shot.cell).collect())
        .collect();
    assert!(lines.len() > 8, "{}", lines.len());
}

#[test]
fn a_game_that_the_solver_can_settle_is_played_perfectly() {
    let rules: Rules = "size=3x3 fleet=2".parse().unwrap();
    let layouts = all_layouts(&rules);
    let shots: usize =
        layouts.iter().map(|layout| game(Waters::fixed(rules, layout.clone()), 3).len()).sum();
    assert_eq!(shots as f64 / layouts.len() as f64, solve(rules).unwrap().expected);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_shot_goes_to_a_cell_known_to_be_empty(evidence in positions(), seed: u64) {
        let layouts = brute_force(&evidence);
        prop_assume!(!layouts.is_empty() && !evidence.is_over());
        let cell = choose(&evidence, seed).unwrap();
        prop_assert!(!evidence.fired().contains(cell));
        prop_assert!(layouts.iter().any(|layout| layout.ship_at(cell).is_some()));
        prop_assert_eq!(choose(&evidence, seed), Some(cell));
    }
}
