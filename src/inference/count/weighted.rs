//! Exact counting in which a solution counts for the product of its placements' weights.

use super::{FEW_SHIPS, QUICK, Tally, branch, sweep};
use crate::inference::problem::Problem;
use crate::inference::settle::Settled;
use crate::inference::{Budget, Weights};

/// The weight of a problem's solutions, and of those that use each placement.
pub type Masses = Tally<f64>;

/// With no more ships than this to find, branching is tried before a long sweep.
const VERY_FEW_SHIPS: usize = 5;
/// Weighted branching has half as many lanes, and more to do in each. So many times the budget
/// keeps it exact where plain counting is.
const BRANCH_FACTOR: u64 = 4;

/// The masses, in [relative weights](Weights::of). `None` if that would pass the budget.
pub fn weigh<const W: usize>(
    problem: &Problem<W>,
    weights: &Weights,
    budget: Budget,
) -> Option<Masses> {
    let Some(Settled { forced, rest }) = Settled::new(problem) else {
        return Some(Masses::zero(problem));
    };
    let by_sweeping = |work| sweep::weigh(&rest, weights, work, budget.memory);
    let by_branching = || branch::weigh(&rest, weights, BRANCH_FACTOR * budget.count_work);
    let ships: usize = rest.groups.iter().map(|group| group.count).sum();
    let mut masses = if ships <= VERY_FEW_SHIPS {
        by_sweeping(QUICK).or_else(by_branching).or_else(|| by_sweeping(budget.count_work))
    } else {
        by_sweeping(budget.count_work).or_else(|| (ships <= FEW_SHIPS).then(by_branching)?)
    }?;

    let means = rest.groups.iter().flat_map(|it| vec![1.0 / weights.mean(it.length); it.count]);
    let scale: f64 = means.chain(forced.iter().map(|&(_, span)| weights.of(span))).product();
    masses.solutions *= scale;
    masses.by_placement.iter_mut().flatten().for_each(|mass| *mass *= scale);
    for (group, span) in forced {
        masses.by_placement[group][rest.geometry.slot(span).0] = masses.solutions;
    }
    Some(masses)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::inference::bits::{NARROW, WIDE};
    use crate::testing::{position, positions, random_weights, seeded};

    fn assert_close(one: &Masses, other: &Masses) {
        let all = |it: &Masses| [it.by_placement.concat(), vec![it.solutions]].concat();
        for (one, other) in all(one).into_iter().zip(all(other)) {
            assert!((one - other).abs() <= 1e-12 * one, "{one} against {other}");
        }
    }

    fn assert_agree<const W: usize>(problem: &Problem<W>, weights: &Weights) {
        let swept = sweep::weigh(problem, weights, u64::MAX, u64::MAX).unwrap();
        assert_close(&swept, &branch::weigh(problem, weights, u64::MAX).unwrap());
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn branching_agrees_with_the_sweep(position in positions(), seed: u64) {
            let weights = random_weights(position.rules(), seed);
            assert_agree(&Problem::<NARROW>::new(&position), &weights);
            assert_agree(&Problem::<WIDE>::new(&position), &weights);
        }
    }

    #[test]
    fn they_agree_where_the_lanes_are_full_and_the_weights_extreme() {
        for touch in ["any", "corners", "none"] {
            let position = position(&format!("size=7x8 fleet=4,3,3,2,2 touch={touch}"), "C4 hit");
            for seed in 0..3 {
                let weights = random_weights(position.rules(), seed);
                assert_agree(&Problem::<NARROW>::new(&position), &weights);
            }
        }
    }
}
