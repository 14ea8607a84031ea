//! A node in the tree of all solutions: the ships still to place, and the struck cells still to cover.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Placements, Slot};
use crate::inference::problem::Problem;
use crate::rules::Cell;

/// Some interchangeable ships of one group. Pinning splits a group into parts.
#[derive(Debug, Clone, Copy)]
pub struct Part<const W: usize> {
    pub group: usize,
    pub length: usize,
    pub count: usize,
    pub candidates: Placements<W>,
}

/// A ship of a group, put on a slot.
#[derive(Debug, Clone, Copy)]
pub struct Placed {
    pub group: usize,
    pub slot: Slot,
}

/// What to do at a node.
pub enum Step {
    /// Nothing: some ship has no place.
    Dead,
    /// Count the ships that are left.
    Leaf,
    /// Branch on which ship covers this struck cell.
    Pin(Cell),
    /// Branch on where the first ship of this part lies.
    Place(usize),
}

#[derive(Debug, Clone)]
pub struct Node<const W: usize> {
    parts: Vec<Part<W>>,
    ships: usize,
    unpinned: Bits<W>,
}

impl<const W: usize> Node<W> {
    pub fn root(problem: &Problem<W>) -> Self {
        let parts = problem.groups.iter().enumerate().map(|(index, group)| Part {
            group: index,
            length: group.length,
            count: group.count,
            candidates: group.candidates,
        });
        Self::new(parts.collect(), problem.struck)
    }

    pub fn new(parts: Vec<Part<W>>, struck: Bits<W>) -> Self {
        Self { ships: parts.iter().map(|part| part.count).sum(), parts, unpinned: struck }
    }

    /// Becomes a copy of `other` without allocating.
    #[inline]
    pub fn reset_to(&mut self, other: &Self) {
        self.parts.clone_from(&other.parts);
        (self.ships, self.unpinned) = (other.ships, other.unpinned);
    }

    pub fn parts(&self) -> &[Part<W>] {
        &self.parts
    }

    /// The ships still to place.
    pub fn ships(&self) -> usize {
        self.ships
    }

    #[inline]
    pub fn step(&self, geometry: &Geometry<W>, leaf_ships: usize) -> Step {
        if self.parts.iter().any(|part| part.candidates.is_empty()) {
            return Step::Dead;
        }
        let pin = self.unpinned.first().map(|index| Step::Pin(geometry.cell(index)));
        if self.ships <= leaf_ships {
            return pin.unwrap_or(Step::Leaf);
        }
        let options = self.parts.iter().map(|part| part.candidates.len()).enumerate();
        match (options.min_by_key(|&(_, options)| options), pin) {
            // A ship with no choice goes first, since it may cover struck cells for free.
            (Some((part, options)), _) if options <= self.parts[part].count => Step::Place(part),
            (_, Some(pin)) => pin,
            (fewest, None) => fewest.map_or(Step::Dead, |(part, _)| Step::Place(part)),
        }
    }

    /// The parts with a candidate that covers the cell.
    pub fn owners(&self, geometry: &Geometry<W>, cell: Cell) -> impl Iterator<Item = usize> {
        (0..self.parts.len()).filter(move |&index| {
            let part = &self.parts[index];
            !(part.candidates & geometry.covering(part.length, cell)).is_empty()
        })
    }

    /// Makes one ship of the `owner` part cover the cell, and every other ship keep clear of it.
    pub fn pin(&mut self, geometry: &Geometry<W>, owner: usize, cell: Cell) {
        let mut pinned = Part { count: 1, ..self.parts[owner] };
        pinned.candidates &= geometry.covering(pinned.length, cell);
        for part in &mut self.parts {
            part.candidates -= geometry.colliding(part.length, cell.into());
        }
        self.parts[owner].count -= 1;
        match self.parts[owner].count {
            0 => self.parts[owner] = pinned,
            _ => self.parts.insert(owner, pinned),
        }
        self.unpinned -= geometry.cells_of(cell.into());
    }

    /// Puts the first ship of a part on the slot; its twins must come after it.
    #[inline]
    pub fn place(&mut self, geometry: &Geometry<W>, index: usize, slot: Slot) -> Placed {
        let Part { group, length, count, .. } = self.parts[index];
        if count == 1 {
            self.parts.remove(index);
        } else {
            // Those that start on the slot's own cell collide with it anyway.
            let earlier = Bits::below(slot.start());
            self.parts[index].candidates -= Placements { east: earlier, south: earlier };
            self.parts[index].count -= 1;
        }
        let span = geometry.span(slot, length);
        for part in &mut self.parts {
            part.candidates -= geometry.colliding(part.length, span);
        }
        self.unpinned -= geometry.cells_of(span);
        self.ships -= 1;
        Placed { group, slot }
    }
}
