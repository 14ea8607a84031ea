use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::inference::Weights;
use crate::inference::bits::WIDE;
use crate::inference::count::Masses;
use crate::position::Position;
use crate::rules::{Answer, Rules, Shot, Span};
use crate::testing::{brute_force, position, positions, random_weights, seeded};

/// The layouts in all, and those with a ship on each span.
type Counts = (u128, std::collections::BTreeMap<Span, u128>);

fn counts_of<const W: usize>(problem: &Problem<W>, tally: &Tally) -> Counts {
    let letterings = problem.letterings();
    let mut counts: Counts = (tally.solutions * letterings, Default::default());
    for (span, solutions) in tally.spans(problem) {
        *counts.1.entry(span).or_default() += solutions * letterings;
    }
    counts
}

fn counted<const W: usize>(position: &Position) -> Counts {
    let problem = Problem::<W>::new(position);
    counts_of(&problem, &count(&problem, u64::MAX).unwrap())
}

fn listed(position: &Position) -> Counts {
    let layouts = brute_force(position);
    let mut counts: Counts = (layouts.len() as u128, Default::default());
    for ship in layouts.iter().flat_map(|layout| layout.ships()) {
        *counts.1.entry(ship.span()).or_default() += 1;
    }
    counts
}

/// A leaf costs more than the whole budget, so `None` unless every branch ends in a shortcut.
fn by_shortcuts(problem: &Problem<NARROW>) -> Option<Tally> {
    count_in::<NARROW, Lanes16>(problem, Leaf { ships: 3, work: 1 << 40 }, 1 << 39)
}

/// Leaves are free, so no shortcut pays.
fn by_leaves(problem: &Problem<NARROW>) -> Option<Tally> {
    count_in::<NARROW, Lanes16>(problem, Leaf { ships: 3, work: 0 }, u64::MAX)
}

/// Lanes cost so much that every shortcut is taken, or else nothing, so that none is.
fn weighed(problem: &Problem<NARROW>, weights: &Weights, takes_shortcuts: bool) -> Masses {
    weighted::weigh_with(problem, weights, u64::from(takes_shortcuts) << 20, u64::MAX).unwrap()
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-11 * other
}

fn assert_weighs_alike(position: &Position, weights: &Weights) {
    let problem = Problem::new(position);
    let [short, long] = [true, false].map(|it| weighed(&problem, weights, it));
    let all = |it: Masses| it.by_placement.concat().into_iter().chain([it.solutions]);
    all(short).zip(all(long)).for_each(|(a, b)| assert!(is_close(a, b), "{a} against {b}"));
}

