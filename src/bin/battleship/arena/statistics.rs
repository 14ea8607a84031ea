//! Summaries of whole numbers, which do not depend on the order in which they came.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, StudentsT};

/// How often each value occurred. A figure is `None` while there are too few values to give it.
#[derive(Debug, Clone, Default)]
pub struct Histogram(BTreeMap<i32, u64>);

impl Histogram {
    pub fn add(&mut self, value: i32) {
        *self.0.entry(value).or_default() += 1;
    }

    /// Each value that occurred and how often, lowest first.
    pub fn counts(&self) -> &BTreeMap<i32, u64> {
        &self.0
    }

    pub fn len(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn min(&self) -> Option<i32> {
        self.0.keys().next().copied()
    }

    pub fn max(&self) -> Option<i32> {
        self.0.keys().next_back().copied()
    }

    pub fn mean(&self) -> Option<f64> {
        (self.len() > 0).then(|| self.sum_of(|value| value) / self.len() as f64)
    }

    /// The middle value, or halfway between the middle two.
    pub fn median(&self) -> Option<f64> {
        let (lower, upper) = (self.len().checked_sub(1)? / 2, self.len() / 2);
        Some(f64::from(self.ranked(lower)? + self.ranked(upper)?) / 2.0)
    }

    /// The standard error of the mean.
    pub fn standard_error(&self) -> Option<f64> {
        let (mean, len) = (self.mean()?, self.len() as f64);
        let squares = self.sum_of(|value| (value - mean) * (value - mean));
        (self.len() > 1).then(|| (squares / (len - 1.0) / len).sqrt())
    }

    /// The 95% confidence interval of the mean.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (mean, margin) = (self.mean()?, self.standard_error()? * student_t(self.len() - 1)?);
        Some([mean - margin, mean + margin])
    }

    fn sum_of(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(&value, &count)| term(value.into()) * count as f64).sum()
    }

    /// The value that has `rank` others before it.
    fn ranked(&self, rank: u64) -> Option<i32> {
        let mut seen = 0;
        self.0.iter().find_map(|(&value, count)| {
            seen += count;
            (seen > rank).then_some(value)
        })
    }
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
        values.iter().for_each(|&value| histogram.add(value));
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
