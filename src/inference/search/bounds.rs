//! Quick proofs that the ships left cannot all be placed.
//!
//! Each is a necessary condition only: a position that passes may still be a dead end.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Placements};
use crate::inference::problem::Group;
use crate::rules::{Cell, Span, Touch};

/// How far a patch reaches `(before, after)` a cell, in rows and then in columns.
type Patch = [(usize, usize); 2];

pub struct Bounds<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    first_row: Bits<W>,
    first_col: Bits<W>,
    /// The top left cells of the 2x2 blocks that tile the board. Only `touch=corners` needs them.
    block_corners: Bits<W>,
}

impl<'a, const W: usize> Bounds<'a, W> {
    pub fn new(geometry: &'a Geometry<W>) -> Self {
        let (size, origin) = (geometry.size, Span::from(geometry.cell(0)));
        let is_corner = |cell: &Cell| cell.row().is_multiple_of(2) && cell.col().is_multiple_of(2);
        Self {
            geometry,
            first_row: geometry.around(origin, (0, 0), (0, size.cols() - 1)),
            first_col: geometry.around(origin, (0, size.rows() - 1), (0, 0)),
            block_corners: match geometry.touch {
                Touch::Corners => geometry.bits_of(size.cells().filter(is_corner)),
                Touch::Any | Touch::None => Bits::EMPTY,
            },
        }
    }

    /// The cells that some ship could still lie on, or `None` if the position is hopeless.
    ///
    /// The longest ships have the least room, so the bounds are tried on them alone first, and
    /// then again as each shorter length joins them.
    pub fn usable_cells(&self, groups: &[Group<W>], uncovered: Bits<W>) -> Option<Bits<W>> {
        let mut usable = Bits::EMPTY;
        let (mut ships, mut cells) = (0, 0);
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| group.count > 0) {
            if group.candidates.is_empty() {
                return None;
            }
            usable |= self.geometry.covered(group.length, group.candidates);
            ships += group.count;
            cells += group.count * group.length;
            if ships > 1
                && !(self.has_area(usable, ships, cells)
                    && self.has_places(usable, &groups[..=index], group.length))
            {
                return None;
            }
        }
        let hits_coverable = uncovered.is_empty()
            || (uncovered - usable).is_empty()
                && uncovered.len() <= cells
                && self.can_reach(groups, uncovered, ships);
        hits_coverable.then_some(usable)
    }

    /// Whether so many ships, of so many cells in all, need no more area than `usable` offers.
    fn has_area(&self, usable: Bits<W>, ships: usize, cells: usize) -> bool {
        let from_right = |set: Bits<W>| (set - self.first_col).lowered(1);
        let from_below = |set: Bits<W>| set.lowered(self.geometry.size.cols());
        let wide = usable | from_right(usable);
        match self.geometry.touch {
            Touch::Any => cells <= usable.len(),
            // Three ship cells in a 2x2 block would be a bent ship, or two side by side.
            Touch::Corners => {
                let pairs = usable & from_right(usable);
                let with_one = wide | from_below(wide);
                let with_two = pairs | from_below(pairs) | (wide & from_below(wide));
                cells
                    <= (with_one & self.block_corners).len() + (with_two & self.block_corners).len()
            }
            // Ships stay disjoint when each grows by a cell up and to the left, off the board too.
            Touch::None => {
                let off_board = (wide & self.first_row).len()
                    + ((usable | from_below(usable)) & self.first_col).len()
                    + usize::from(usable.contains(0));
                2 * (cells + ships) <= (wide | from_below(wide)).len() + off_board
            }
        }
    }

    /// Whether `usable` might hold the groups' ships, cut into pieces of this length.
    ///
    /// A patch is a few cells that no two ships can both enter. If some patches between them meet
    /// every place for a piece, there is room for no more pieces than patches. They are chosen
    /// greedily, each at the far end of the first place not yet met.
    fn has_places(&self, usable: Bits<W>, groups: &[Group<W>], length: usize) -> bool {
        let (gap, patches): (usize, &[Patch]) = match self.geometry.touch {
            Touch::Any => (0, &[[(0, 0), (0, 0)]]),
            Touch::Corners => (1, &[[(0, 0), (0, 1)], [(0, 1), (0, 0)]]),
            Touch::None => (1, &[[(0, 1), (0, 1)], [(0, 1), (1, 0)]]),
        };
        let pieces = |group: &Group<W>| group.count * ((group.length + gap) / (length + gap));
        let mut unmet = self.geometry.within(length, usable);
        for _ in 0..groups.iter().map(pieces).sum() {
            let Some(slot) = unmet.first() else { return false };
            let end = Span::from(self.geometry.span(slot, length).end());
            let after = |&[rows, cols]: &Patch| Placements {
                east: unmet.east - self.geometry.around(end, rows, (cols.0 + length - 1, cols.1)),
                south: unmet.south - self.geometry.around(end, (rows.0 + length - 1, rows.1), cols),
            };
            unmet = patches.iter().map(after).min_by_key(Placements::len).unwrap_or(unmet);
        }
        true
    }

    /// Whether so many ships might cover the hits: those too far apart to share a ship need one each.
    fn can_reach(&self, groups: &[Group<W>], mut hits: Bits<W>, ships: usize) -> bool {
        for _ in 0..ships {
            if hits.len() <= 1 {
                return true;
            }
            let Some(hit) = hits.first() else { break };
            for group in groups.iter().filter(|group| group.count > 0) {
                let through = self.geometry.covering(group.length, self.geometry.cell(hit));
                hits -= self.geometry.covered(group.length, group.candidates & through);
            }
        }
        hits.is_empty()
    }
}
