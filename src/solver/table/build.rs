//! Fills a table with every layout, or with a cross-section of them.

use rustc_hash::FxHashMap;

use super::{Berth, Entry, Mask, Table, indices};
use crate::inference::{Layouts, Odds, cross_section, for_each_layout};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Answer, Cell, Grid, Reveal, Rules, Ship, Symmetry, Touch};
use crate::solver::coverage::Coverage;

/// The steps that drawing a cross-section may take: about as many as playing it out.
const DRAW_WORK: u64 = 30_000_000;

impl Table {
    /// `None` unless the odds are exact, with at most `limit` layouts on at most 128 open cells.
    pub fn new(position: &Position, odds: &Odds, limit: usize) -> Option<Self> {
        let few = odds.layouts.approximate() <= limit.min(<Coverage>::CAPACITY) as f64;
        let mut builder = few.then(|| Builder::new(position, odds))??;
        for_each_layout(position, odds, |layout| builder.add(layout));
        Some(builder.finish(position.history().is_empty()))
    }

    /// So many layouts that stand in for all. `None` unless the odds are exact, on at most 128 open
    /// cells, and the layouts are quick to draw.
    pub fn sampled(
        position: &Position,
        odds: &Odds,
        layouts: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let mut builder = Builder::new(position, odds)?;
        let layouts = layouts.min(<Coverage>::CAPACITY);
        cross_section(position, layouts, DRAW_WORK, random, |layout| builder.add(layout))?;
        Some(builder.finish(false))
    }
}

/// A table that is being filled.
struct Builder {
    table: Table,
    rules: Rules,
    /// Each cell's bit in a mask, or none if it is not in the table.
    bits: Grid<Mask>,
    berth_of: FxHashMap<Ship, usize>,
    call_of: FxHashMap<Answer, usize>,
    most_afloat: usize,
}

impl Builder {
    fn new(position: &Position, odds: &Odds) -> Option<Self> {
        let Layouts::Exact { covering, .. } = &odds.layouts else { return None };
        let cells: Vec<Cell> = position.open_cells().filter(|&cell| covering[cell] > 0).collect();
        let rules = *position.rules();
        let mut bits = Grid::filled(rules.size(), 0);
        for (index, &cell) in (0..).zip(&cells) {
            bits[cell] = Mask::checked_shl(1, index)?;
        }
        let table = Table { cells, ..Table::default() };
        let (berth_of, call_of) = Default::default();
        Some(Self { table, rules, bits, berth_of, call_of, most_afloat: 0 })
    }

    fn add(&mut self, layout: &[Ship]) {
        let (mut cells, mut afloat, row) = (0, 0, self.table.owners.len());
        self.table.owners.resize(row + self.table.cells.len(), 0);
        for &ship in layout {
            let berth = self.berth_of.get(&ship).copied().unwrap_or_else(|| self.add_berth(ship));
            self.table.fleets.push(berth as u16);
            let open = self.table.berths[berth].cells;
            indices(open).for_each(|cell| self.table.owners[row + cell] = berth as u16);
            cells |= open;
            afloat += usize::from(open != 0);
        }
        self.table.entries.push(Entry { cells, id: self.table.entries.len(), call: 0 });
        self.most_afloat = self.most_afloat.max(afloat);
    }

    fn add_berth(&mut self, ship: Ship) -> usize {
        let [hit_call, sunk_call] = [false, true].map(|sinks| {
            let next = self.call_of.len();
            let answer = Answer::for_strike(ship, sinks, self.rules.reveal());
            *self.call_of.entry(answer).or_insert(next)
        });
        let cells = ship.span().cells().map(|cell| self.bits[cell]).sum();
        let berth = self.table.berths.len();
        self.table.berths.push(Berth { ship, cells, hit_call, sunk_call });
        self.berth_of.insert(ship, berth);
        berth
    }

    /// Only all the layouts of an untouched board look the same when flipped or turned, and then
    /// only if its islands do.
    fn finish(self, is_untouched: bool) -> Table {
        let (kept, islands) = (if is_untouched { usize::MAX } else { 1 }, self.rules.islands());
        let symmetries = Symmetry::all(self.rules.size())
            .filter(|symmetry| islands.iter().all(|cell| islands.contains(symmetry.cell(cell))));
        let symmetries = symmetries.take(kept).collect();
        let order_matters = match self.rules.reveal() {
            Reveal::Silent | Reveal::Cells => false,
            Reveal::Hits => self.rules.fleet().kinds().any(|(_, count)| count > 1),
            Reveal::Sunk | Reveal::Name => self.most_afloat > 1,
        };
        Table { symmetries, order_matters, neighbours: self.neighbours(), ..self.table }
    }

    /// `None` unless ships never lie side by side, every hit gets the same answer, and every sinking
    /// another that depends only on the ship's cells.
    fn neighbours(&self) -> Option<Vec<Mask>> {
        let Table { berths, cells, .. } = &self.table;
        let afloat: Vec<&Berth> = berths.iter().filter(|berth| berth.cells != 0).collect();
        let mut neighbours = vec![0; cells.len()];
        for berth in &afloat {
            let hit = berth.hit_call;
            let is_twin = |it: &&Berth| it.cells == berth.cells && it.sunk_call != berth.sunk_call;
            if hit != afloat[0].hit_call || hit == berth.sunk_call || afloat.iter().any(is_twin) {
                return None;
            }
            if berth.cells.is_power_of_two() {
                neighbours[berth.cells.ilog2() as usize] |= berth.cells;
            }
            for (cell, next) in indices(berth.cells).zip(indices(berth.cells).skip(1)) {
                neighbours[cell] |= 1 << next;
                neighbours[next] |= 1 << cell;
            }
        }
        (self.rules.touch() != Touch::Any).then_some(neighbours)
    }
}
