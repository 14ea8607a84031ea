//! The diagonal patterns of shots that a ship cannot slip between.

use crate::inference::Odds;
use crate::position::Position;
use crate::rules::Cell;

/// Every `period`th diagonal. A ship of that length lies on exactly one of its cells.
#[derive(Debug, Clone, Copy)]
pub struct Lattice {
    period: usize,
    rising: bool,
    phase: usize,
}

impl Lattice {
    /// The distinct lattices for a ship of this length.
    pub fn all(period: usize) -> impl Iterator<Item = Self> + Clone {
        let slopes = if period > 2 { 2 } else { 1 };
        (0..slopes * period).map(move |n| Self { period, rising: n < period, phase: n % period })
    }

    /// The lattice for the shortest ship that has the fewest cells left to shoot.
    pub fn sparsest(position: &Position, odds: &Odds) -> Option<Self> {
        let live = position.open_cells().filter(|&cell| odds.probability[cell] > 0.0);
        Self::all(position.rules().fleet().shortest())
            .min_by_key(|lattice| live.clone().filter(|&cell| lattice.contains(cell)).count())
    }

    /// The steps from `cell`, east or south, to the next cell of the lattice.
    pub fn steps_from(self, cell: Cell, south: bool) -> usize {
        let Self { period, rising, phase } = self;
        let across = if rising { cell.col() } else { cell.col() * (period - 1) };
        let past = (cell.row() + across + phase) % period;
        if (rising || south) && past > 0 { period - past } else { past }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.steps_from(cell, true) == 0
    }
}
