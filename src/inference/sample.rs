//! Random layouts.
//!
//! Two methods are exactly uniform, so any mix of them is too: throwing illegal fleets away, which
//! is quickest on a roomy board, and following the sweep's counts, which suits a crowded one. Only
//! a board too large for the one and too crowded for the other gets a nearly uniform layout.

use std::sync::{Arc, Mutex, PoisonError};

use super::count::sweep::{Completions, completions};
use super::problem::{Problem, with_problem};
use super::settle::Settled;
use super::{NoLayout, estimate};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Layout, Rules, Ship, Span};

/// The fleets to throw away before trying the sweep, and after it has failed.
const FIRST_ATTEMPTS: usize = 16_000;
const FURTHER_ATTEMPTS: usize = 200_000;
/// The steps and bytes for the sweep: enough for every crowded preset.
const TABLE_WORK: u64 = 300_000_000;
const TABLE_MEMORY: u64 = 160_000_000;

/// Draws one of the layouts that fit the position, each as likely.
pub fn sample(position: &Position, random: &mut Random) -> Result<Layout, NoLayout> {
    with_problem!(position, |problem| Sampler::new(position, problem).draw(random))
}

/// Endless such draws, which share the work of setting up.
pub fn samples(
    position: &Position,
    mut random: Random,
) -> Box<dyn Iterator<Item = Result<Layout, NoLayout>> + Send> {
    with_problem!(position, |problem| {
        let mut sampler = Sampler::new(position, problem);
        Box::new(std::iter::repeat_with(move || sampler.draw(&mut random)))
    })
}

/// Visits the ships of so many of the layouts that fit the position, spread evenly over them all.
/// `None` if there is none, or if the sweep would take more than `work` steps.
pub fn cross_section(
    position: &Position,
    layouts: usize,
    work: u64,
    random: &mut Random,
    mut visit: impl FnMut(&[Ship]),
) -> Option<()> {
    with_problem!(position, |problem| {
        let Settled { forced, rest } = Settled::new(problem)?;
        let table = completions(&rest, work, TABLE_MEMORY)?;
        let drawn =
            (table.total() > 0.0 && layouts > 0).then(|| table.draw_many(layouts, random))?;
        let (each, mut solution, mut ships) = (drawn.len() / layouts, Vec::new(), Vec::new());
        for layout in 0..layouts {
            solution.clone_from(&forced);
            solution.extend_from_slice(&drawn[layout * each..][..each]);
            random.shuffle(&mut solution);
            ships.clear();
            ships.extend(problem.ships(&mut solution));
            visit(&ships);
        }
        Some(())
    })
}

/// Ships of one group may have different letters, which are dealt to their spans by chance.
fn lettered<const W: usize>(
    problem: &Problem<W>,
    mut solution: Vec<(usize, Span)>,
    random: &mut Random,
) -> Layout {
    random.shuffle(&mut solution);
    problem.layout(&solution)
}

/// Draws layouts for one piece of position, and keeps what the next draw can use again.
struct Sampler<const W: usize> {
    position: Position,
    problem: Problem<W>,
    settled: Option<Settled<W>>,
    /// The sweep's counts, once throwing fleets away has proved too slow.
    table: Option<Table>,
}

impl<const W: usize> Sampler<W> {
    fn new(position: &Position, problem: &Problem<W>) -> Self {
        let (position, settled) = (position.clone(), Settled::new(problem));
        Self { position, problem: problem.clone(), settled, table: None }
    }

    fn draw(&mut self, random: &mut Random) -> Result<Layout, NoLayout> {
        let Settled { forced, rest } = self.settled.as_ref().ok_or(NoLayout::Impossible)?;
        let lucky = self.table.is_none().then(|| by_rejection(rest, FIRST_ATTEMPTS, random));
        let drawn = match lucky.flatten() {
            Some(solution) => solution,
            None => match self.table.get_or_insert_with(|| table(&self.position, rest)) {
                Some(table) => table.draw(random).ok_or(NoLayout::Impossible)?,
                None => by_rejection(rest, FURTHER_ATTEMPTS, random)
                    .map_or_else(|| estimate::draw(rest, random), Ok)?,
            },
        };
        Ok(lettered(&self.problem, [&forced[..], &drawn].concat(), random))
    }
}

