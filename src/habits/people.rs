//! Where people put their ships.
//!
//! The weights in `people.txt` are fitted by `examples/fit_people.rs` to the per-cell totals of
//! 56,837 `classic` fleets in cliambrown/battleship-data (MIT licence, (c) 2021 cliambrown).

use std::sync::LazyLock;

use crate::inference::Prior;
use crate::rules::{Cell, Rules, Size, Span};

const SIDE: usize = 10;
/// The longest ship in the data. A longer one is drawn to the edge no more than that.
const LONGEST: usize = 5;

/// The logarithm of each cell's weight on the 10x10 board, in thousandths.
static LEANINGS: LazyLock<Vec<i32>> = LazyLock::new(|| {
    let rows = include_str!("people.txt").lines().filter(|line| !line.starts_with('#'));
    rows.flat_map(str::split_whitespace).filter_map(|number| number.parse().ok()).collect()
});

pub fn prior(rules: &Rules) -> Prior {
    Prior::favouring(rules, |span| favour(rules.size(), span))
}

/// The product of the weights of the span's cells. On another board, a cell takes the weight of
/// the one that lies as far from the nearest edges.
pub fn favour(size: Size, span: Span) -> f64 {
    let carried = |at: usize, side: usize| match side - 1 - at {
        from_end if from_end < at => SIDE - 1 - from_end.min(SIDE / 2 - 1),
        _ => at.min(SIDE / 2 - 1),
    };
    let leaning = |cell: Cell| {
        LEANINGS[carried(cell.row(), size.rows()) * SIDE + carried(cell.col(), size.cols())]
    };
    let thousandths = f64::from(span.cells().map(leaning).sum::<i32>());
    libm::exp(thousandths / 1000.0 * (LONGEST as f64 / span.length() as f64).min(1.0))
}
