//! Summaries of whole numbers.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, StudentsT};

/// How often each value occurred. A figure is `None` while there are too few values to give it.
///
/// The values of one series may depend on each other, so errors are taken over whole series.
#[derive(Debug, Clone, Default)]
pub struct Histogram {
    values: BTreeMap<i32, u64>,
    /// How many series have each total.
    totals: BTreeMap<Total, u64>,
    /// The number of the series that the last value was from, and its total so far.
    latest: Option<(u64, Total)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Total {
    sum: i64,
    len: u64,
}

impl Histogram {
    /// The values of one series must come together.
    pub fn add(&mut self, series: u64, value: i32) {
        *self.values.entry(value).or_default() += 1;
        let so_far = self.latest.filter(|&(latest, _)| latest == series).map(|(_, total)| total);
        if let Some(outdated) = so_far {
            self.totals.entry(outdated).and_modify(|series| *series -= 1);
        }
        let Total { sum, len } = so_far.unwrap_or_default();
        let total = Total { sum: sum + i64::from(value), len: len + 1 };
        *self.totals.entry(total).or_default() += 1;
        self.latest = Some((series, total));
    }

    /// Each value that occurred and how often, lowest first.
    pub fn counts(&self) -> &BTreeMap<i32, u64> {
        &self.values
    }

    pub fn len(&self) -> u64 {
        self.values.values().sum()
    }

    pub fn min(&self) -> Option<i32> {
        self.values.keys().next().copied()
    }

    pub fn max(&self) -> Option<i32> {
        self.values.keys().next_back().copied()
    }

    pub fn sum(&self) -> f64 {
        self.values.iter().map(|(&value, &count)| f64::from(value) * count as f64).sum()
    }

    pub fn mean(&self) -> Option<f64> {
        (self.len() > 0).then(|| self.sum() / self.len() as f64)
    }

    /// The middle value, or halfway between the middle two.
    pub fn median(&self) -> Option<f64> {
        let (lower, upper) = (self.len().checked_sub(1)? / 2, self.len() / 2);
        Some(f64::from(self.ranked(lower)? + self.ranked(upper)?) / 2.0)
    }

    /// The standard error of the mean. For series of one length, it is that of their means.
    pub fn standard_error(&self) -> Option<f64> {
        let (mean, series) = (self.mean()?, self.series() as f64);
        let square = |total: &Total| (total.sum as f64 - mean * total.len as f64).powi(2);
        let squares: f64 = self.totals.iter().map(|(it, &count)| square(it) * count as f64).sum();
        let length = self.len() as f64 / series;
        (series > 1.0).then(|| (squares / (series - 1.0) / series).sqrt() / length)
    }

    /// The 95% confidence interval of the mean.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (mean, margin) = (self.mean()?, self.standard_error()? * student_t(self.series() - 1)?);
        Some([mean - margin, mean + margin])
    }

    fn series(&self) -> u64 {
        self.totals.values().sum()
    }

    /// The value that has `rank` others before it.
    fn ranked(&self, rank: u64) -> Option<i32> {
        let mut seen = 0;
        self.values.iter().find_map(|(&value, count)| {
            seen += count;
            (seen > rank).then_some(value)
        })
    }
}

/// Wilson's 95% confidence interval for a share, which holds even for a few games or a clean sweep.
pub fn share_interval(wins: u64, games: u64) -> Option<[f64; 2]> {
    const Z: f64 = 1.959_964;
    let (won, lost, scale) = (wins as f64, (games - wins) as f64, games as f64 + Z * Z);
    let margin = Z * (won * lost / games as f64 + Z * Z / 4.0).sqrt();
    (games > 0).then(|| [-margin, margin].map(|it| (won + Z * Z / 2.0 + it) / scale))
}

/// The 97.5th percentile of Student's t.
fn student_t(degrees: u64) -> Option<f64> {
    // By here it is within 0.0001 of its limit, and far beyond it the library loses precision.
    let degrees = degrees.min(50_000);
    Some(StudentsT::new(0.0, 1.0, degrees as f64).ok()?.inverse_cdf(0.975))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: &[i32]) -> Histogram {
        let mut histogram = Histogram::default();
        (0..).zip(values).for_each(|(series, &value)| histogram.add(series, value));
        histogram
    }

    #[test]
    fn figures_match_a_worked_example() {
        let sample = of(&[9, 2, 4, 4, 4, 5, 5, 7]);
        assert_eq!((sample.min(), sample.median(), sample.max()), (Some(2), Some(4.5), Some(9)));
        assert_eq!(sample.mean(), Some(5.0));
        assert_eq!(sample.standard_error(), Some((4.0_f64 / 7.0).sqrt()));
        let [low, high] = sample.interval().unwrap();
        assert!((low - 3.2125).abs() < 1e-3 && (high - 6.7875).abs() < 1e-3, "{low} {high}");
    }

    #[test]
    fn errors_are_those_of_the_means_of_the_series() {
        let mut sample = Histogram::default();
        for (series, value) in [(1, 1), (1, 3), (2, 9), (2, 1), (3, 2), (3, 2)] {
            sample.add(series, value);
        }
        let means = of(&[2, 5, 2]);
        assert_eq!(sample.standard_error(), means.standard_error());
        assert_eq!(sample.interval(), means.interval());
    }

    #[test]
    fn a_shares_interval_matches_worked_examples() {
        for (wins, games, expected) in [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611])] {
            let found = share_interval(wins, games).unwrap();
            assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{found:?}");
        }
        assert_eq!(share_interval(0, 0), None);
    }

    #[test]
    fn too_few_values_give_no_figure() {
        assert_eq!((of(&[]).mean(), of(&[]).median()), (None, None));
        assert_eq!((of(&[3]).median(), of(&[3]).interval()), (Some(3.0), None));
    }

    #[test]
    fn the_percentile_matches_the_tables_for_runs_of_any_length() {
        let short = [(1, 12.706), (4, 2.776), (30, 2.042), (1000, 1.962)];
        let long = (4..=10).map(|power| (10_u64.pow(power), 1.960));
        for (degrees, tabled) in short.into_iter().chain(long) {
            let percentile = student_t(degrees).unwrap();
            assert!((percentile - tabled).abs() < 1e-3, "{degrees}: {percentile}");
        }
    }
}