/// Drops every ship anywhere, and starts again as soon as the result is illegal.
fn by_rejection<const W: usize>(
    problem: &Problem<W>,
    attempts: usize,
    random: &mut Random,
) -> Option<Vec<(usize, Span)>> {
    let Problem { geometry, groups, struck, .. } = problem;
    let spans: Vec<Vec<Span>> = (groups.iter())
        .map(|group| {
            group.candidates.iter().map(|slot| geometry.span(slot, group.length)).collect()
        })
        .collect();
    let ships: Vec<usize> = (groups.iter().enumerate())
        .flat_map(|(index, group)| std::iter::repeat_n(index, group.count))
        .collect();
    let mut placed = Vec::with_capacity(ships.len());
    'attempt: for _ in 0..attempts {
        placed.clear();
        let mut free = geometry.board();
        for &group in &ships {
            let span = random.pick(&spans[group])?;
            if !(geometry.cells_of(span) - free).is_empty() {
                continue 'attempt;
            }
            placed.push((group, span));
            free -= geometry.closed_by(span);
        }
        // No candidate closes a struck cell without covering it.
        if (*struck & free).is_empty() {
            return Some(placed);
        }
    }
    None
}

/// The sweep's counts, unless they pass the budget.
type Table = Option<Arc<Completions>>;

