//! Is there a layout that fits the position?
//!
//! A depth-first search: pick a candidate placement and try it, and if no layout has it, strike it
//! out and pick again. Striking is what keeps twin ships to one order. Three things cut it short:
//!
//! - [`bounds`] show that the ships left cannot fit, without placing them;
//! - a placement that failed takes with it those that could only do worse, and on an untouched
//!   board its mirror images;
//! - a dead end is remembered, since many different beginnings leave the same room.
//!
//! No one order of picking suits every board, so several [`Tactic`]s take turns with a growing
//! allowance of work. They share the dead ends, so a new turn repeats little of the last.
//!
//! If the first turns settle nothing, two slower ways are tried before they go on. [`prices`] see the
//! whole board at once, which suits a large one full of scattered shots. The counter's sweep follows
//! every way of spending the fleet at once, which suits a small, crowded one.

mod bounds;
mod prices;
mod tactic;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::bits::Bits;
use super::count::sweep::completions;
use super::placements::{Geometry, Placements, Slot};
use super::problem::{Group, Problem, with_problem};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Layout, Span, Symmetry};
use bounds::Bounds;
use prices::Prices;
use tactic::Tactic;

/// The steps for one search, as a [`Budget`](super::Budget) counts them.
pub(super) const WORK: u64 = 3_300_000_000;
/// The search's own work is in its bounds' steps, times the words in a set of cells. Each unit
/// takes about this many of a budget's steps.
const UNIT: u64 = 14;
/// The most units for the first turns (in full, or in brief), for prices, and for more turns before the sweep.
const FIRST_WORK: usize = 5_000_000;
const BRIEF_WORK: usize = 100_000;
const PRICES_WORK: usize = 30_000_000;
const MORE_WORK: usize = 10_000_000;
/// The most steps and bytes for the sweep.
const SWEEP_WORK: u64 = 1_200_000_000;
const SWEEP_MEMORY: u64 = 160_000_000;
/// The work of each tactic's first turn. The presets seldom need a second tactic.
const FIRST_TURN: usize = 1_000_000;
/// The bytes of dead ends that one search may remember.
const MEMORY: usize = 16 << 20;

/// Why no layout came back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoLayout {
    /// It is proven that there is none.
    #[error("no layout of the fleet fits")]
    Impossible,
    /// The budget ran out first, so there may be one. Only crowded custom rules come to this.
    #[error("the search ran out of budget before it could tell whether a layout fits")]
    Undecided,
}

/// A group's index and a span for each ship, or why there are none.
pub(super) type Verdict = Result<Vec<(usize, Span)>, NoLayout>;

/// Finds a layout that would have given every answer in the position.
pub fn search(position: &Position) -> Result<Layout, NoLayout> {
    with_problem!(position, |problem| Ok(problem.layout(&solve(problem, &mut { WORK })?)))
}

/// Like [`search`] with the tactics alone, and takes its work out of a budget that many may share.
pub fn search_within(position: &Position, budget: &mut usize) -> Result<Layout, NoLayout> {
    with_problem!(position, |problem| Ok(problem.layout(&Search::new(problem).run(budget)?)))
}

/// Finds a solution, and takes its steps out of `work`.
pub(super) fn solve<const W: usize>(problem: &Problem<W>, work: &mut u64) -> Verdict {
    // A search on a small budget is one of many, and cannot wait long for the tactics.
    let first_work = if *work < WORK { BRIEF_WORK } else { FIRST_WORK };
    let mut search = Search::new(problem);
    let sweep = |work: &mut u64| {
        let share = SWEEP_WORK.min(*work - *work / 3);
        // The sweep does not say how much it used.
        *work -= share;
        let table = completions(problem, share, SWEEP_MEMORY).ok_or(NoLayout::Undecided)?;
        table.draw(&mut Random::new(0, "search", 0)).ok_or(NoLayout::Impossible)
    };
    let mut verdict = stage(work, first_work, 2, |units| search.run(units));
    if verdict == Err(NoLayout::Undecided) {
        verdict =
            stage(work, PRICES_WORK, 2, |units| search.take_turn(Guide::Prices, *units, units));
    }
    if verdict == Err(NoLayout::Undecided) {
        verdict = stage(work, MORE_WORK, 4, |units| search.run(units));
    }
    if verdict == Err(NoLayout::Undecided) {
        verdict = sweep(work);
    }
    if verdict == Err(NoLayout::Undecided) {
        verdict = stage(work, usize::MAX, 1, |units| search.run(units));
    }
    verdict
}

