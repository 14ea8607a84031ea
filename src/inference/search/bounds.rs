//! Quick proofs that the ships left cannot all be placed.
//!
//! Each is a necessary condition only: a position that passes may still be a dead end.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Placements};
use crate::inference::problem::Group;
use crate::rules::{Cell, Span, Touch};

/// How far a patch reaches `(before, after)` a cell, in rows and then in columns.
type Patch = [(usize, usize); 2];

/// What some ships take up, at the least.
#[derive(Debug, Clone, Copy, Default)]
struct Need {
    ships: usize,
    cells: usize,
    /// Of the 2x2 blocks that tile the board.
    blocks: usize,
}

pub struct Bounds<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    last_row: Bits<W>,
    last_col: Bits<W>,
    /// The bottom right cells of the 2x2 blocks that tile the board.
    ///
    /// Along an odd side the blocks are cut in half, and overrate the room. Those are put at the
    /// top and left, which the search fills first, so that the bounds are sharp from then on.
    block_corners: Bits<W>,
    /// The work done so far. A step is a few operations on sets of cells.
    pub steps: usize,
}

impl<'a, const W: usize> Bounds<'a, W> {
    pub fn new(geometry: &'a Geometry<W>) -> Self {
        let (rows, cols) = (geometry.size.rows(), geometry.size.cols());
        let last = Span::from(geometry.cell(rows * cols - 1));
        let is_corner =
            |cell: &Cell| cell.row() % 2 == (rows - 1) % 2 && cell.col() % 2 == (cols - 1) % 2;
        Self {
            geometry,
            last_row: geometry.around(last, (0, 0), (cols - 1, 0)),
            last_col: geometry.around(last, (rows - 1, 0), (0, 0)),
            block_corners: geometry.bits_of(geometry.size.cells().filter(is_corner)),
            steps: 0,
        }
    }

    /// The cells that some ship could still lie on, or `None` if the position is hopeless.
    ///
    /// The longest ships have the least room, so the bounds are tried on them alone first, and
    /// then again as each shorter length joins them.
    pub fn usable_cells(&mut self, groups: &[Group<W>], uncovered: Bits<W>) -> Option<Bits<W>> {
        let mut usable = Bits::EMPTY;
        let mut need = Need::default();
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| group.count > 0) {
            self.steps += 4 + group.length / 2 + uncovered.len();
            usable |= self.geometry.covered(group.length, group.candidates);
            need.ships += group.count;
            need.cells += group.count * group.length;
            need.blocks += group.count * group.length.div_ceil(2);
            let fits = !group.candidates.is_empty()
                && (need.ships == 1
                    || self.has_area(usable, need) && self.has_places(usable, &groups[..=index]));
            if !fits {
                return None;
            }
        }
        let can_cover = (uncovered - usable).is_empty()
            && uncovered.len() <= need.cells
            && self.can_reach(groups, uncovered, need.ships);
        can_cover.then_some(usable)
    }

    /// Whether `usable` is large enough, counting the water that the touch rule demands.
    fn has_area(&self, usable: Bits<W>, need: Need) -> bool {
        let from_left = |set: Bits<W>| (set - self.last_col).raised(1);
        let from_above = |set: Bits<W>| (set - self.last_row).raised(self.geometry.size.cols());
        let wide = usable | from_left(usable);
        // Each cell here stands for the 2x2 block whose bottom right it is.
        let with_one_cell = wide | from_above(wide);
        match self.geometry.touch {
            Touch::Any => need.cells <= usable.len(),
            // Three ship cells in a block would be a bent ship, or two side by side.
            Touch::Corners => {
                let pairs = usable & from_left(usable);
                let with_two_cells = pairs | from_above(pairs) | (wide & from_above(wide));
                let has_room = |corners: Bits<W>, left_out: Bits<W>| {
                    let in_blocks =
                        (with_one_cell & corners).len() + (with_two_cells & corners).len();
                    need.cells <= in_blocks + (usable & left_out).len()
                };
                // A gap that one tiling straddles shows in another, shifted left or up by a cell.
                let corners = self.block_corners;
                has_room(corners, Bits::EMPTY)
                    && has_room(corners.lowered(1) - self.last_col, self.last_col)
                    && has_room(corners.lowered(self.geometry.size.cols()), self.last_row)
            }
            // No two ships share a block, even one that hangs over the edge of the board.
            Touch::None => {
                let over_the_edge = (wide & self.last_row).len()
                    + ((usable | from_above(usable)) & self.last_col).len()
                    + (usable & self.last_row & self.last_col).len();
                need.blocks <= (with_one_cell & self.block_corners).len()
                    && 2 * (need.cells + need.ships) <= with_one_cell.len() + over_the_edge
            }
        }
    }

    /// Whether `usable` might hold the groups' ships, cut into pieces as long as the last.
    ///
    /// A patch is a few cells that no two ships can both enter. If some patches between them meet
    /// every place for a piece, there is room for no more pieces than patches. They are chosen
    /// greedily, each at the far end of the first place not yet met.
    fn has_places(&mut self, usable: Bits<W>, groups: &[Group<W>]) -> bool {
        let length = groups[groups.len() - 1].length;
        let (gap, patches): (usize, &[Patch]) = match self.geometry.touch {
            Touch::Any => (0, &[[(0, 0), (0, 0)]]),
            // Patches of two cells prove too little to repay their cost.
            Touch::Corners => return true,
            Touch::None => (1, &[[(0, 1), (0, 1)], [(0, 1), (1, 0)]]),
        };
        let pieces = |group: &Group<W>| group.count * ((group.length + gap) / (length + gap));
        let mut unmet = self.geometry.within(length, usable);
        for _ in 0..groups.iter().map(pieces).sum() {
            self.steps += patches.len();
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
    fn can_reach(&mut self, groups: &[Group<W>], mut hits: Bits<W>, ships: usize) -> bool {
        for _ in 0..ships {
            let Some(hit) = hits.first() else { break };
            for group in groups.iter().filter(|group| group.count > 0) {
                self.steps += 1 + group.length / 4;
                let through = self.geometry.covering(group.length, self.geometry.cell(hit));
                hits -= self.geometry.covered(group.length, group.candidates & through);
            }
        }
        hits.is_empty()
    }
}
