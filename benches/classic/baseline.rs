//! The baseline: nested loops over three ships, and popcounts for the last two.
//!
//! Each ship's candidates are a 256-bit set, and a table gives the set that each placement leaves
//! for each other ship. The loops take the three ships with the fewest candidates. A hit that they
//! leave uncovered narrows the last two.

use evil_battleship::internal::{Evidence, Grid};
use evil_battleship::{Cell, Direction, Span};
use multiversion::multiversion;

type Set = [u64; 4];

/// One ship's candidates.
struct Ship {
    spans: Vec<Span>,
    cells: Vec<u128>,
    /// For each cell, the candidates that cover it.
    covering: Vec<Set>,
}

fn bit(cell: Cell) -> u128 {
    1 << (cell.row() * 10 + cell.col())
}

fn set_of(cells: &[u128], keep: impl Fn(u128) -> bool) -> Set {
    let mut set = [0; 4];
    for (index, &mask) in cells.iter().enumerate() {
        set[index / 64] |= u64::from(keep(mask)) << (index % 64);
    }
    set
}

#[inline(always)]
fn both(a: Set, b: Set) -> Set {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
fn for_each(set: Set, mut visit: impl FnMut(usize)) {
    for (word, mut bits) in set.into_iter().enumerate() {
        while bits != 0 {
            visit(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

impl Ship {
    fn new(length: usize, evidence: &Evidence, hits: u128) -> Self {
        let size = evidence.rules().size();
        let misses = evidence.fired().iter().map(bit).sum::<u128>() & !hits;
        let (spans, cells): (Vec<Span>, Vec<u128>) = (size.cells())
            .flat_map(|cell| [Direction::East, Direction::South].map(|way| (cell, way)))
            .filter_map(|(cell, way)| Span::new(cell, way, length))
            .filter(|span| size.contains(span.end()))
            .map(|span| (span, span.cells().map(bit).sum::<u128>()))
            .filter(|&(_, cells)| cells & misses == 0 && cells & !hits != 0)
            .unzip();
        let covering = (0..100).map(|cell| set_of(&cells, |mask| mask >> cell & 1 == 1)).collect();
        Self { spans, cells, covering }
    }

    /// The candidates that cover all of `cells`.
    #[inline(always)]
    fn covering_all(&self, mut candidates: Set, mut cells: u128) -> Set {
        while cells != 0 {
            candidates = both(candidates, self.covering[cells.trailing_zeros() as usize]);
            cells &= cells - 1;
        }
        candidates
    }
}

/// The layouts on each cell, for `classic` positions in which nothing has sunk.
pub fn covering(evidence: &Evidence) -> Grid<u128> {
    let hits = evidence.struck().iter().map(bit).sum();
    let ships = [5, 4, 3, 3, 2].map(|length| Ship::new(length, evidence, hits));
    let clear_of = |placed: &Ship, other: &Ship| -> Vec<Set> {
        placed.cells.iter().map(|&taken| set_of(&other.cells, |mask| mask & taken == 0)).collect()
    };
    let clear =
        ships.each_ref().map(|placed| ships.each_ref().map(|other| clear_of(placed, other)));
    let mut covering = Grid::filled(evidence.rules().size(), 0);
    for (ship, counts) in ships.iter().zip(count(&ships, &clear, hits)) {
        for (span, layouts) in ship.spans.iter().zip(counts) {
            span.cells().for_each(|cell| covering[cell] += u128::from(layouts));
        }
    }
    covering
}

/// Given at least the CPU features of the counter that it is measured against.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vpopcntdq+popcnt+bmi1+bmi2",
    "x86_64+avx2+popcnt+bmi1+bmi2"
))]
fn count(ships: &[Ship; 5], clear: &[[Vec<Set>; 5]; 5], hits: u128) -> [[u64; 256]; 5] {
    let mut counts = [[0; 256]; 5];
    for a in 0..ships[0].cells.len() {
        for_each(
            clear[0][1][a],
            #[inline(always)]
            |b| {
                let left = [2, 3, 4].map(|ship| both(clear[0][ship][a], clear[1][ship][b]));
                let open = hits & !ships[0].cells[a] & !ships[1].cells[b];
                for_each(
                    left[0],
                    #[inline(always)]
                    |c| {
                        let last = [both(left[1], clear[2][3][c]), both(left[2], clear[2][4][c])];
                        let open = open & !ships[2].cells[c];
                        let mut layouts = 0;
                        for (own, other) in [(3, 4), (4, 3)] {
                            layouts = 0;
                            for_each(
                                last[own - 3],
                                #[inline(always)]
                                |d| {
                                    let partners = both(last[other - 3], clear[own][other][d]);
                                    let partners = ships[other]
                                        .covering_all(partners, open & !ships[own].cells[d]);
                                    let ways: u32 =
                                        partners.iter().map(|word| word.count_ones()).sum();
                                    counts[own][d] += u64::from(ways);
                                    layouts += u64::from(ways);
                                },
                            );
                        }
                        counts[0][a] += layouts;
                        counts[1][b] += layouts;
                        counts[2][c] += layouts;
                    },
                );
            },
        );
    }
    counts
}
