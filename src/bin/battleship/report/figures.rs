//! Numbers as people read them.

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

/// A standard error in hundredths, rounded up so that it never reads as none.
pub fn error(fraction: f64) -> String {
    format!("{:.2}", (fraction * 10_000.0).ceil().max(1.0) / 100.0)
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
}
