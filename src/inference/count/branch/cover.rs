//! Sums over the cells and edges that ships cover.
//!
//! Two rectangles overlap exactly when `cells - edges + blocks` is 1 for what they share, and
//! otherwise it is 0; an edge joins two neighbouring cells, and a block is 2x2. Only a grown ship
//! has blocks. So the weight of all the placements that overlap a ship is a signed sum over its own
//! elements, which running sums along the rows and columns give in one subtraction.

use super::corners::Corners;
use super::frame::{Frame, Run};
use super::lanes::Lanes;
use super::member::{Member, Start};
use super::shape::Shape;

/// A weight for each placement of one ship.
pub struct Weights<L> {
    frame: Frame,
    plane: Vec<[L; 2]>,
    reach: [usize; 2],
    pub total: L,
}

impl<L: Lanes> Weights<L> {
    pub fn new(frame: Frame) -> Self {
        Self { frame, plane: frame.plane([L::ZERO; 2]), reach: [0; 2], total: L::ZERO }
    }

    #[inline(always)]
    pub fn assign(&mut self, member: &Member<L>, weight_of: impl Fn(&Start) -> L) {
        let (plane, mut total) = (self.plane.as_flattened_mut(), L::ZERO);
        plane.fill(L::ZERO);
        for start in &member.starts {
            let weight = weight_of(start);
            plane[start.run.first] = weight;
            total = total + weight;
        }
        (self.reach, self.total) = (self.frame.reach(member.length), total);
    }

    #[inline(always)]
    pub fn of(&self, run: Run) -> L {
        self.plane.as_flattened()[run.first]
    }

    /// The weight of the grown ships that have each of their corners on a cell.
    #[inline(always)]
    pub fn corners(&self, at: usize) -> Corners<L> {
        let ([east, south], cols) = (self.reach, self.frame.cols);
        let mut corners = Corners::ZERO;
        let from_start = [[0, 0], [east, 1], [cols, south], [east + cols, south + 1]];
        for (corner, from_start) in corners.0.iter_mut().zip(from_start) {
            for way in 0..2 {
                if let Some(first) = self.plane.get(at.wrapping_sub(from_start[way])) {
                    *corner = *corner + first[way];
                }
            }
        }
        corners
    }
}

/// A value for a cell, for its edges to the east and south, and for the block that it starts.
#[derive(Clone, Copy)]
pub struct Elements<L> {
    pub cell: L,
    edge: [L; 2],
    block: L,
}

impl<L: Lanes> Elements<L> {
    pub const ZERO: Self = Self { cell: L::ZERO, edge: [L::ZERO; 2], block: L::ZERO };

    #[inline(always)]
    pub fn minus_product(mut self, one: &Self, other: &Self) -> Self {
        self.cell = self.cell - one.cell * other.cell;
        for way in 0..2 {
            self.edge[way] = self.edge[way] - one.edge[way] * other.edge[way];
        }
        self.block = self.block - one.block * other.block;
        self
    }

    /// Leaves the block alone where there are none, which saves a quarter of the writes.
    #[inline(always)]
    pub fn set<S: Shape>(&mut self, value: Self) {
        (self.cell, self.edge) = (value.cell, value.edge);
        if S::GROWN {
            self.block = value.block;
        }
    }
}

/// The running signed sums of a field of [`Elements`], along each line that a ship can lie on.
pub struct Sums<L> {
    frame: Frame,
    plane: Vec<[Running<L>; 2]>,
    columns: Vec<Carry<L>>,
}

/// The sum along a line up to a cell, without it and with it.
#[derive(Clone, Copy)]
struct Running<L> {
    before: L,
    through: L,
}

impl<L: Lanes> Sums<L> {
    pub fn new(frame: Frame) -> Self {
        let plane = frame.plane([Running { before: L::ZERO, through: L::ZERO }; 2]);
        Self { frame, plane, columns: vec![Carry::ZERO; frame.cols] }
    }

    /// The signed sum of the field over the elements of a placement.
    #[inline(always)]
    pub fn over(&self, run: Run) -> L {
        let plane = self.plane.as_flattened();
        plane[run.last].through - plane[run.first].before
    }

