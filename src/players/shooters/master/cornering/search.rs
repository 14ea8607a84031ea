//! Looks for the layout that is cheapest to leave, when there are too many to try them all.
//!
//! A layout's price is the misses that rule out every other: the cells of a lattice that it leaves
//! uncovered, and a few more where a ship could slide, turn or change places. The search moves one
//! ship at a time, and keeps the moves that cost nothing and a few that do. The cheapest layout's
//! misses are then chosen again, free of the lattice.

use super::super::Tuning;
use super::super::lattice::Lattice;
use crate::inference::{self, Odds};
use crate::position::Position;
use crate::random::Random;
use crate::ranking::rank_by;
use crate::rules::{Cell, CellSet, Span};
use crate::solver::{Hitter, Mask, OutOfWork, indices};

/// Where a ship may lie. A cell's bit is its place on the board.
#[derive(Debug, Clone, Copy)]
struct Place {
    cells: Mask,
    /// The cells that it closes to other ships, its own included.
    closed: Mask,
}

struct Search {
    /// The places of each ship. Ships of one length are neighbours, and the longest come first.
    places: Vec<Vec<Place>>,
    lattice: Mask,
    hitter: Hitter,
}

/// Misses that leave the fleet one set of cells, on a board of up to 128 cells with no hit.
pub fn misses(position: &Position, odds: &Odds, tuning: &Tuning) -> Option<CellSet> {
    let (rules, work) = (position.rules(), tuning.cornering_work as u64);
    let board: Vec<Cell> = rules.size().cells().collect();
    let mask = |include: &dyn Fn(Cell) -> bool| -> Mask {
        (0..board.len()).filter(|&index| include(board[index])).map(|index| 1 << index).sum()
    };
    let place = |span: Span| Place {
        cells: mask(&|cell| span.contains(cell)),
        closed: mask(&|cell| span.collides(cell.into(), rules.touch())),
    };
    let places_like = |ship: &Span| {
        let spans = odds.spans.iter().map(|&(span, _)| span);
        spans.filter(|span| span.length() == ship.length()).map(place).collect()
    };
    let lattice = Lattice::sparsest(position, odds)?;
    let lattice = mask(&|cell| lattice.contains(cell));
    let start = inference::search(position).ok()?;
    let mut start: Vec<Span> = start.ships().iter().map(|ship| ship.span()).collect();
    rank_by(&mut start, |span| span.length() as f64);

    let places = start.iter().map(places_like).collect();
    let mut search = Search { places, lattice, hitter: Hitter::new(work) };
    let (layout, misses) = search.cheapest(start.into_iter().map(place).collect(), tuning)?;
    search.hitter = Hitter::new(work);
    Some(indices(search.tightened(&layout, misses)).map(|index| board[index]).collect())
}

impl Search {
    /// The cheapest layout that is met before the work runs out, and its misses.
    fn cheapest(&mut self, mut layout: Vec<Place>, tuning: &Tuning) -> Option<(Vec<Place>, Mask)> {
        let mut random = Random::new(0, "cornering", 0);
        let mut misses = self.price(&layout, u32::MAX).ok()??;
        let mut best = (layout.clone(), misses);
        while self.hitter.spend(layout.len()).is_ok() {
            let (ship, mut moved) = (random.below(layout.len()), layout.clone());
            moved[ship] = random.pick(&self.places[ship])?;
            if moved[ship].cells & closed_to(ship, &moved) != 0 {
                continue;
            }
            let limit = misses.count_ones() + u32::from(random.unit() < tuning.uphill_chance);
            if let Ok(Some(price)) = self.price(&moved, limit) {
                (layout, misses) = (moved, price);
                if misses.count_ones() < best.1.count_ones() {
                    best = (layout.clone(), misses);
                }
            }
        }
        Some(best)
    }

