//! The layouts that are left, listed, and how a shot splits them.

mod build;
mod hit;
mod weighted;

use std::hint::select_unpredictable;

pub use hit::Hit;

use crate::rules::{Cell, Ship, Symmetry};

/// A set of indices into [`Table::cells`], which are the open cells that may hold a ship.
pub type Mask = u128;

/// The indices in a mask, lowest first.
pub fn indices(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// One layout. Searches shuffle slices of these, so it is small.
#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// The open cells that its ships cover.
    pub cells: Mask,
    /// Its place in the table.
    pub id: usize,
    /// What it said to the last shot that struck it. Equal answers have equal numbers.
    call: usize,
}

/// A ship in one place, its open cells, and what a shot at one of them would be told.
#[derive(Debug, Clone, Copy)]
struct Berth {
    ship: Ship,
    cells: Mask,
    hit_call: usize,
    sunk_call: usize,
}

/// Every layout that fits a position, or a cross-section of them.
#[derive(Debug, Default)]
pub struct Table {
    entries: Vec<Entry>,
    cells: Vec<Cell>,
    berths: Vec<Berth>,
    /// For each entry and then each cell, the berth on it. 32 ships have under 2^16 berths.
    owners: Vec<u16>,
    /// For each entry, the berth of each of its ships.
    fleets: Vec<u16>,
    /// For each cell, those next to it in some ship, and itself if it is all that is left of one.
    /// Only where that settles a [`Hit`]'s answer.
    neighbours: Option<Vec<Mask>>,
    /// Those that map the table onto itself: the board's that keep its islands, until the first shot.
    pub symmetries: Vec<Symmetry>,
    /// Whether the order of two shots can change what they reveal together. It can when `sunk`
    /// is said without saying which hits belong to the ship.
    pub order_matters: bool,
}

impl Table {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    pub fn mask_of(&self, include: impl Fn(Cell) -> bool) -> Mask {
        let included = self.cells.iter().enumerate().filter(|(_, cell)| include(**cell));
        included.map(|(index, _)| 1 << index).sum()
    }

    /// The entry's ship on each of its open cells.
    pub fn ships_of(&self, entry: &Entry) -> impl Iterator<Item = Ship> {
        indices(entry.cells).map(|cell| self.berth(entry, cell).ship)
    }

    /// The open cells of each of the entry's ships afloat.
    pub fn masks_of(&self, entry: &Entry) -> impl Iterator<Item = Mask> {
        let mut rest = entry.cells;
        std::iter::from_fn(move || {
            let ship = self.berth(entry, indices(rest).next()?).cells;
            rest ^= ship;
            Some(ship)
        })
    }

    /// Splits entries by their answer to a shot, after the shots at `fired`: into those that it
    /// misses, and a group for each other answer.
    pub fn split<'a>(
        &self,
        entries: &'a mut [Entry],
        fired: Mask,
        shot: usize,
    ) -> (&'a mut [Entry], impl Iterator<Item = &'a mut [Entry]> + use<'a>) {
        let target: Mask = 1 << shot;
        let mut struck = 0;
        for index in 0..entries.len() {
            // Swapping every time costs less than a branch that is taken at random.
            let strikes = entries[index].cells & target != 0;
            entries.swap(struck, index);
            struck += usize::from(strikes);
        }
        let (struck, missed) = entries.split_at_mut(struck);
        struck.iter_mut().for_each(|entry| entry.call = self.call(entry, fired, shot));
        struck.sort_unstable_by_key(|entry| entry.call);
        (missed, struck.chunk_by_mut(|one, other| one.call == other.call))
    }

    /// What an entry says to a shot that strikes it. Equal answers have equal numbers.
    #[inline]
    fn call(&self, entry: &Entry, fired: Mask, shot: usize) -> usize {
        let berth = self.berth(entry, shot);
        select_unpredictable(berth.cells & !fired == 1 << shot, berth.sunk_call, berth.hit_call)
    }

    #[inline]
    fn berth(&self, entry: &Entry, cell: usize) -> &Berth {
        &self.berths[usize::from(self.owners[entry.id * self.cells.len() + cell])]
    }
}
