use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::random::Random;
use crate::rules::{Answer, CellSet, Layout, Rules, Shot};
use crate::testing::{all_layouts, brute_force, play_silently, position, seeded, small_rules};

/// The fewest shots still needed, by playing every open cell in every position, a shot at a time.
fn every_game(position: &Position) -> usize {
    let layouts = brute_force(position);
    let area = position.rules().fleet().area();
    // A position is the layouts left and the hits, so a shot that changes neither leads nowhere new.
    let start = ((0..layouts.len()).collect::<Vec<_>>(), Vec::from_iter(position.struck().iter()));
    let (mut seen, mut positions) = (BTreeSet::new(), vec![start]);
    let mut shots = 0;
    while positions.iter().all(|(_, hits)| hits.len() < area) {
        let mut next = Vec::new();
        for (left, hits) in &positions {
            for cell in position.open_cells().filter(|cell| !hits.contains(cell)) {
                let (mut dodging, mut hits) = (left.clone(), hits.clone());
                dodging.retain(|&index| layouts[index].ship_at(cell).is_none());
                if dodging.is_empty() {
                    dodging.clone_from(left);
                    hits.push(cell);
                    hits.sort();
                }
                if seen.insert((dodging.clone(), hits.clone())) {
                    next.push((dodging, hits));
                }
            }
        }
        (positions, shots) = (next, shots + 1);
    }
    shots
}

/// A silent game against a fixed fleet, stopped with at most 11 cells open.
fn late_position(rules: Rules, seed: u64) -> Position {
    let rules: Rules = format!("{rules} reveal=silent").parse().unwrap();
    let mut random = Random::new(seed, "position", 0);
    let layouts = all_layouts(&rules);
    let layout: &Layout = &layouts[random.below(layouts.len())];
    let mut position = Position::empty(rules);
    let mut open: Vec<Cell> = position.open_cells().collect();
    random.shuffle(&mut open);
    for &cell in open.iter().skip(11 - random.below(3)) {
        let answer = layout.answer(&rules, &CellSet::default(), cell);
        position.record_unchecked(Shot { cell, answer }).unwrap();
    }
    position
}

fn holds_to_brute_force(position: &Position) {
    let Cornering { par, solution } = corner(position).unwrap();
    assert_eq!((par, solution.len()), (every_game(position), par), "{position:?}");
    let end = play_silently(position, &solution);
    assert!(end.is_over() && end.history().len() == position.history().len() + par);
    let answers = end.history()[position.history().len()..].iter().map(|shot| shot.answer);
    assert!(answers.is_sorted_by_key(|answer| answer != Answer::Miss));
}

#[test]
fn empty_boards_agree_with_a_search_of_every_game() {
    for board in [
        "size=1x3 fleet=3",
        "size=3x4 fleet=2",
        "size=3x4 fleet=3,2",
        "size=3x4 fleet=2,1 touch=none",
        "size=4x4 fleet=4,3 islands=B2,D4",
        "size=4x4 fleet=3,3,2 islands=A1,B3,D2",
    ] {
        holds_to_brute_force(&position(&format!("{board} reveal=silent"), ""));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn games_in_progress_agree_with_a_search_of_every_game(rules in small_rules(), seed: u64) {
        holds_to_brute_force(&late_position(rules, seed));
    }
}

#[test]
fn a_finished_game_needs_no_shot() {
    let over = position("size=1x4 fleet=2 reveal=silent", "A1 hit; A2 hit");
    assert_eq!(corner(&over), Ok(Cornering { par: 0, solution: Vec::new() }));
}

#[test]
fn what_cannot_be_cornered_is_refused_with_the_cause() {
    let refusal = |rules, log| corner(&position(rules, log)).unwrap_err();
    assert_eq!(refusal("size=3x3 fleet=2 reveal=name", ""), CornerError::NotSilent(Reveal::Name));
    assert_eq!(refusal("classic reveal=silent", ""), CornerError::TooLarge);
    assert_eq!(refusal("size=12x12 fleet=2 reveal=silent", ""), CornerError::TooLarge);
    assert_eq!(refusal("size=1x3 fleet=2 reveal=silent", "A2 miss"), NoLayout::Impossible.into());
}
