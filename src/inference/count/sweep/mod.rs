//! Counting for large fleets: sweep the board once, and merge the ways that leave the same future.
//!
//! The sweep takes the first free cell and either leaves it as water or lays a whole ship from it,
//! closing the cells that the ship rules out. What remains to be counted then depends only on the
//! *outline* (the cells still free) and on the ships used, so all the ways to get there merge.
//!
//! 1. [`graph`] finds the outlines and the moves between them.
//! 2. [`backward`] counts the ways to finish from each outline, as a vector over the ships used
//!    ([`usage`]). That gives the total, and lets [`draw`] pick solutions evenly.
//! 3. [`forward`] counts the ways to reach each outline, and from the two each placement's share.
//!
//! Only states that lie on some solution hold a count, so no count, product or sum exceeds the
//! total. The passes run in `f64`, which is exact below 2^53; since rounding is monotonic, a total
//! that comes out below 2^53 proves that nothing was rounded. A larger one is redone in integers.

mod backward;
mod draw;
mod forward;
mod graph;
mod layer;
mod meter;
mod moves;
mod transfer;
mod usage;

use super::{Masses, Tally};
use crate::inference::Weights;
use crate::inference::problem::Problem;
use crate::inference::settle::Settled;
pub use backward::Completions;
use graph::Graph;
use meter::Meter;
use transfer::Ways;
use usage::LANES;

const EXACT_IN_F64: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// Far more than rounding can take off a total.
const MARGIN: f64 = 0.999;

/// `None` if the count would take more than `work` steps or `memory` bytes, or pass `u128`.
pub fn count<const W: usize>(settled: &Settled<W>, work: u64, memory: u64) -> Option<Tally> {
    count_in_lanes(settled, LANES, Meter::new(work, memory))
}

/// The same with [whole weights](Weights::whole), in floating point.
pub fn weigh<const W: usize>(
    problem: &Problem<W>,
    weights: &Weights,
    work: u64,
    memory: u64,
) -> Option<Masses> {
    let mut meter = Meter::new(work, memory);
    let mut graph = Graph::new(problem, LANES, &mut meter)?;
    for choice in graph.layers.iter_mut().flat_map(|layer| &mut layer.choices) {
        choice.weight = choice.ship.map_or(1, |(_, span)| weights.whole(span));
    }
    let completions = Completions::<f64>::new(graph, meter)?;
    let mut masses = Masses { solutions: completions.total(), ..Masses::zero(problem) };
    for ((group, span), mass) in forward::shares(completions) {
        masses.by_placement[group][problem.geometry.slot(span).0] = mass;
    }
    Some(masses)
}

/// The table from which to draw solutions. `None` if it would pass `work` steps or `memory` bytes.
pub fn completions<const W: usize>(
    problem: &Problem<W>,
    work: u64,
    memory: u64,
) -> Option<Completions<f64>> {
    let mut meter = Meter::new(work, memory);
    Completions::new(Graph::new(problem, LANES, &mut meter)?, meter)
}

fn count_in_lanes<const W: usize>(
    settled: &Settled<W>,
    most_lanes: usize,
    mut meter: Meter,
) -> Option<Tally> {
    let graph = Graph::new(&settled.rest, most_lanes, &mut meter)?;
    let rounded = Completions::<f64>::new(graph, meter)?;
    let total = rounded.total();
    if total < EXACT_IN_F64 {
        return Some(tally(settled, rounded));
    }
    drop(rounded.counts);
    meter.repeat()?;
    if total < MARGIN * u64::MAX as f64 {
        Some(tally(settled, Completions::<u64>::new(rounded.graph, meter)?))
    } else if total < MARGIN * u128::MAX as f64 {
        Some(tally(settled, Completions::<u128>::new(rounded.graph, meter)?))
    } else {
        None
    }
}

fn tally<const W: usize, T: Ways>(settled: &Settled<W>, completions: Completions<T>) -> Tally {
    let solutions = completions.total().widen();
    let mut tally = Tally { solutions, ..Tally::zero(&settled.rest) };
    let forced = settled.forced.iter().map(|&ship| (ship, solutions));
    let shares = forward::shares(completions).into_iter().map(|(ship, it)| (ship, it.widen()));
    for ((group, span), share) in forced.chain(shares) {
        tally.by_placement[group][settled.rest.geometry.slot(span).0] = share;
    }
    tally
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::inference::bits::{NARROW, WIDE};
    use crate::inference::count::branch;
    use crate::testing::{brute_force, evidence, positions, seeded};

    fn swept<const W: usize>(problem: &Problem<W>, most_lanes: usize) -> Option<Tally> {
        let Some(settled) = Settled::new(problem) else { return Some(Tally::zero(problem)) };
        count_in_lanes(&settled, most_lanes, Meter::new(u64::MAX, u64::MAX))
    }

    fn empty(rules: &str) -> Settled<NARROW> {
        Settled::new(&Problem::new(&evidence(rules, ""))).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn agrees_with_brute_force_and_branching_in_any_number_of_lanes(evidence in positions()) {
            let problem = Problem::<NARROW>::new(&evidence);
            let tally = swept(&problem, LANES).unwrap();
            let layouts = tally.solutions * problem.letterings();
            prop_assert_eq!(layouts, brute_force(&evidence).len() as u128);
            prop_assert_eq!(&tally, &branch::count(&problem, u64::MAX).unwrap());
            prop_assert_eq!(&tally, &swept(&problem, 1).unwrap());
            prop_assert_eq!(&tally, &swept(&Problem::<WIDE>::new(&evidence), 4).unwrap());
        }
    }

    #[test]
    fn counts_stay_exact_past_f64_and_stop_before_u128_wraps() {
        let choose = |n: u128, k: u128| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
        let dots = |size: &str, ships: usize| {
            let rules = format!("size={size} fleet={}", "1,".repeat(ships));
            swept(&Problem::<WIDE>::new(&evidence(&rules, "")), LANES)
        };
        // The totals pass 2^53 at 14 ships, and 2^64 at 18.
        for ships in [13, 14, 17, 18, 32] {
            let tally = dots("10x10", ships).unwrap();
            assert_eq!(tally.solutions, choose(100, ships as u128));
            assert_eq!(tally.by_placement[0][2 * 47], choose(99, ships as u128 - 1));
        }
        assert_eq!(dots("26x26", 32), None);
    }

    #[test]
    fn a_fleet_that_fills_the_board_is_counted_cheaply() {
        let tilings = |size: &str, ship: &str, ships| {
            let rules = format!("size={size} fleet={}", ship.repeat(ships));
            let settled = Settled::new(&Problem::<WIDE>::new(&evidence(&rules, ""))).unwrap();
            count(&settled, 10_000_000, 10_000_000).unwrap().solutions
        };
        assert_eq!(tilings("8x8", "2,", 32), 12_988_816);
        assert_eq!(tilings("26x26", "26,", 26), 2);
    }

    #[test]
    fn gives_up_at_either_limit() {
        let problem = empty("sea8");
        assert_eq!(count(&problem, 10_000_000, 10_000_000).unwrap().solutions, 382_820_608);
        assert_eq!(count(&problem, 100_000, 10_000_000), None);
        assert_eq!(count(&problem, 10_000_000, 100_000), None);
    }

    #[test]
    fn a_wide_board_costs_no_more_than_a_tall_one() {
        let solutions = |size| {
            let problem = empty(&format!("size={size} fleet=4,3,3,2,2,2 touch=any"));
            count(&problem, 20_000_000, 10_000_000).unwrap().solutions
        };
        assert_eq!(solutions("4x26"), solutions("26x4"));
    }
}
