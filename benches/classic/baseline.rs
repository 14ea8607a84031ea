//! The baseline: nested loops over three ships, and popcounts for the last two.
//!
//! The last two have `|A| |B|` placements less those that overlap, which is one popcount for each
//! offset at which they can. One pass counts the placements of the 5, the 4 and a 3 (the other 3
//! is its twin), and a second those of the 2.

use evil_battleship::frontend::Grid;
use evil_battleship::{Cell, Position};
use multiversion::multiversion;

/// The index steps east and south on a 10x10 board.
const STEPS: [usize; 2] = [1, 10];

/// A ship's candidates, as the cells that they start on, east and south.
type Starts = [u128; 2];

/// One placement, and the starts that it blocks for a ship of each length.
struct Placement {
    cells: u128,
    blocks: [Starts; 6],
}

struct Setup {
    hits: u128,
    /// By length.
    candidates: [Starts; 6],
    /// By length, then direction, then start.
    placements: [[Vec<Placement>; 2]; 6],
}

fn bit(cell: Cell) -> u128 {
    1 << (cell.row() * 10 + cell.col())
}

/// The starts of the ships that would cover any of `cells`.
fn reaching(length: usize, cells: u128) -> Starts {
    STEPS.map(|step| (0..length).fold(0, |starts, back| starts | cells >> (back * step)))
}

#[inline(always)]
fn without(starts: Starts, blocked: Starts) -> Starts {
    [starts[0] & !blocked[0], starts[1] & !blocked[1]]
}

#[inline(always)]
fn total(starts: Starts) -> u32 {
    starts[0].count_ones() + starts[1].count_ones()
}

impl Setup {
    fn new(position: &Position) -> Self {
        let hits: u128 = position.struck().iter().map(bit).sum();
        let misses = position.fired().iter().map(bit).sum::<u128>() & !hits;
        let placements: [[Vec<Placement>; 2]; 6] = std::array::from_fn(|length| {
            STEPS.map(|step| {
                let at = |start: usize| {
                    let cells = (0..length).map(|on| 1 << (on * step)).sum::<u128>() << start;
                    Placement { cells, blocks: std::array::from_fn(|other| reaching(other, cells)) }
                };
                (0..100).map(at).collect()
            })
        });
        let candidates = std::array::from_fn(|length| {
            [0, 1].map(|way| {
                let fits = |&start: &usize| {
                    let cells = placements[length][way][start].cells;
                    start / STEPS[way] % 10 + length <= 10
                        && cells & misses == 0
                        && cells & !hits != 0
                };
                (0..100).filter(fits).map(|start| 1 << start).sum()
            })
        });
        Self { hits, candidates, placements }
    }

    #[inline(always)]
    fn for_each(&self, length: usize, starts: Starts, mut visit: impl FnMut(usize, &Placement)) {
        for (way, mut starts) in starts.into_iter().enumerate() {
            while starts != 0 {
                let start = starts.trailing_zeros() as usize;
                visit(way * 100 + start, &self.placements[length][way][start]);
                starts &= starts - 1;
            }
        }
    }

    /// The ways to place two ships so that they cover the `open` hits.
    #[inline(always)]
    fn pairs<const A: usize, const B: usize>(&self, a: Starts, b: Starts, open: u128) -> u32 {
        if open != 0 {
            return self.covering_first(A, a, B, b, open) + self.covering_first(B, b, A, a, open);
        }
        let mut overlaps = 0;
        for (way, across) in [(0, 1), (1, 0)] {
            for on_a in 0..A {
                let reached = a[way] << (on_a * STEPS[way]);
                overlaps += (reached & b[way]).count_ones();
                for on_b in 0..B {
                    overlaps += (reached & b[across] << (on_b * STEPS[across])).count_ones();
                }
            }
            for on_b in 1..B {
                overlaps += (a[way] & b[way] << (on_b * STEPS[way])).count_ones();
            }
        }
        total(a) * total(b) - overlaps
    }

    /// The pairs in which the first ship covers the first of the `open` hits.
    #[inline(always)]
    fn covering_first(&self, a: usize, of_a: Starts, b: usize, of_b: Starts, open: u128) -> u32 {
        let through = |length: usize, starts: Starts, cells: u128| {
            let hit = self.placements[1][0][cells.trailing_zeros() as usize].blocks[length];
            [starts[0] & hit[0], starts[1] & hit[1]]
        };
        let mut ways = 0;
        self.for_each(
            a,
            through(a, of_a, open),
            #[inline(always)]
            |_, first| {
                let (mut partners, mut open) =
                    (without(of_b, first.blocks[b]), open & !first.cells);
                while open != 0 {
                    partners = through(b, partners, open);
                    open &= open - 1;
                }
                ways += total(partners);
            },
        );
        ways
    }
}

/// The layouts on each placement of the 5, the 4 and the `THIRD`, with a 3 and `LAST` to follow.
/// It is given at least the CPU features of the counter that it is measured against.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vpopcntdq+popcnt+bmi1+bmi2",
    "x86_64+avx2+popcnt+bmi1+bmi2"
))]
fn pass<const THIRD: usize, const LAST: usize>(setup: &Setup) -> [[u64; 200]; 3] {
    let mut counts = [[0; 200]; 3];
    let all = setup.candidates;
    setup.for_each(
        5,
        all[5],
        #[inline(always)]
        |i, first| {
            setup.for_each(
                4,
                without(all[4], first.blocks[4]),
                #[inline(always)]
                |j, second| {
                    let left = |length| {
                        without(without(all[length], first.blocks[length]), second.blocks[length])
                    };
                    let (threes, lasts) = (left(3), left(LAST));
                    setup.for_each(
                        THIRD,
                        left(THIRD),
                        #[inline(always)]
                        |k, third| {
                            let layouts = setup.pairs::<3, LAST>(
                                without(threes, third.blocks[3]),
                                without(lasts, third.blocks[LAST]),
                                setup.hits & !(first.cells | second.cells | third.cells),
                            );
                            for (counts, placement) in counts.iter_mut().zip([i, j, k]) {
                                counts[placement] += u64::from(layouts);
                            }
                        },
                    );
                },
            );
        },
    );
    counts
}

/// The layouts on each cell, for `classic` positions in which nothing has sunk.
pub fn covering(position: &Position) -> Grid<u128> {
    let setup = Setup::new(position);
    let [five, four, three] = pass::<3, 2>(&setup);
    let [_, _, two] = pass::<2, 3>(&setup);
    Grid::from_fn(position.rules().size(), |cell| {
        let mut layouts = 0;
        for (length, counts) in [(5, &five), (4, &four), (3, &three), (3, &three), (2, &two)] {
            setup.for_each(length, setup.candidates[length], |index, placement| {
                layouts += if placement.cells & bit(cell) != 0 { counts[index].into() } else { 0 };
            });
        }
        layouts
    })
}
