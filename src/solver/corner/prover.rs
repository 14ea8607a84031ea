//! Tries every set of cells as the one on which the fleet is left.
//!
//! The misses must then meet each other set in a cell that this one lacks. Nearly always it is
//! enough to know of the sets in which one ship has moved, which are few. So the search starts
//! with those, and adds any other only when it survives a line.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hitting::Hitter;
use crate::rules::Cell;
use crate::solver::OutOfWork;
use crate::solver::table::{Entry, Mask, Table, indices};

/// Some misses, and the one set of cells that they leave the fleet.
#[derive(Debug, Clone, Copy)]
pub struct Line {
    pub misses: Mask,
    pub hits: Mask,
}

impl Line {
    /// The misses and then the hits, each row by row.
    pub fn shots(self, table: &Table) -> Vec<Cell> {
        indices(self.misses).chain(indices(self.hits)).map(|index| table.cells()[index]).collect()
    }
}

pub struct Prover<'a> {
    table: &'a Table,
    /// One layout for each set of cells.
    layouts: Vec<Entry>,
    /// For the cells of all ships but one, where that one may lie.
    rooms: FxHashMap<Mask, Room>,
    hitter: Hitter,
}

#[derive(Default)]
struct Room {
    places: Vec<Mask>,
    /// The last limit that was asked about, and whether so many misses might leave only one place.
    verdict: Option<(usize, bool)>,
}

impl<'a> Prover<'a> {
    /// For the layouts of the table that keep off `water`.
    pub fn new(table: &'a Table, water: Mask, work: u64) -> Self {
        let mut layouts = table.entries().to_vec();
        layouts.retain(|layout| layout.cells & water == 0);
        let mut rooms = FxHashMap::<Mask, Room>::default();
        for layout in &layouts {
            for ship in table.masks_of(layout) {
                rooms.entry(layout.cells ^ ship).or_default().places.push(ship);
            }
        }
        for room in rooms.values_mut() {
            room.places.sort_unstable();
            room.places.dedup();
        }
        let mut seen = FxHashSet::default();
        layouts.retain(|layout| seen.insert(layout.cells));
        Self { table, layouts, rooms, hitter: Hitter::new(work) }
    }

    /// The line with the fewest misses, or `None` if there is no layout.
    pub fn shortest(&mut self) -> Result<Option<Line>, OutOfWork> {
        let (mut best, mut limit) = (None, Mask::BITS as usize);
        for index in 0..self.layouts.len() {
            while let Some(line) = self.leaving(self.layouts[index], limit)? {
                let Some(fewer) = line.misses.count_ones().checked_sub(1) else {
                    return Ok(Some(line));
                };
                (best, limit) = (Some(line), fewer as usize);
            }
        }
        Ok(best)
    }

    /// A line with at most `limit` misses, if there is one.
    pub fn within(&mut self, limit: usize) -> Result<Option<Line>, OutOfWork> {
        let lines = (0..self.layouts.len()).map(|index| self.leaving(self.layouts[index], limit));
        lines.filter_map(Result::transpose).next().transpose()
    }

    /// A line with at most `limit` misses that leaves the fleet on this layout's cells.
    fn leaving(&mut self, last: Entry, limit: usize) -> Result<Option<Line>, OutOfWork> {
        let hits = last.cells;
        for ship in self.table.masks_of(&last) {
            if !self.might_close(hits ^ ship, limit)? {
                return Ok(None);
            }
        }
        let rooms = self.table.masks_of(&last).map(|ship| &self.rooms[&(hits ^ ship)]);
        let moves = rooms.flat_map(|room| &room.places).map(|place| place & !hits);
        let mut rivals: Vec<Mask> = moves.filter(|&cells| cells != 0).collect();
        loop {
            rivals.sort_by_key(|cells| cells.count_ones());
            let Some(misses) = self.hitter.within(&rivals, limit)? else { return Ok(None) };
            self.hitter.spend(self.layouts.len())?;
            let survivors = (self.layouts.iter().map(|layout| layout.cells & !hits))
                .filter(|&cells| cells != 0 && cells & misses == 0);
            match survivors.min_by_key(|cells| cells.count_ones()) {
                Some(survivor) => rivals.push(survivor),
                None => return Ok(Some(Line { misses, hits })),
            }
        }
    }

    /// Whether `limit` misses might leave one place in the room beside the ships on `others`. One
    /// more would then leave none, and that is settled once for all the layouts that share the room.
    fn might_close(&mut self, others: Mask, limit: usize) -> Result<bool, OutOfWork> {
        let Some(room) = self.rooms.get_mut(&others) else { return Ok(true) };
        let verdict = match room.verdict {
            Some((asked, verdict)) if asked == limit || (asked > limit && !verdict) => verdict,
            _ => self.hitter.within(&room.places, limit + 1)?.is_some(),
        };
        room.verdict = Some((limit, verdict));
        Ok(verdict)
    }
}