/// A domino and some other ships, often twins, after a few shots that sink nothing.
fn with_a_domino(sizes: &'static [&str], others: usize) -> impl Strategy<Value = Position> {
    let shots = btree_map(0..16_usize, select(&[Answer::Miss, Answer::Hit(None)][..]), 0..=3);
    let position = (select(sizes), vec(1..=4_usize, others), shots);
    position.prop_filter_map("the fleet must fit", |(size, lengths, shots)| {
        let fleet: String = lengths.iter().map(|length| format!("{length},")).collect();
        let rules: Rules = format!("size={size} fleet={fleet}2").parse().ok()?;
        let cells: Vec<_> = rules.size().cells().collect();
        let shots = shots.into_iter().map(|(at, answer)| Shot { cell: cells[at], answer });
        Position::from_shots_unchecked(rules, &shots.collect::<Vec<_>>()).ok()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_lane_widths_agree_with_brute_force(position in positions()) {
        let expected = listed(&position);
        prop_assert_eq!(&counted::<NARROW>(&position), &expected);
        prop_assert_eq!(&counted::<WIDE>(&position), &expected);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn shortcuts_agree_with_brute_force(position in with_a_domino(&["4x4", "3x6", "8x2"], 4)) {
        let problem = Problem::new(&position);
        let tally = by_shortcuts(&problem).ok_or(TestCaseError::reject("needs a leaf"))?;
        prop_assert_eq!(counts_of(&problem, &tally), listed(&position));
    }

    #[test]
    fn weighted_shortcuts_agree_with_brute_force(
        position in with_a_domino(&["4x4", "3x6", "8x2"], 4),
        seed: u64,
    ) {
        let (problem, weights) = (Problem::new(&position), random_weights(position.rules(), seed));
        let mut expected = std::collections::BTreeMap::<Span, f64>::new();
        for layout in brute_force(&position) {
            let spans = || layout.ships().iter().map(|ship| ship.span());
            let mass: f64 = spans().map(|span| f64::from(weights.whole(span))).product();
            spans().for_each(|span| *expected.entry(span).or_default() += mass);
        }
        let mut found = std::collections::BTreeMap::<Span, f64>::new();
        for (span, mass) in weighed(&problem, &weights, true).spans(&problem) {
            *found.entry(span).or_default() += mass * problem.letterings() as f64;
        }
        prop_assert!(found.keys().eq(expected.keys()));
        prop_assert!(found.values().zip(expected.values()).all(|(&a, &b)| is_close(a, b)));
    }

    #[test]
    fn weighted_shortcuts_agree_with_leaves(
        position in prop_oneof![with_a_domino(&["6x7", "9x5"], 4), with_a_domino(&["5x5"], 5)],
        seed: u64,
    ) {
        assert_weighs_alike(&position, &random_weights(position.rules(), seed));
    }

    #[test]
    fn shortcuts_agree_with_leaves(
        position in prop_oneof![with_a_domino(&["6x7", "9x5"], 4), with_a_domino(&["5x5"], 5)],
    ) {
        let problem = Problem::new(&position);
        let tally = by_shortcuts(&problem).ok_or(TestCaseError::reject("needs a leaf"))?;
        prop_assert_eq!(Some(tally), by_leaves(&problem));
    }
}

#[test]
fn narrow_lanes_hold_the_largest_narrow_board() {
    for touch in ["any", "corners", "none"] {
        let empty = position(&format!("size=8x16 fleet=2,2,2 touch={touch}"), "");
        assert_eq!(counted::<NARROW>(&empty), counted::<WIDE>(&empty));
    }
}

#[test]
fn wide_lanes_hold_the_largest_board() {
    // Of all pairs of its 1,300 dominoes, take away those that meet on a corner, edge or inner cell.
    let pairs = counted::<WIDE>(&position("size=26x26 fleet=2,2", "")).0;
    assert_eq!(pairs, 1300 * 1299 / 2 - (4 + 96 * 3 + 576 * 6));
    let with_a_dot = counted::<WIDE>(&position("size=26x26 fleet=2,2,1", "")).0;
    assert_eq!(with_a_dot, pairs * (676 - 4));
}

#[test]
fn the_shortcut_holds_the_largest_board() {
    let four = counted::<WIDE>(&position("size=26x26 fleet=2,2,2,2", "")).0;
    let with_a_dot = Problem::<WIDE>::new(&position("size=26x26 fleet=2,2,2,2,1", ""));
    // Leaves would take a hundred times this work.
    assert_eq!(count(&with_a_dot, 23_000_000).unwrap().solutions, four * (676 - 8));
}

#[test]
fn the_weighted_shortcut_holds_ships_that_hardly_ever_collide() {
    // The shares then come close to the most that a lane can hold.
    let empty = position("size=8x16 fleet=2,1,1,1,1", "");
    assert_weighs_alike(&empty, &Weights::new(empty.rules(), |_| 1.0));
}

#[test]
fn the_count_stops_at_its_budget_which_the_cost_foretells() {
    for log in ["E5 hit; B2 miss", "B2 miss"] {
        let problem = Problem::<NARROW>::new(&position("classic", log));
        let cost = cost(&problem);
        assert!(count(&problem, cost / 4).is_none());
        assert!(count(&problem, cost * 4).is_some());
    }
}