/// Lets `run` use up to `most` units, and no more than one part in so many of the work left.
fn stage(
    work: &mut u64,
    most: usize,
    parts: u64,
    run: impl FnOnce(&mut usize) -> Verdict,
) -> Verdict {
    let granted = (*work / UNIT / parts).min(most as u64) as usize;
    let mut left = granted;
    let verdict = run(&mut left);
    *work -= UNIT * (granted - left) as u64;
    verdict
}

/// A position from which the fleet cannot be completed.
///
/// Its cells stand for its candidates: any other placement on those cells was struck out, and so
/// could not have helped.
#[derive(PartialEq, Eq, Hash)]
struct DeadEnd<const W: usize> {
    /// The groups' counts, in unary.
    ships_left: u64,
    usable: Bits<W>,
    uncovered: Bits<W>,
}

/// What picks the next placement.
#[derive(Debug, Clone, Copy)]
enum Guide {
    Tactic(Tactic),
    Prices,
}

struct Search<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    struck: Bits<W>,
    /// Whether nothing is known, so that the board looks the same when flipped or turned.
    is_untouched: bool,
    bounds: Bounds<'a, W>,
    /// The groups as they stand before each ship is placed, and after the last.
    levels: Vec<Vec<Group<W>>>,
    placed: Vec<(usize, Span)>,
    dead_ends: FxHashSet<DeadEnd<W>>,
    /// The prices before each ship placed so far, when they are the guide.
    prices: Vec<Prices>,
    /// The turns taken so far.
    turns: usize,
    /// The count of steps at which the current turn ends.
    turn_ends: usize,
}

impl<'a, const W: usize> Search<'a, W> {
    fn new(problem: &'a Problem<W>) -> Self {
        let ships: usize = problem.groups.iter().map(|group| group.count).sum();
        let geometry = &problem.geometry;
        let is_free =
            |group: &Group<W>| group.candidates == geometry.within(group.length, geometry.board());
        Self {
            geometry,
            struck: problem.struck,
            is_untouched: problem.struck.is_empty() && problem.groups.iter().all(is_free),
            bounds: Bounds::new(geometry),
            levels: vec![problem.groups.clone(); ships + 1],
            placed: Vec::with_capacity(ships),
            dead_ends: FxHashSet::default(),
            prices: Vec::new(),
            turns: 0,
            turn_ends: 0,
        }
    }

    /// Gives the tactics their turns, each round twice as long as the last, until one has a verdict.
    fn run(&mut self, budget: &mut usize) -> Verdict {
        while *budget >= W {
            let (round, index) = (self.turns / Tactic::ALL.len(), self.turns % Tactic::ALL.len());
            self.turns += 1;
            let guide = Guide::Tactic(Tactic::ALL[index]);
            let verdict = self.take_turn(guide, FIRST_TURN << round, budget);
            if verdict != Err(NoLayout::Undecided) {
                return verdict;
            }
        }
        Err(NoLayout::Undecided)
    }

    /// Searches from the top, less whatever earlier turns struck out there. It takes up to `most`
    /// out of the budget.
    fn take_turn(&mut self, guide: Guide, most: usize, budget: &mut usize) -> Verdict {
        let before = self.bounds.steps;
        self.turn_ends = before + most.min(*budget) / W;
        self.placed.clear();
        let verdict = self.extend(guide, self.struck);
        *budget = budget.saturating_sub(W * (self.bounds.steps - before));
        verdict.map(|()| std::mem::take(&mut self.placed))
    }

