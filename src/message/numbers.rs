//! Numbers as people read them.

use super::{Argument, Message, messages};
use crate::inference::{Layouts, Odds};
use crate::rules::Cell;

/// From here on a count has too many digits to read, and is rounded.
const LONG_COUNT: u128 = 10_u128.pow(18);
/// The thousands in the name of the largest number that people know: a quintillion.
const LARGEST_NAME: i32 = 6;

messages! {
    enum NumberMessage in number {
        Scaled { figure: String, thousands: usize },
        Layouts { count: Argument, is_one: bool },
        LongLayouts { digits: usize },
        About { layouts: Message },
        Estimate { layouts: Message, percent: usize },
        AtLeast { layouts: Message },
    }
}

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
pub fn layout_count(layouts: &Layouts) -> Message {
    match *layouts {
        Layouts::Exact { total, .. } if total < LONG_COUNT => {
            NumberMessage::Layouts { count: grouped(total).into(), is_one: total == 1 }
        }
        Layouts::Exact { total, .. } => NumberMessage::About { layouts: rounded(total as f64) },
        Layouts::Estimate { total, relative_error, .. } => {
            let percent = (100.0 * relative_error).ceil() as usize;
            NumberMessage::Estimate { layouts: rounded(total), percent }
        }
        Layouts::AtLeast { total } => NumberMessage::AtLeast { layouts: rounded(total) },
    }
    .into()
}

/// `12,004 layouts` or `64.2 quadrillion layouts`, as far as such words are familiar.
fn rounded(count: f64) -> Message {
    let mut scaled = (2..=LARGEST_NAME).map(|power| (count / 1e3_f64.powi(power), power as usize));
    let number = match scaled.find(|&(figure, _)| figure < 999.95) {
        _ if count < 1e6 => grouped(count.round() as u128).into(),
        Some((figure, thousands)) => {
            NumberMessage::Scaled { figure: format!("{figure:.1}"), thousands }.into()
        }
        None => return NumberMessage::LongLayouts { digits: count.log10() as usize + 1 }.into(),
    };
    NumberMessage::Layouts { count: number, is_one: count.round() == 1.0 }.into()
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
    fn no_count_has_an_exponent() {
        let at_least = |total| layout_count(&Layouts::AtLeast { total }).to_string();
        assert_eq!(
            [1.0, 12_003.6, 999.96e6, 3.987e19, 3e30].map(at_least),
            [
                "at least 1 layout",
                "at least 12,004 layouts",
                "at least 1.0 billion layouts",
                "at least 39.9 quintillion layouts",
                "at least a 31-digit number of layouts"
            ]
        );
    }
}
