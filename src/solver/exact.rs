//! Proven best play: a search over every strategy, with bounds and a memo.
//!
//! Every game takes the same number of hits, so only misses are counted. A position is the set of
//! layouts left and the hits on them; the same one is reached by many orders of shots.

use rustc_hash::FxHashMap;

use super::coverage::Coverage;
use super::fingerprint::Fingerprints;
use super::table::{Entry, Mask, Table, indices};
use crate::ranking::rank_by;

/// What best play is best at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The fewest misses against the worst layout.
    WorstCase,
    /// The fewest misses summed over all layouts.
    Total,
}

/// The search gave up, having done all the work that it was allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfWork;

/// What is known of a position's misses.
#[derive(Clone, Copy)]
struct Known {
    at_least: u32,
    exact: bool,
}

pub struct Solver<'a> {
    table: &'a Table,
    aim: Aim,
    fingerprints: Fingerprints,
    memo: FxHashMap<u128, Known>,
    /// Counts down by one for each layout in each position tried.
    work: u64,
}

impl<'a> Solver<'a> {
    pub fn new(table: &'a Table, aim: Aim, work: u64) -> Self {
        let fingerprints = Fingerprints::new(table);
        Self { table, aim, fingerprints, memo: FxHashMap::default(), work }
    }

    /// The misses under best play, and a first shot that achieves them, unless the game is over.
    pub fn solve(&mut self) -> Result<(u32, Option<usize>), OutOfWork> {
        self.best_shot(&mut self.table.entries().to_vec(), 0, u32::MAX)
    }

    /// The misses under best play if they are under `bound`, and otherwise a lower bound on them
    /// that is at least `bound`.
    fn misses(&mut self, entries: &mut [Entry], fired: Mask, bound: u32) -> Result<u32, OutOfWork> {
        if entries.len() < 2 {
            return Ok(0);
        }
        self.work = self.work.checked_sub(entries.len() as u64).ok_or(OutOfWork)?;
        let key = self.fingerprints.of(entries, entries[0].cells & fired);
        if let Some(known) =
            self.memo.get(&key).filter(|known| known.exact || known.at_least >= bound)
        {
            return Ok(known.at_least);
        }
        let (misses, _) = self.best_shot(entries, fired, bound)?;
        self.memo.insert(key, Known { at_least: misses, exact: misses < bound });
        Ok(misses)
    }

    fn best_shot(
        &mut self,
        entries: &mut [Entry],
        fired: Mask,
        bound: u32,
    ) -> Result<(u32, Option<usize>), OutOfWork> {
        let coverage = Coverage::of(entries, fired);
        let mut shots: Vec<usize> = indices(coverage.live).collect();
        rank_by(&mut shots, |&shot| coverage.count(shot) as f64);
        let layouts = entries.len() as u32;
        let floor_after = |shot: usize| {
            let others = shots.iter().filter(|&&other| other != shot);
            self.aim
                .floor(layouts, [&shot].into_iter().chain(others).map(|&cell| coverage.count(cell)))
        };
        let floors: Vec<u32> = shots.iter().map(|&shot| floor_after(shot)).collect();

        let (mut least, mut best) = (if shots.is_empty() { 0 } else { u32::MAX }, None);
        for (rank, (&shot, &floor)) in shots.iter().zip(&floors).enumerate() {
            if floor >= bound.min(least) {
                least = least.min(floor);
            } else if self.table.order_matters || !is_dominated(entries, shot, &shots[..rank]) {
                let misses = self.misses_after(entries, fired, shot, bound.min(least))?;
                if misses < least {
                    (least, best) = (misses, Some(shot));
                }
            }
        }
        Ok((least, best))
    }

    /// Like [`Solver::misses`], when the first shot is given.
    fn misses_after(
        &mut self,
        entries: &mut [Entry],
        fired: Mask,
        shot: usize,
        bound: u32,
    ) -> Result<u32, OutOfWork> {
        let (missed, struck) = self.table.split(entries, fired, shot);
        let fired = fired | 1 << shot;
        // The struck groups are small. Settling them first leaves a tight bound for the big one.
        let mut misses = self.aim.cost_of_missing(missed.len());
        for group in struck {
            misses = match self.aim {
                Aim::WorstCase => misses.max(self.misses(group, fired, bound)?),
                Aim::Total => misses + self.misses(group, fired, bound.saturating_sub(misses))?,
            };
            if misses >= bound {
                return Ok(misses);
            }
        }
        Ok(match self.aim {
            _ if missed.is_empty() => misses,
            Aim::WorstCase => misses.max(1 + self.misses(missed, fired, bound - 1)?),
            Aim::Total => misses + self.misses(missed, fired, bound - misses)?,
        })
    }
}

impl Aim {
    fn cost_of_missing(self, layouts: usize) -> u32 {
        match self {
            Self::WorstCase => u32::from(layouts > 0),
            Self::Total => layouts as u32,
        }
    }

    /// The misses before the first hit, at best, if the shots in turn cover so many layouts each.
    fn floor(self, layouts: u32, covered: impl Iterator<Item = u32>) -> u32 {
        let survivors = covered.scan(layouts, |left, covered| {
            *left = left.saturating_sub(covered);
            (*left > 0).then_some(*left)
        });
        survivors.map(|left| self.cost_of_missing(left as usize)).sum()
    }
}

/// Whether one of `rivals` hits every layout that `shot` does. Taking the rival first then loses
/// nothing: if it hits it had to be shot anyway, and if it misses so would `shot` have.
fn is_dominated(entries: &[Entry], shot: usize, rivals: &[usize]) -> bool {
    let struck = entries.iter().filter(|entry| entry.cells >> shot & 1 == 1);
    let always_with = struck.fold(Mask::MAX, |common, entry| common & entry.cells);
    rivals.iter().any(|&rival| always_with >> rival & 1 == 1)
}
