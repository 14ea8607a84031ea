//! Is there a layout that fits the evidence?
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
//! If the first turns settle nothing, the counter's sweep is tried before they go on. It is slow to
//! start, but follows every way of spending the fleet at once, which suits a small, crowded board.

mod bounds;
mod tactic;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::Evidence;
use super::bits::Bits;
use super::count::sweep::completions;
use super::placements::{Geometry, Placements, Slot};
use super::problem::{Group, Problem, with_problem};
use crate::random::Random;
use crate::rules::{Layout, Span, Symmetry};
use bounds::Bounds;
use tactic::Tactic;

/// The work that one search may do before the sweep, and after it: steps, times the words in a set
/// of cells.
const EARLY_WORK: usize = 15_000_000;
const LATE_WORK: usize = 100_000_000;
/// The steps and bytes for the sweep.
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

/// Finds a layout that would have given every answer in the evidence.
pub fn search(evidence: &Evidence) -> Result<Layout, NoLayout> {
    with_problem!(evidence, |problem| Ok(problem.layout(&solve(problem)?)))
}

/// Like [`search`] without the sweep, and takes its work out of a budget that many may share.
pub fn search_within(evidence: &Evidence, budget: &mut usize) -> Result<Layout, NoLayout> {
    with_problem!(evidence, |problem| Ok(problem.layout(&Search::new(problem).run(budget)?)))
}

/// Finds a group's index and a span for each ship.
pub(super) fn solve<const W: usize>(problem: &Problem<W>) -> Result<Vec<(usize, Span)>, NoLayout> {
    let mut search = Search::new(problem);
    let verdict = search.run(&mut { EARLY_WORK });
    if verdict != Err(NoLayout::Undecided) {
        return verdict;
    }
    match completions(problem, SWEEP_WORK, SWEEP_MEMORY) {
        Some(table) => table.draw(&mut Random::new(0, "search", 0)).ok_or(NoLayout::Impossible),
        None => search.run(&mut { LATE_WORK }),
    }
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
            turns: 0,
            turn_ends: 0,
        }
    }

    /// Gives the tactics their turns, each round twice as long as the last, until one has a verdict.
    fn run(&mut self, budget: &mut usize) -> Result<Vec<(usize, Span)>, NoLayout> {
        while *budget >= W {
            let (round, index) = (self.turns / Tactic::ALL.len(), self.turns % Tactic::ALL.len());
            self.turns += 1;
            let before = self.bounds.steps();
            let verdict =
                self.take_turn(Tactic::ALL[index], (FIRST_TURN << round).min(*budget) / W);
            *budget = budget.saturating_sub(W * (self.bounds.steps() - before));
            if verdict != Err(NoLayout::Undecided) {
                return verdict.map(|()| std::mem::take(&mut self.placed));
            }
        }
        Err(NoLayout::Undecided)
    }

    /// Searches from the top, less whatever earlier turns struck out there.
    fn take_turn(&mut self, tactic: Tactic, allowance: usize) -> Result<(), NoLayout> {
        self.turn_ends = self.bounds.steps() + allowance;
        self.placed.clear();
        self.extend(tactic, self.struck)
    }

    /// Completes the ships placed so far, which leave the struck cells `uncovered`.
    fn extend(&mut self, tactic: Tactic, uncovered: Bits<W>) -> Result<(), NoLayout> {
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
        while let Some((group, slot)) = tactic.pick(self.geometry, &self.levels[depth], uncovered) {
            let span = self.place(group, slot);
            let left = uncovered - self.geometry.cells_of(span);
            match self.extend(tactic, left) {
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

    /// Tests the current position against the bounds. Gives its usable cells if it passes.
    fn look(&mut self, uncovered: Bits<W>) -> Result<Option<Bits<W>>, NoLayout> {
        if self.bounds.steps() >= self.turn_ends {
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

/// Like [`solve`], and takes its steps out of `work`.
pub(super) fn solve_within<const W: usize>(
    problem: &Problem<W>,
    work: &mut u64,
) -> Result<Vec<(usize, Span)>, NoLayout> {
    let mut left = (*work / 2) as usize;
    let verdict = Search::new(problem).run(&mut left);
    *work = 2 * left as u64;
    verdict
}
