//! Counting for large fleets: sweep the board once, and merge the ways that leave the same future.
//!
//! The sweep takes the first free cell and either leaves it as water or lays a whole ship from it,
//! closing the cells that the ship rules out. What remains to be counted then depends only on the
//! *outline* (the cells still free) and on the ships used, so all the ways to get there merge.
//!
//! 1. [`explore`](mod@explore) finds the outlines and their moves, and [`graph`] puts them in order.
//! 2. [`passes`] count the ways to reach each outline and to finish from it, for each combination
//!    of ships used ([`usage`]). The two give each placement's share.
//! 3. [`draw`] follows the ways to finish, to pick solutions evenly.
//!
//! A large count is first cut into [`halves`].
//!
//! Only states that lie on some solution add to a result, and none of their counts, products or sums
//! exceeds the total. The passes run in `f64`, which is exact below 2^53; since rounding is
//! monotonic, a total that comes out below 2^53 proves that no result was rounded. A larger one is
//! redone in integers.

mod chunks;
mod draw;
mod edge;
mod explore;
mod graph;
mod halves;
mod meter;
mod moves;
mod outlines;
mod packing;
mod passes;
mod plan;
mod usage;
mod ways;

use std::num::Wrapping;

use super::{Masses, Tally};
use crate::inference::Weights;
use crate::inference::problem::Problem;
use crate::inference::settle::Settled;
pub use draw::Completions;
use graph::Graph;
use halves::{HAS_THREADS, Halves};
use meter::Meter;
use passes::Counts;
use plan::Plan;
use ways::Ways;

const EXACT_IN_F64: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// Far more than rounding can take off a total.
const MARGIN: f64 = 0.999;
/// A sweep is halved from this budget, side, and number of places each way for the longest ship. A
/// smaller one is over too soon to gain by it.
const LARGE_WORK: u64 = 50_000_000;
const LARGE_SIDE: usize = 9;
const LARGE_PLACES: usize = 15;

/// `None` if the count would take more than `work` steps or `memory` bytes, or pass `u128`.
pub fn count<const W: usize>(settled: &Settled<W>, work: u64, memory: u64) -> Option<Tally> {
    let Settled { forced, rest } = settled;
    let (plan, meter) = (Plan::usual(rest), Meter::new(work, memory));
    let whole = || count_with(rest, plan, meter);
    let halved = || large_halves(rest, work)?.sweep(plan, meter, count_with, u128::checked_add);
    // Either may fit the budget when the other does not. On one thread the whole is the quicker.
    let mut tally = if HAS_THREADS { halved().or_else(whole) } else { whole().or_else(halved) }?;
    for &(group, span) in forced {
        tally.by_placement[group][rest.geometry.slot(span).0] = tally.solutions;
    }
    Some(tally)
}

/// The same with [whole weights](Weights::whole), in floating point.
pub fn weigh<const W: usize>(
    problem: &Problem<W>,
    weights: &Weights,
    work: u64,
    memory: u64,
) -> Option<Masses> {
    let sweep = |problem: &Problem<W>, plan: Plan, mut meter: Meter| {
        let mut graph = Graph::new(problem, plan, &mut meter)?;
        for choice in &mut graph.choices {
            choice.weight = choice.ship.map_or(1, |(_, span)| weights.whole(span));
        }
        let mut counts = Counts::zero(&graph, plan.roomy, meter)?;
        let mut masses = Masses { solutions: counts.forward(&graph), ..Masses::zero(problem) };
        for ((group, span), mass) in graph.ships(counts.backward(&graph)) {
            masses.by_placement[group][problem.geometry.slot(span).0] = mass;
        }
        Some(masses)
    };
    // The two ways round differently, so every platform must try them in the same order.
    let (plan, meter) = (Plan::usual(problem), Meter::new(work, memory));
    large_halves(problem, work)
        .and_then(|halves| halves.sweep(plan, meter, sweep, |one, other| Some(one + other)))
        .or_else(|| sweep(problem, plan, meter))
}

/// The table from which to draw solutions. `None` if it would pass `work` steps or `memory` bytes.
pub fn completions<const W: usize>(
    problem: &Problem<W>,
    work: u64,
    memory: u64,
) -> Option<Completions> {
    let mut meter = Meter::new(work, memory);
    Completions::new(Graph::new(problem, Plan::usual(problem), &mut meter)?, meter)
}

fn large_halves<const W: usize>(problem: &Problem<W>, work: u64) -> Option<Halves<W>> {
    let is_large = work >= LARGE_WORK && problem.geometry.size.rows() >= LARGE_SIDE;
    is_large.then(|| Halves::of(problem, LARGE_PLACES))?
}

