//! The assignment's method of placing ships, in each order of search that its text allows.

use super::rules;
use crate::position::Position;
use crate::rules::{Cell, CellSet, Direction, Ship, ShipKind};

#[derive(Debug, Clone, Copy)]
pub(super) struct FirstFit {
    /// Whether it goes down the columns, and not along the rows.
    by_columns: bool,
    /// The direction that it tries first.
    direction: Direction,
    /// Whether it tries the whole board in that direction before the other.
    turns_last: bool,
}

impl FirstFit {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            by_columns: bits & 1 != 0,
            direction: if bits & 2 != 0 { Direction::South } else { Direction::East },
            turns_last: bits & 4 != 0,
        })
    }

    /// The ships afloat, clear of the misses, the wrecks and any `shot`, if there is room for all.
    pub fn place(self, reading: &Position, shot: Option<Cell>) -> Option<Vec<Ship>> {
        Some(self.place_some(reading, shot)).filter(|it| it.len() == afloat(reading).count())
    }

    /// The same, up to the first ship that finds no room.
    pub fn place_some(self, reading: &Position, shot: Option<Cell>) -> Vec<Ship> {
        let mut taken: CellSet = reading.water().chain(wreckage(reading)).chain(shot).collect();
        let size = rules().size();
        let place = |kind| {
            let is_free = |cell| size.contains(cell) && !taken.contains(cell);
            let ships = self.order(size.rows()).filter_map(|(at, way)| Ship::new(kind, at, way));
            let ship = ships.into_iter().find(|ship| ship.span().cells().all(is_free))?;
            taken.extend(ship.span().cells());
            Some(ship)
        };
        afloat(reading).map_while(place).collect()
    }

    fn order(self, side: usize) -> impl Iterator<Item = (Cell, Direction)> {
        let area = side * side;
        (0..2 * area).filter_map(move |step| {
            let (index, turned) =
                if self.turns_last { (step % area, step / area) } else { (step / 2, step % 2) };
            let (line, along) = (index / side, index % side);
            let cell =
                if self.by_columns { Cell::new(along, line) } else { Cell::new(line, along) };
            Some((cell?, [self.direction, self.direction.turned()][turned]))
        })
    }
}

/// The ships that have not been called sunk, largest first.
pub(super) fn afloat(reading: &Position) -> impl Iterator<Item = ShipKind> {
    let sunk = || reading.history().iter().filter_map(|shot| shot.answer.ship());
    let ships = reading.rules().fleet().ships().iter().copied();
    ships.filter(move |&kind| !sunk().any(|ship| ship.matches(kind)))
}

/// The hits that are not part of a wreck.
pub(super) fn loose_hits(reading: &Position) -> CellSet {
    let wreckage: CellSet = wreckage(reading).collect();
    reading.struck().iter().filter(|&cell| !wreckage.contains(cell)).collect()
}

fn wreckage(reading: &Position) -> impl Iterator<Item = Cell> {
    reading.history().iter().filter_map(|shot| shot.answer.span()).flat_map(|span| span.cells())
}
