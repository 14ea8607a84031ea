//! Numbers as people read them.

use crate::analysis::ReviewStep;
use crate::inference::{Layouts, Odds};
use crate::rules::Cell;

/// A chance as a percentage. It is never rounded to a certainty, and `~` marks an estimate.
pub fn chance(chance: f64, exact: bool) -> String {
    match (chance * 100.0, exact) {
        (0.0, true) => "0%".into(),
        (100.0, true) => "100%".into(),
        (..0.1, true) => "<0.1%".into(),
        (percent, true) if percent > 99.9 => ">99.9%".into(),
        (percent, true) => format!("{percent:.1}%"),
        (percent, false) => format!("~{:.0}%", percent.clamp(1.0, 99.0)),
    }
}

/// A cell's chance, if it could be worked out.
pub fn cell_chance(odds: &Odds, cell: Cell) -> Option<String> {
    odds.is_known().then(|| chance(odds.probability[cell], odds.is_exact()))
}

/// The same before a shot of a review. A forced hit is proven even where the odds are not.
pub fn step_chance(step: &ReviewStep, cell: Cell) -> Option<String> {
    let is_proven = step.forced && cell == step.shot.cell && step.chance == 1.0;
    if is_proven { Some(chance(1.0, true)) } else { cell_chance(&step.odds, cell) }
}

/// A chance in the two characters of a heat map: a percentage, or `!!` and `.` for a counted
/// certainty of a ship and of water.
pub fn cell_figure(chance: f64, exact: bool) -> String {
    match chance * 100.0 {
        0.0 if exact => ".".into(),
        100.0 if exact => "!!".into(),
        ..1.0 => "<1".into(),
        percent => format!("{:.0}", percent.min(99.0)),
    }
}

/// How many layouts there are. An estimate and a bound each say what they are.
pub fn layout_count(layouts: &Layouts) -> String {
    let noun = |count: f64| if count.round() == 1.0 { "layout" } else { "layouts" };
    match *layouts {
        Layouts::Exact { total, .. } if total < 10_u128.pow(18) => {
            format!("{} {}", grouped(total), noun(total as f64))
        }
        Layouts::Exact { total, .. } => format!("{total:.3e} layouts"),
        Layouts::Estimate { total, relative_error, .. } => {
            let error = (100.0 * relative_error).ceil();
            format!("about {} {} (estimate, ±{error:.0}%)", in_words(total), noun(total))
        }
        Layouts::AtLeast { total } => format!("at least {} {}", roughly(total), noun(total)),
    }
}

/// A standard error in hundredths, rounded up so that it never reads as none.
pub fn standard_error(fraction: f64) -> String {
    format!("{:.2}", (fraction * 10_000.0).ceil().max(1.0) / 100.0)
}

/// `30,093,975,536`.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// An estimated count: a whole number while that is short, and then `6.42e16`.
pub fn roughly(count: f64) -> String {
    if count < 1e6 { grouped(count.round() as u128) } else { format!("{count:.2e}") }
}

/// The same for players: `64.2 quadrillion`, as far as such words are familiar.
fn in_words(count: f64) -> String {
    const WORDS: [&str; 5] = ["million", "billion", "trillion", "quadrillion", "quintillion"];
    let mut scaled = WORDS.iter().zip(2..).map(|(word, power)| (word, count / 1e3_f64.powi(power)));
    match scaled.find(|&(_, figure)| figure < 999.95) {
        Some((word, figure)) if count >= 1e6 => format!("{figure:.1} {word}"),
        _ => roughly(count),
    }
}

/// `1 shot`, `2 shots`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_counted_certainty_reads_as_one() {
        let exact = [0.0, 0.0001, 0.2136, 0.9999, 1.0].map(|value| chance(value, true));
        assert_eq!(exact, ["0%", "<0.1%", "21.4%", ">99.9%", "100%"]);
        assert_eq!([0.0, 0.2136, 1.0].map(|value| chance(value, false)), ["~1%", "~21%", "~99%"]);
    }

    #[test]
    fn only_a_large_estimate_has_an_exponent() {
        assert_eq!([1.0, 12_003.6, 6.4249e16].map(roughly), ["1", "12,004", "6.42e16"]);
        assert_eq!(
            [12_003.6, 999.96e6, 6.4249e16, 3e30].map(in_words),
            ["12,004", "1.0 billion", "64.2 quadrillion", "3.00e30"]
        );
    }
}