fn count_with<const W: usize>(problem: &Problem<W>, plan: Plan, mut meter: Meter) -> Option<Tally> {
    let graph = Graph::new(problem, plan, &mut meter)?;
    let mut rounded = Counts::<f64>::zero(&graph, plan.roomy, meter)?;
    let total = rounded.forward(&graph);
    if total < EXACT_IN_F64 {
        return Some(tally(problem, &graph, rounded, total));
    }
    drop(rounded);
    meter.repeat()?;
    if total < MARGIN * u64::MAX as f64 {
        Some(recount(problem, &graph, Counts::<Wrapping<u64>>::zero(&graph, plan.roomy, meter)?))
    } else if total < MARGIN * u128::MAX as f64 {
        Some(recount(problem, &graph, Counts::<Wrapping<u128>>::zero(&graph, plan.roomy, meter)?))
    } else {
        None
    }
}

fn recount<const W: usize, T: Ways>(
    problem: &Problem<W>,
    graph: &Graph,
    mut counts: Counts<T>,
) -> Tally {
    let total = counts.forward(graph);
    tally(problem, graph, counts, total)
}

/// Finishes a count whose forward pass is done.
fn tally<const W: usize, T: Ways>(
    problem: &Problem<W>,
    graph: &Graph,
    mut counts: Counts<T>,
    total: T,
) -> Tally {
    let mut tally = Tally { solutions: total.whole(), ..Tally::zero(problem) };
    for ((group, span), share) in graph.ships(counts.backward(graph)) {
        tally.by_placement[group][problem.geometry.slot(span).0] = share.whole();
    }
    tally
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::plan::ROOMY;
    use super::usage::LANES;
    use super::*;
    use crate::inference::bits::{NARROW, WIDE};
    use crate::inference::count::branch;
    use crate::testing::{brute_force, position, positions, seeded};

    fn swept<const W: usize>(problem: &Problem<W>, most_lanes: usize, roomy: u32) -> Option<Tally> {
        count_with(problem, Plan { most_lanes, roomy, ..Plan::usual(problem) }, unlimited())
    }

    fn unlimited() -> Meter {
        Meter::new(u64::MAX, u64::MAX)
    }

    fn empty(rules: &str) -> Settled<NARROW> {
        Settled::new(&Problem::new(&position(rules, ""))).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn agrees_with_brute_force_and_branching_however_it_is_packed(position in positions()) {
            let problem = Problem::<NARROW>::new(&position);
            let tally = swept(&problem, LANES, ROOMY).unwrap();
            let layouts = tally.solutions * problem.letterings();
            prop_assert_eq!(layouts, brute_force(&position).len() as u128);
            prop_assert_eq!(&tally, &branch::count(&problem, u64::MAX).unwrap());
            prop_assert_eq!(&tally, &swept(&problem, LANES, 0).unwrap());
            prop_assert_eq!(&tally, &swept(&problem, 1, ROOMY).unwrap());
            prop_assert_eq!(&tally, &swept(&Problem::<WIDE>::new(&position), 4, 0).unwrap());
            let settled = Settled::new(&problem).and_then(|it| count(&it, u64::MAX, u64::MAX));
            prop_assert_eq!(&tally, &settled.unwrap_or(Tally::zero(&problem)));
        }
    }

    #[test]
    fn two_halves_add_up_to_brute_force() {
        for touch in ["any", "corners", "none"] {
            for log in ["", "A2 miss", "B3 hit; E1 miss", "A5 sunk 1; C2 hit"] {
                let position = position(&format!("size=5x5 fleet=3,2,2,1 touch={touch}"), log);
                let problem = Problem::<NARROW>::new(&position);
                let (halves, plan) = (Halves::of(&problem, 1).unwrap(), Plan::usual(&problem));
                let tally = halves.sweep(plan, unlimited(), count_with, u128::checked_add).unwrap();
                let layouts = tally.solutions * problem.letterings();
                assert_eq!(layouts, brute_force(&position).len() as u128, "{touch} {log}");
                assert_eq!(Some(tally), swept(&problem, LANES, ROOMY), "{touch} {log}");
            }
        }
    }

    #[test]
    fn counts_stay_exact_past_f64_and_stop_before_u128_wraps() {
        let choose = |n: u128, k: u128| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
        let dots = |size: &str, ships: usize| {
            let rules = format!("size={size} fleet={}", "1,".repeat(ships));
            swept(&Problem::<WIDE>::new(&position(&rules, "")), LANES, 0)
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
            let settled = Settled::new(&Problem::<WIDE>::new(&position(&rules, ""))).unwrap();
            count(&settled, 10_000_000, 10_000_000).unwrap().solutions
        };
        assert_eq!(tilings("8x8", "2,", 32), 12_988_816);
        assert_eq!(tilings("26x26", "26,", 26), 2);
    }

    /// The counts are most of what `sea8` holds, and they take a million bytes.
    #[test]
    fn gives_up_on_either_limit() {
        let sea8 = empty("sea8");
        assert!(count(&sea8, 10_000_000, 2_000_000).is_some());
        assert_eq!(count(&sea8, 3_000_000, 2_000_000), None);
        assert_eq!(count(&sea8, 10_000_000, 1_000_000), None);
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
