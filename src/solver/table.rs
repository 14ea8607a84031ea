//! The layouts that are left, listed, and how a shot splits them.

use rustc_hash::FxHashMap;

use super::coverage::Coverage;
use crate::inference::{Evidence, Layouts, Odds, for_each_layout};
use crate::rules::{Answer, Cell, Grid, Reveal, Ship, Symmetry};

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

/// Every layout that fits some evidence.
#[derive(Debug)]
pub struct Table {
    entries: Vec<Entry>,
    cells: Vec<Cell>,
    berths: Vec<Berth>,
    /// For each entry and then each cell, the berth on it. 32 ships have under 2^16 berths.
    owners: Vec<u16>,
    /// Those that map the table onto itself: all of the board's, until the first shot.
    pub symmetries: Vec<Symmetry>,
    /// Whether the order of two shots can change what they reveal together. It can when `sunk`
    /// is said without saying which hits belong to the ship.
    pub order_matters: bool,
}

impl Table {
    /// `None` unless the odds are exact, with at most `limit` layouts on at most 128 open cells.
    pub fn new(evidence: &Evidence, odds: &Odds, limit: usize) -> Option<Self> {
        let Layouts::Exact { total, covering } = &odds.layouts else { return None };
        let cells: Vec<Cell> = evidence.open_cells().filter(|&cell| covering[cell] > 0).collect();
        if *total > limit.min(Coverage::CAPACITY) as u128 || cells.len() > Mask::BITS as usize {
            return None;
        }
        let rules = evidence.rules();
        let mut bit = Grid::filled(rules.size(), 0);
        cells.iter().enumerate().for_each(|(index, &cell)| bit[cell] = 1 << index);

        let mut calls = FxHashMap::<Answer, usize>::default();
        let mut call = |ship, sinks| {
            let next = calls.len();
            *calls.entry(Answer::for_strike(ship, sinks, rules.reveal())).or_insert(next)
        };
        let mut berth_of = FxHashMap::<Ship, usize>::default();
        let (mut entries, mut berths, mut most_afloat) = (Vec::new(), Vec::<Berth>::new(), 0);
        let mut owners = vec![0; *total as usize * cells.len()];
        for_each_layout(evidence, odds, &mut |layout| {
            let (mut entry, mut afloat) = (Entry { cells: 0, id: entries.len(), call: 0 }, 0);
            for &ship in layout {
                let berth = *berth_of.entry(ship).or_insert_with(|| {
                    let cells = ship.span().cells().map(|cell| bit[cell]).sum();
                    berths.push(Berth {
                        ship,
                        cells,
                        hit_call: call(ship, false),
                        sunk_call: call(ship, true),
                    });
                    berths.len() - 1
                });
                let open = berths[berth].cells;
                indices(open).for_each(|cell| owners[entry.id * cells.len() + cell] = berth as u16);
                entry.cells |= open;
                afloat += usize::from(open != 0);
            }
            entries.push(entry);
            most_afloat = most_afloat.max(afloat);
        });

        let symmetric = if evidence.shots().is_empty() { usize::MAX } else { 1 };
        let symmetries = Symmetry::all(rules.size()).take(symmetric).collect();
        let order_matters = match rules.reveal() {
            Reveal::Silent | Reveal::Cells => false,
            Reveal::Hits => rules.fleet().kinds().any(|(_, count)| count > 1),
            Reveal::Sunk | Reveal::Name => most_afloat > 1,
        };
        Some(Self { entries, cells, berths, owners, symmetries, order_matters })
    }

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
        for entry in &mut *struck {
            let berth = self.berth(entry, shot);
            let sinks = berth.cells & !fired == target;
            entry.call = if sinks { berth.sunk_call } else { berth.hit_call };
        }
        struck.sort_unstable_by_key(|entry| entry.call);
        (missed, struck.chunk_by_mut(|one, other| one.call == other.call))
    }

    fn berth(&self, entry: &Entry, cell: usize) -> &Berth {
        &self.berths[usize::from(self.owners[entry.id * self.cells.len() + cell])]
    }
}