/// The last empty board's table is kept, since a run of games asks for it thousands of times. What
/// is drawn does not depend on whether it was.
fn table<const W: usize>(position: &Position, rest: &Problem<W>) -> Table {
    static KEPT: Mutex<Option<(Rules, Table)>> = Mutex::new(None);
    let build = || completions(rest, TABLE_WORK, TABLE_MEMORY).map(Arc::new);
    if !position.history().is_empty() {
        return build();
    }
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.take_if(|(rules, _)| rules != position.rules());
    kept.get_or_insert_with(|| (*position.rules(), build())).1.clone()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;

    use super::*;
    use crate::inference::bits::NARROW;
    use crate::rules::Preset;
    use crate::testing::{brute_force, explains, position, positions, seeded};

    /// Fails unless the draws are all of `kinds` kinds, and even by a chi-squared test.
    fn assert_even<T: Ord>(kinds: usize, mut draw: impl FnMut(&mut Random) -> T) {
        const EACH: usize = 30;
        let (mut random, mut counts) = (Random::new(0, "test", 0), BTreeMap::new());
        (0..kinds * EACH).for_each(|_| *counts.entry(draw(&mut random)).or_insert(0.0) += 1.0);
        assert_eq!(counts.len(), kinds);
        let chi_squared: f64 =
            counts.values().map(|seen: &f64| (seen - EACH as f64).powi(2) / EACH as f64).sum();
        let freedom = (kinds - 1) as f64;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} of {freedom}");
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_sample_fits_the_position_or_none_does(position in positions(), seed: u64) {
            match sample(&position, &mut Random::new(seed, "test", 0)) {
                Ok(layout) => {
                    prop_assert!(Layout::new(position.rules(), layout.ships()).is_ok());
                    prop_assert!(explains(&layout, &position));
                }
                Err(cause) => {
                    prop_assert_eq!((cause, brute_force(&position).len()), (NoLayout::Impossible, 0));
                }
            }
        }
    }

    #[test]
    fn every_layout_is_as_likely_letters_included() {
        let position = position("size=3x4 fleet=A2,B2,C1 touch=corners", "B2 hit");
        let draw = |random: &mut Random| sample(&position, random).unwrap().to_string();
        assert_even(brute_force(&position).len(), draw);
    }

    #[test]
    fn a_run_of_draws_is_even_with_or_without_a_table() {
        let position = position("size=3x4 fleet=A2,B2,C1 touch=corners", "B2 hit");
        let problem = Problem::<NARROW>::new(&position);
        let counted = table(&position, &Settled::new(&problem).unwrap().rest);
        for table in [None, Some(None), Some(counted)] {
            let mut sampler = Sampler { table, ..Sampler::new(&position, &problem) };
            let draw = |random: &mut Random| sampler.draw(random).unwrap().to_string();
            assert_even(brute_force(&position).len(), draw);
        }
    }

    #[test]
    fn each_method_is_even_on_its_own() {
        let position = position("size=4x4 fleet=3,2,2 touch=corners", "A2 hit");
        let (problem, kinds) = (Problem::<NARROW>::new(&position), brute_force(&position).len());
        let sorted =
            |solution: Option<Vec<_>>| solution.unwrap().into_iter().collect::<BTreeSet<_>>();
        let table = completions(&problem, u64::MAX, u64::MAX).unwrap();
        assert_even(kinds, |random| sorted(table.draw(random)));
        assert_even(kinds, |random| sorted(by_rejection(&problem, usize::MAX, random)));
    }

    fn section_of(position: &Position, layouts: usize, random: &mut Random) -> Vec<Layout> {
        let mut drawn = Vec::new();
        let keep = |ships: &[Ship]| drawn.push(Layout::new(position.rules(), ships).unwrap());
        cross_section(position, layouts, u64::MAX, random, keep).unwrap();
        drawn
    }

    #[test]
    fn a_cross_section_favours_no_layout() {
        let position = position("size=3x4 fleet=A2,B2,C1 touch=corners", "B2 hit");
        let one_of_seven = |random: &mut Random| {
            let layouts = section_of(&position, 7, random);
            assert_eq!(layouts.len(), 7);
            layouts[random.below(7)].to_string()
        };
        assert_even(brute_force(&position).len(), one_of_seven);
    }

    #[test]
    fn a_cross_section_as_large_as_the_whole_has_every_layout_once() {
        let position = position("size=5x5 fleet=3,2,2 touch=none", "A2 hit");
        let (all, mut random) = (brute_force(&position), Random::new(0, "test", 0));
        let drawn = section_of(&position, all.len(), &mut random);
        let ships = |layout: &Layout| layout.ships().iter().map(Ship::to_string).collect();
        let unordered = |layouts: &[Layout]| -> BTreeSet<BTreeSet<String>> {
            layouts.iter().map(ships).collect()
        };
        assert_eq!(unordered(&drawn), unordered(&all));
    }

    #[test]
    fn the_most_crowded_preset_has_a_table() {
        let empty = position("german", "");
        assert_eq!(
            table(&empty, &Problem::<NARROW>::new(&empty)).unwrap().total(),
            26509655816984.0
        );
    }

    #[test]
    fn a_crowded_preset_is_drawn_alike_with_or_without_a_kept_table() {
        let draw = |preset: Preset| {
            sample(&Position::empty(preset.rules()), &mut Random::new(1, "test", 0)).unwrap()
        };
        let first = draw(Preset::Sea9);
        assert_eq!(draw(Preset::Sea9), first);
    }

    #[test]
    fn a_part_placed_fleet_is_completed_around_its_ships() {
        let (rules, mut random) = (Preset::German.rules(), Random::new(0, "test", 0));
        let kept: Vec<Ship> = ["A1-A5", "E2-E5"]
            .iter()
            .zip(rules.fleet().ships())
            .map(|(span, &kind)| Ship::on(kind, span.parse().unwrap()))
            .collect();
        let layout = sample(&Position::of_placed(rules, &kept).unwrap(), &mut random).unwrap();
        assert!(Layout::new(&rules, layout.ships()).is_ok());
        assert!(kept.iter().all(|ship| layout.ships().contains(ship)));
    }

    #[test]
    fn huge_crowded_boards_get_legal_and_varied_layouts() {
        let rules: Rules =
            format!("size=26x26 fleet={} touch=none", "9,8,6,5,".repeat(8)).parse().unwrap();
        let [one, other] = [1, 2].map(|seed| {
            sample(&Position::empty(rules), &mut Random::new(seed, "test", 0)).unwrap()
        });
        assert!(Layout::new(&rules, one.ships()).is_ok());
        assert_ne!(one, other);
    }
}
