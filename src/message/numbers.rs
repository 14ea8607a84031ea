//! Numbers as people read them.

use std::fmt;

use serde::Serialize;

use super::language::LanguageMessage;
use super::{Message, messages};
use crate::inference::{Layouts, Odds};
use crate::rules::Cell;

/// From here on a count has too many digits to read, and is rounded.
const LONG_COUNT: u128 = 10_u128.pow(18);
/// The thousands in the name of the largest number that people know: a quintillion.
const LARGEST_NAME: i32 = 6;

messages! {
    enum NumberMessage in number {
        Scaled { figure: Numeral, thousands: usize },
        /// `ending` is a small number that takes the same plural.
        Layouts { count: Numeral, ending: usize },
        LongLayouts { digits: usize },
        About { layouts: Message },
        Estimate { layouts: Message, percent: usize },
        AtLeast { layouts: Message },
    }
}

/// A number that is already rounded, and is written with the signs of the reader's language.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Numeral {
    /// As English writes it: `1,024`, `+0.5` or `<0.1%`.
    numeral: String,
}

impl Numeral {
    /// From the way that English writes it.
    pub fn new(english: impl Into<String>) -> Self {
        Self { numeral: english.into() }
    }

    /// With its thousands grouped.
    pub fn whole(number: u128) -> Self {
        Self::new(grouped(number))
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = self.numeral.chars().map(|sign| match sign {
            ',' => LanguageMessage::GroupSign.to_string(),
            '.' => LanguageMessage::DecimalSign.to_string(),
            '%' => LanguageMessage::PercentSign.to_string(),
            digit => digit.into(),
        });
        f.pad(&signs.collect::<String>())
    }
}

/// A chance as a percentage. It is never rounded to a certainty, and `~` marks an estimate.
pub fn chance(chance: f64, exact: bool) -> Numeral {
    Numeral::new(match (chance * 100.0, exact) {
        (0.0, true) => "0%".into(),
        (100.0, true) => "100%".into(),
        (..0.1, true) => "<0.1%".into(),
        (percent, true) if percent > 99.9 => ">99.9%".into(),
        (percent, true) => format!("{percent:.1}%"),
        (percent, false) => format!("~{:.0}%", percent.clamp(1.0, 99.0)),
    })
}

/// A cell's chance, if it could be worked out.
pub fn cell_chance(odds: &Odds, cell: Cell) -> Option<Numeral> {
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
        Layouts::Exact { total, .. } if total < LONG_COUNT => in_full(total),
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
    match scaled.find(|&(figure, _)| figure < 999.95) {
        _ if count < 1e6 => in_full(count.round() as u128),
        Some((figure, thousands)) => {
            NumberMessage::Scaled { figure: Numeral::new(format!("{figure:.1}")), thousands }
        }
        None => NumberMessage::LongLayouts { digits: count.log10() as usize + 1 },
    }
    .into()
}

fn in_full(count: u128) -> NumberMessage {
    // Past a hundred, plurals go by the last two digits.
    let ending = count.min(100 + count % 100) as usize;
    NumberMessage::Layouts { count: Numeral::whole(count), ending }
}

/// A standard error in hundredths, rounded up so that it never reads as none.
pub fn standard_error(fraction: f64) -> Numeral {
    Numeral::new(format!("{:.2}", (fraction * 10_000.0).ceil().max(1.0) / 100.0))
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
        let exact = [0.0, 0.0001, 0.2136, 0.9999, 1.0].map(|value| chance(value, true).numeral);
        assert_eq!(exact, ["0%", "<0.1%", "21.4%", ">99.9%", "100%"]);
        let estimated = [0.0, 0.2136, 1.0].map(|value| chance(value, false).numeral);
        assert_eq!(estimated, ["~1%", "~21%", "~99%"]);
    }

    #[test]
    #[cfg(feature = "cli")]
    fn each_language_has_its_own_signs_and_plurals() {
        let said = |tag: &str| {
            let counts = [1.0, 101.0, 12_002.0, 111.0, 2.5e9].map(|it| rounded(it).into());
            let all = Vec::from_iter(counts.into_iter().chain([chance(0.2136, true).into()]));
            let language: crate::message::Language = tag.parse().unwrap();
            language
                .speak(|| crate::message::Argument::List(all).to_string().replace('\u{a0}', "_"))
        };
        assert_eq!(
            ["en", "de", "ru"].map(said),
            [
                "1 layout, 101 layouts, 12,002 layouts, 111 layouts, 2.5 billion layouts and 21.4%",
                "1 Aufstellung, 101 Aufstellungen, 12.002 Aufstellungen, 111 Aufstellungen, \
                 2,5 Mrd. Aufstellungen und 21,4_%",
                "1 расстановка, 101 расстановка, 12_002 расстановки, 111 расстановок, \
                 2,5 млрд расстановок и 21,4%",
            ]
        );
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