    /// Completes the ships placed so far, which leave the struck cells `uncovered`.
    fn extend(&mut self, guide: Guide, uncovered: Bits<W>) -> Result<(), NoLayout> {
        let depth = self.placed.len();
        if depth + 1 == self.levels.len() {
            return if uncovered.is_empty() { Ok(()) } else { Err(NoLayout::Impossible) };
        }
        let usable = self.look(uncovered)?.ok_or(NoLayout::Impossible)?;
        let counts = self.levels[depth].iter().map(|group| group.count);
        let ships_left = counts.fold(0, |unary, count| (unary << 1 | 1) << count);
        let position = DeadEnd { ships_left, usable, uncovered };
        if self.dead_ends.contains(&position) {
            return Err(NoLayout::Impossible);
        }
        while let Some((group, slot)) = self.pick(guide, uncovered) {
            let span = self.place(group, slot);
            let left = uncovered - self.geometry.cells_of(span);
            match self.extend(guide, left) {
                Err(NoLayout::Impossible) => self.placed.pop(),
                outcome => return outcome,
            };
            let useless = no_better_than(self.geometry, &self.levels[depth], group, span, left);
            self.levels[depth][group].candidates -= useless;
            if depth == 0 && self.is_untouched {
                self.levels[0][group].candidates -= images(self.geometry, span);
            }
            if self.look(uncovered)?.is_none() {
                break;
            }
        }
        if self.dead_ends.len() < MEMORY / (8 + 16 * W) {
            self.dead_ends.insert(position);
        }
        Err(NoLayout::Impossible)
    }

    fn pick(&mut self, guide: Guide, uncovered: Bits<W>) -> Option<(usize, Slot)> {
        let depth = self.placed.len();
        let groups = &self.levels[depth];
        match guide {
            Guide::Tactic(tactic) => tactic.pick(self.geometry, groups, uncovered),
            Guide::Prices => {
                // A position starts from the prices of the one that it came from.
                let above = self.prices.last().cloned().unwrap_or_else(Prices::free);
                self.prices.resize(depth + 1, above);
                let steps = &mut self.bounds.steps;
                self.prices[depth].pick(self.geometry, groups, uncovered, steps, self.turn_ends)
            }
        }
    }

    /// Tests the current position against the bounds. Gives its usable cells if it passes.
    fn look(&mut self, uncovered: Bits<W>) -> Result<Option<Bits<W>>, NoLayout> {
        if self.bounds.steps >= self.turn_ends {
            return Err(NoLayout::Undecided);
        }
        Ok(self.bounds.usable_cells(&self.levels[self.placed.len()], uncovered))
    }

    /// Puts a ship of the group on the slot, and works out the next level.
    fn place(&mut self, index: usize, slot: Slot) -> Span {
        let (above, below) = self.levels.split_at_mut(self.placed.len() + 1);
        let (groups, next) = (&above[self.placed.len()], &mut below[0]);
        let span = self.geometry.span(slot, groups[index].length);
        next.copy_from_slice(groups);
        next[index].count -= 1;
        for group in next {
            group.candidates = match group.count {
                0 => Placements::EMPTY,
                _ => group.candidates - self.geometry.colliding(group.length, span),
            };
        }
        self.placed.push((index, span));
        span
    }
}

/// The span, flipped and turned in every way.
fn images<const W: usize>(geometry: &Geometry<W>, span: Span) -> Placements<W> {
    Symmetry::all(geometry.size)
        .map(|symmetry| Placements::single(geometry.slot(symmetry.span(span))))
        .fold(Placements::EMPTY, |all, image| all | image)
}

/// The group's candidates that rule out everything that `span` rules out, and cover none of the
/// hits that it leaves. `span` itself is one.
///
/// A ship on one of them could always move to `span`, so if `span` is in no layout, nor are they.
fn no_better_than<const W: usize>(
    geometry: &Geometry<W>,
    groups: &[Group<W>],
    index: usize,
    span: Span,
    hits_left: Bits<W>,
) -> Placements<W> {
    let Group { length, count, candidates } = groups[index];
    let itself = Placements::single(geometry.slot(span));
    let mut no_better = candidates;
    for (other, group) in groups.iter().enumerate() {
        if other == index && count == 1 {
            continue;
        }
        for rival in (group.candidates & geometry.colliding(group.length, span)).iter() {
            no_better &= geometry.colliding(length, geometry.span(rival, group.length));
            if no_better == itself {
                return itself;
            }
        }
    }
    hits_left
        .iter()
        .fold(no_better, |rest, hit| rest - geometry.covering(length, geometry.cell(hit)))
}
