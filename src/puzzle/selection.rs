//! Chooses each day's board: the first one drawn that is new, is as long as its weekday asks, and
//! defeats every simple plan.

use rustc_hash::FxHashSet;

use super::week::{Weekday, drawn};
use crate::position::Position;
use crate::rules::{Cell, Rules, Symmetry};
use crate::solver::{Coverage, Entry, Mask, Prover, Table, indices, table_to_corner};

/// The `draw` and the `par` of each daily puzzle in turn, from the first.
pub fn select() -> impl Iterator<Item = (u32, usize)> {
    let mut seen = FxHashSet::default();
    (1..).map_while(move |number| {
        (0..).find_map(|draw| {
            let rules = drawn(number, draw)?;
            let par = worthy_par(number, rules)?;
            seen.insert(likeness(&rules)).then_some((draw, par))
        })
    })
}

/// The same for boards that are flips or turns of each other.
pub(super) fn likeness(rules: &Rules) -> (Rules, Option<Vec<Cell>>) {
    let image = |symmetry: Symmetry| {
        let mut islands: Vec<Cell> = rules.islands().iter().map(|at| symmetry.cell(at)).collect();
        islands.sort_unstable();
        islands
    };
    (rules.without_islands(), Symmetry::all(rules.size()).map(image).min())
}

fn worthy_par(number: u32, rules: Rules) -> Option<usize> {
    let table = table_to_corner(&Position::empty(rules)).ok()?;
    let line = Prover::new(&table, 0, u64::MAX).shortest().ok()??;
    let misses = line.misses.count_ones() as usize;
    let is_worthy = Weekday::of(number).misses.contains(&misses) && !is_simple(&table, misses);
    is_worthy.then(|| rules.fleet().area() + misses)
}

/// Whether a plan that takes no thought can corner the fleet in so many misses.
pub(super) fn is_simple(table: &Table, misses: usize) -> bool {
    let colour = |parity| table.mask_of(|cell| (cell.row() + cell.col()) % 2 == parity);
    let checkerboards = [0, 1].map(colour).into_iter();
    let mut plans = std::iter::once(Plan::Likeliest(Mask::MAX))
        .chain(checkerboards.flat_map(|cells| [Plan::Likeliest(cells), Plan::InOrder(cells)]));
    plans.any(|plan| plan.corners(table.entries(), 0, misses, &mut FxHashSet::default()))
}

/// A way to choose among the cells in doubt. When its own cells run out, it takes the likeliest.
#[derive(Clone, Copy)]
enum Plan {
    /// The likeliest of these cells.
    Likeliest(Mask),
    /// The first of these cells, row by row.
    InOrder(Mask),
}

impl Plan {
    /// Whether, after the misses on `water`, it needs at most `limit` more if every tie falls its way.
    fn corners(
        self,
        left: &[Entry],
        water: Mask,
        limit: usize,
        tried: &mut FxHashSet<Mask>,
    ) -> bool {
        let certain = left.iter().fold(Mask::MAX, |common, layout| common & layout.cells);
        let coverage = Coverage::of(left, certain);
        if coverage.live == 0 || limit == 0 {
            return coverage.live == 0;
        }
        indices(self.choices(&coverage)).map(|index| 1 << index).any(|miss: Mask| {
            tried.insert(water | miss) && {
                let mut left = left.to_vec();
                left.retain(|layout| layout.cells & miss == 0);
                self.corners(&left, water | miss, limit - 1, tried)
            }
        })
    }

    fn choices(self, coverage: &Coverage) -> Mask {
        let (Self::Likeliest(own) | Self::InOrder(own)) = self;
        match (self, own & coverage.live) {
            (_, 0) => coverage.likeliest(coverage.live).1,
            (Self::Likeliest(_), cells) => coverage.likeliest(cells).1,
            (Self::InOrder(_), cells) => 1 << cells.trailing_zeros(),
        }
    }
}
