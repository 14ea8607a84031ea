//! Numbers as people read them.

use crate::analysis::ReviewStep;
use crate::inference::Layouts;
pub use crate::message::numbers::{cell_chance, cell_figure, chance, grouped, standard_error};
use crate::rules::Cell;

/// The same before a shot of a review. A forced hit is proven even where the odds are not.
pub fn step_chance(step: &ReviewStep, cell: Cell) -> Option<String> {
    let is_proven = step.forced && cell == step.shot.cell && step.chance == 1.0;
    if is_proven { Some(chance(1.0, true)) } else { cell_chance(&step.odds, cell) }
}

/// How many layouts there are.
pub fn layout_count(layouts: &Layouts) -> String {
    crate::message::numbers::layout_count(layouts).to_string()
}

/// An estimated count: a whole number while that is short, and then `6.42e16`.
pub fn roughly(count: f64) -> String {
    if count < 1e6 { grouped(count.round() as u128) } else { format!("{count:.2e}") }
}

/// `1 shot`, `2 shots`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