    /// Sums what `field` makes of each cell, given the weight of the `ships` on its elements. A
    /// rounded ship's sum also takes in a value for each of its corners.
    #[inline(always)]
    pub fn tabulate<S: Shape, const SHIPS: usize>(
        &mut self,
        ships: [&Weights<L>; SHIPS],
        mut field: impl FnMut(usize, Elements<L>) -> (Elements<L>, Corners<L>),
    ) {
        let Frame { rows, cols, .. } = self.frame;
        let ships = ships.map(|ship| (&ship.plane[..], ship.reach));
        let plane = &mut self.plane[..];
        // In WebAssembly `fill` would make a call to copy each one.
        for column in &mut self.columns {
            *column = Carry::ZERO;
        }
        for row in 0..rows {
            let mut west = Carry::ZERO;
            for (at, north) in (row * cols..).zip(&mut self.columns) {
                let (mut starting, mut ending) = ([L::ZERO; 2], [L::ZERO; 2]);
                for (weights, reach) in ships {
                    for way in 0..2 {
                        starting[way] = starting[way] + weights[at][way];
                        // Looking back past the start of a row finds no ship: it would not fit.
                        if let Some(first) = weights.get(at.wrapping_sub(reach[way])) {
                            ending[way] = ending[way] + first[way];
                        }
                    }
                }
                let covered = spread::<L, S>([&mut west, north], starting, ending);
                let sums = accumulate::<L, S>([&mut west, north], field(at, covered));
                // A grown ship's sums are known only on its second line, and belong to its first.
                for way in 0..2 {
                    let first_line = if S::GROWN { at.wrapping_sub([cols, 1][way]) } else { at };
                    if let Some(entry) = plane.get_mut(first_line) {
                        entry[way] = sums[way];
                    }
                }
            }
        }
    }
}

/// What a cell hands on to the next in one direction.
#[derive(Clone, Copy)]
struct Carry<L> {
    /// The weight of the ships that go on into the next cell.
    ships: L,
    /// The field's sum so far.
    sum: L,
    /// The weight of the grown ships that lie across the direction, and so cover the next cell too.
    ships_across: Strip<L>,
    /// The field's part in such a ship's sum.
    field_across: Strip<L>,
    /// The field's values for such a ship's corners, if it starts here and if it ends here.
    corners_across: [L; 2],
}

/// A value for a cell of a line, and for the edge that goes on from it.
#[derive(Clone, Copy)]
struct Strip<L> {
    cell: L,
    edge: L,
}

impl<L: Lanes> Carry<L> {
    const ZERO: Self = {
        let strip = Strip { cell: L::ZERO, edge: L::ZERO };
        Self {
            ships: L::ZERO,
            sum: L::ZERO,
            ships_across: strip,
            field_across: strip,
            corners_across: [L::ZERO; 2],
        }
    };
}

/// The weight on each element of a cell, given that of the ships that start and end on it.
#[inline(always)]
fn spread<L: Lanes, S: Shape>(
    carries: [&mut Carry<L>; 2],
    starting: [L; 2],
    ending: [L; 2],
) -> Elements<L> {
    let here = [carries[0].ships + starting[0], carries[1].ships + starting[1]];
    let onward = [here[0] - ending[0], here[1] - ending[1]];
    let mut covered = Elements { cell: here[0] + here[1], edge: onward, block: L::ZERO };
    for way in 0..2 {
        let across = 1 - way;
        carries[way].ships = onward[way];
        if S::GROWN {
            // A grown ship also covers the line beside its own, and the rungs between the two.
            let own = Strip { cell: here[way], edge: onward[way] };
            let beside = std::mem::replace(&mut carries[across].ships_across, own);
            covered.cell = covered.cell + beside.cell;
            covered.edge[way] = covered.edge[way] + beside.edge + here[across];
            covered.block = covered.block + onward[way];
        }
    }
    covered
}

/// Adds a cell's field to the sums of its row and its column.
#[inline(always)]
fn accumulate<L: Lanes, S: Shape>(
    carries: [&mut Carry<L>; 2],
    (field, corners): (Elements<L>, Corners<L>),
) -> [Running<L>; 2] {
    let mut sums = [Running { before: L::ZERO, through: L::ZERO }; 2];
    for way in 0..2 {
        let across = 1 - way;
        let (mut cell, mut edge) = (field.cell, field.edge[way]);
        if S::GROWN {
            let own = Strip { cell: cell - field.edge[across], edge: edge - field.block };
            let beside = std::mem::replace(&mut carries[across].field_across, own);
            (cell, edge) = (cell + beside.cell, edge + beside.edge);
        }
        let before = carries[way].sum;
        sums[way] = Running { before, through: before + cell };
        carries[way].sum = sums[way].through - edge;
        if S::ROUNDED {
            let [as_first_line, own] = corners.ends(way);
            let beside = std::mem::replace(&mut carries[across].corners_across, as_first_line);
            sums[way].before = sums[way].before - beside[0] - own[0];
            sums[way].through = sums[way].through + beside[1] + own[1];
        }
    }
    sums
}
