use proptest::prelude::*;

use super::*;
use crate::inference::bits::{NARROW, WIDE};
use crate::inference::{Budget, Layouts, Odds, odds};
use crate::position::Position;
use crate::testing::{position, positions, seeded};

fn estimated(position: &Position, estimate_work: u64, seed: u64) -> Result<Odds, NoLayout> {
    odds(position, Budget { count_work: 0, memory: 0, estimate_work }, seed)
}

/// How far an estimate's total and its worst cell are from the truth, in its own standard errors.
fn deviations(estimate: &Odds, exact: &Odds) -> (f64, f64) {
    let Layouts::Estimate { total, relative_error, probability_error } = estimate.layouts else {
        panic!("not labelled as an estimate");
    };
    let gaps = exact.probability.iter().map(|(cell, p)| (estimate.probability[cell] - p).abs());
    let rounding = 1e-9;
    (
        (1.0 - exact.layouts.approximate() / total) / (relative_error + rounding),
        gaps.fold(0.0, f64::max) / (probability_error + rounding),
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn estimates_agree_with_exact_counts_on_what_is_certain(position in positions()) {
        let (exact, estimate) = (odds(&position, Budget::DESKTOP, 0), estimated(&position, 500_000, 0));
        prop_assert_eq!(exact.as_ref().err(), estimate.as_ref().err());
        let (Ok(exact), Ok(estimate)) = (exact, estimate) else { return Ok(()) };
        for (cell, &truth) in exact.probability.iter() {
            if truth == 0.0 || position.struck().contains(cell) {
                prop_assert_eq!(estimate.probability[cell], truth);
            }
            prop_assert!(estimate.probability[cell] < 1.0 || truth == 1.0);
            let spans = estimate.spans.iter().filter(|(span, _)| span.contains(cell));
            let from_spans: f64 = spans.map(|(_, chance)| chance).sum();
            prop_assert!((from_spans - estimate.probability[cell]).abs() < 1e-9);
        }
        let (total, cell) = deviations(&estimate, &exact);
        prop_assert!(total.abs() < 5.0 && cell < 5.0, "{total} and {cell} standard errors");
    }
}

#[test]
fn standard_errors_are_the_size_of_the_real_ones() {
    const SEEDS: u64 = 20;
    for position in [
        position("sea9", ""),
        position("russian", "B2 hit; E5 miss; G7 sunk S G7-G7; J3 hit; J4 hit"),
        position("classic reveal=silent", "B2 hit; B3 hit; C3 hit; F7 hit; G7 hit; I2 hit; E9 hit"),
    ] {
        let exact = odds(&position, Budget::DESKTOP, 0).unwrap();
        let (mut total_squares, mut worst_cells) = (0.0, 0.0);
        for seed in 0..SEEDS {
            let (total, cell) = deviations(&estimated(&position, 3_000_000, seed).unwrap(), &exact);
            total_squares += total * total / SEEDS as f64;
            worst_cells += cell / SEEDS as f64;
        }
        assert!((0.6..1.6).contains(&total_squares.sqrt()), "{total_squares} for {position:?}");
        // The worst of a hundred cells is about two standard errors out.
        assert!((0.8..2.5).contains(&worst_cells), "{worst_cells} for {position:?}");
    }
}

#[test]
fn more_work_gives_a_smaller_error_and_a_seed_repeats() {
    let position = position("sea8", "C3 hit");
    let error = |work| match estimated(&position, work, 1).unwrap().layouts {
        Layouts::Estimate { probability_error, .. } => probability_error,
        _ => unreachable!(),
    };
    assert!(error(20_000_000) < error(500_000) / 3.0);
    let [first, other, again] = [1, 2, 1].map(|seed| estimated(&position, 500_000, seed));
    assert_ne!(first, other);
    assert_eq!(first, again, "an estimate must not depend on the ones before it");
}

#[test]
fn a_total_past_u128_is_estimated() {
    let empty = position(&format!("size=26x26 fleet={}", "1,".repeat(32)), "");
    let estimate = estimate(&Problem::<WIDE>::new(&empty), None, 1_000_000, 0).unwrap();
    let expected: f64 = (0..32).map(|ship| f64::from(676 - ship) / f64::from(ship + 1)).product();
    assert!((estimate.solutions / expected - 1.0).abs() < 1e-9);
}

#[test]
fn a_walk_claims_no_accuracy_and_no_more_solutions_than_there_are() {
    let problem = Problem::<NARROW>::new(&position("size=1x7 fleet=2,2 touch=none", "A2 hit"));
    let estimate =
        by_walking(&problem, solve(&problem, &mut { search::WORK }).unwrap(), u64::MAX, 0);
    assert_eq!((estimate.solutions, estimate.errors), (5.0, None));
}

#[test]
fn chances_of_which_nothing_is_known_are_no_estimate() {
    let rules = "size=12x12 fleet=5,5,5,5,4,4,4,4,4,3,3,3,3,3,3,2,2,2,2,2 touch=corners";
    let odds = estimated(&position(rules, "E5 miss; G7 miss"), Budget::DESKTOP.estimate_work, 0);
    assert!(matches!(odds.unwrap().layouts, Layouts::AtLeast { .. }));
}
