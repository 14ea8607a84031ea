use std::collections::BTreeSet;

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::*;
use crate::inference::{sample, scatter_islands, search};
use crate::players::{Defender, Placer, Strategy, Waters};
use crate::rules::{Answer, Layout, Rules, Shot};
use crate::solver::solve;
use crate::testing::{all_layouts, brute_force, positions, seeded};

fn game(mut waters: Waters, seed: u64) -> Vec<Shot> {
    while !waters.position().is_over() {
        waters.fire(MASTER.choose(waters.position(), seed).unwrap()).unwrap();
    }
    waters.position().history().to_vec()
}

fn against_evil(seed: u64) -> Vec<Shot> {
    game(Waters::new(Rules::default(), Defender::Evil, Placer::Uniform, 0).unwrap(), seed)
}

/// The shots against a defender that misses unless forced, and then answers from whichever layout
/// it draws, of those that sink a ship if it `likes_sinking` and can.
fn against_any_dodger(seed: u64, likes_sinking: bool) -> Vec<Shot> {
    let (mut position, mut random) =
        (Position::empty(Rules::default()), Random::new(seed, "test", 0));
    while !position.is_over() {
        let cell = MASTER.choose(&position, seed).unwrap();
        let mut answers = [Answer::Miss, Answer::Hit(None), Answer::Sunk(None, None)];
        answers[1..].sort_by_key(|answer| answer.sank() != likes_sinking);
        let claims = answers.map(|answer| position.after(Shot { cell, answer }).unwrap());
        let claim = claims.iter().find(|claim| search(claim).is_ok()).unwrap();
        let witness = sample(claim, &mut random).unwrap();
        let answer = witness.answer(position.rules(), position.fired(), cell);
        position.record_unchecked(Shot { cell, answer }).unwrap();
    }
    position.history().to_vec()
}

#[test]
fn any_defender_that_misses_unless_forced_loses_within_60_shots() {
    for shots in [against_evil(0), against_any_dodger(1, false), against_any_dodger(2, true)] {
        assert!(shots.len() <= 60, "{}", shots.len());
        // No such defender had a choice to make until the misses were over, so none can do better.
        assert!(shots.is_sorted_by_key(|shot| shot.answer != Answer::Miss));
    }
}

#[test]
fn among_islands_it_corners_sooner_than_the_likeliest_cell_does() {
    for (rules, seed) in ["classic", "cubido", "size=7x7 fleet=4,3,2"].into_iter().zip(0..) {
        let rules = scatter_islands(rules.parse().unwrap(), 8, seed).unwrap();
        let evil = Waters::new(rules, Defender::Evil, Placer::Uniform, seed).unwrap();
        let mut waters = evil.clone();
        let exact = || waters.fire(Strategy::Exact.choose(waters.position(), seed)?).ok();
        assert!(game(evil, seed).len() < std::iter::from_fn(exact).count(), "{rules}");
    }
}

/// The mean shots over every layout, so that it owes nothing to luck. The layouts share a move for
/// as long as they have given the same answers.
fn mean_shots(shooter: Strategy, position: &Position, layouts: &[&Layout], seed: u64) -> f64 {
    let Some(cell) = shooter.choose(position, seed) else { return 0.0 };
    let mut groups = FxHashMap::<Answer, Vec<&Layout>>::default();
    for layout in layouts {
        let answer = layout.answer(position.rules(), position.fired(), cell);
        groups.entry(answer).or_default().push(layout);
    }
    let rest = groups.iter().map(|(&answer, group)| {
        let next = position.after(Shot { cell, answer }).unwrap();
        group.len() as f64 * mean_shots(shooter, &next, group, seed)
    });
    1.0 + rest.sum::<f64>() / layouts.len() as f64
}

#[test]
fn it_beats_exact_on_the_same_layouts() {
    // The first is won by hunting well, and the second by looking ahead too.
    for (rules, margin) in [("size=18x18 fleet=2", 1.0), ("size=6x6 fleet=3,2", 0.1)] {
        let empty = Position::empty(rules.parse().unwrap());
        let layouts = all_layouts(empty.rules());
        let mean = |shooter, seed| mean_shots(shooter, &empty, &Vec::from_iter(&layouts), seed);
        let master = mean(Strategy::Master, 0);
        for exact in [0, 1].map(|seed| mean(Strategy::Exact, seed)) {
            assert!(master + margin < exact, "{rules}: {master} against {exact}");
        }
    }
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
    fn no_shot_goes_to_a_cell_known_to_be_empty(position in positions(), seed: u64) {
        let layouts = brute_force(&position);
        prop_assume!(!layouts.is_empty() && !position.is_over());
        let cell = MASTER.choose(&position, seed).unwrap();
        prop_assert!(!position.fired().contains(cell));
        prop_assert!(layouts.iter().any(|layout| layout.ship_at(cell).is_some()));
        prop_assert_eq!(MASTER.choose(&position, seed), Some(cell));
    }
}