    /// Misses that leave only this layout's cells, unless it would take more than `limit`.
    fn price(&mut self, layout: &[Place], limit: u32) -> Result<Option<Mask>, OutOfWork> {
        self.hitter.spend(self.places.iter().map(Vec::len).sum())?;
        let mut rivals = self.moves(layout);
        let on_lattice = rivals.iter().map(|cells| cells & self.lattice);
        let mut misses = on_lattice.filter(|cells| cells.is_power_of_two()).fold(0, |a, b| a | b);
        while misses.count_ones() <= limit {
            rivals.retain(|cells| cells & misses == 0);
            if rivals.is_empty() {
                rivals.extend(self.survivor(layout, misses)?);
            }
            let Some(&smallest) = rivals.iter().min_by_key(|cells| cells.count_ones()) else {
                return Ok(Some(misses));
            };
            let met = |&cell: &Mask| rivals.iter().filter(|&cells| cells & cell != 0).count();
            misses |= indices(smallest).map(|index| 1 << index).max_by_key(met).unwrap_or(smallest);
        }
        Ok(None)
    }

    /// As few misses as can be found to do the job of these.
    fn tightened(&mut self, layout: &[Place], mut misses: Mask) -> Mask {
        let mut rivals = self.moves(layout);
        while let Some(limit) = misses.count_ones().checked_sub(1) {
            rivals.sort_unstable_by_key(|&cells| (cells.count_ones(), cells));
            let Ok(Some(fewer)) = self.hitter.within(&rivals, limit as usize) else { break };
            match self.survivor(layout, fewer) {
                Ok(Some(survivor)) => rivals.push(survivor),
                Ok(None) => misses = fewer,
                Err(OutOfWork) => break,
            }
        }
        misses
    }

    /// The new cells of each layout in which one ship has moved.
    fn moves(&self, layout: &[Place]) -> Vec<Mask> {
        let (hits, mut moves) = (cells_of(layout), Vec::new());
        for (ship, places) in self.places.iter().enumerate() {
            let closed = closed_to(ship, layout);
            let free = places.iter().filter(|place| place.cells & closed == 0);
            moves.extend(free.map(|place| place.cells & !hits).filter(|&cells| cells != 0));
        }
        moves
    }

    /// The new cells of a layout that survives the misses, with any number of ships moved.
    fn survivor(&mut self, layout: &[Place], misses: Mask) -> Result<Option<Mask>, OutOfWork> {
        let clear = |places: &Vec<Place>| -> Vec<Place> {
            places.iter().copied().filter(|place| place.cells & misses == 0).collect()
        };
        let places: Vec<Vec<Place>> = self.places.iter().map(clear).collect();
        self.complete(&places, Place { cells: 0, closed: 0 }, 0, cells_of(layout))
    }

    /// Adds the remaining ships to those `taken`, until some lie off `hits`. The ship before lay on
    /// `previous`, and ships of one length are tried in one order only.
    fn complete(
        &mut self,
        places: &[Vec<Place>],
        taken: Place,
        previous: Mask,
        hits: Mask,
    ) -> Result<Option<Mask>, OutOfWork> {
        let Some((own, rest)) = places.split_first() else {
            return Ok((taken.cells != hits).then_some(taken.cells & !hits));
        };
        self.hitter.spend(own.len())?;
        for &Place { cells, closed } in own.iter().filter(|place| place.cells & taken.closed == 0) {
            if cells > previous || cells.count_ones() != previous.count_ones() {
                let taken = Place { cells: taken.cells | cells, closed: taken.closed | closed };
                if let Some(survivor) = self.complete(rest, taken, cells, hits)? {
                    return Ok(Some(survivor));
                }
            }
        }
        Ok(None)
    }
}

fn cells_of(layout: &[Place]) -> Mask {
    layout.iter().map(|place| place.cells).sum()
}

/// The cells that the layout's other ships close to this one.
fn closed_to(ship: usize, layout: &[Place]) -> Mask {
    let others = layout.iter().enumerate().filter(|&(other, _)| other != ship);
    others.fold(0, |closed, (_, place)| closed | place.closed)
}
