//! The `classic` heat map on one thread, against a baseline in the same run.
//!
//! Run with `cargo bench --bench classic`.

mod baseline;

use std::hint::black_box;
use std::time::{Duration, Instant};

use evil_battleship::frontend::{Budget, Layouts, odds};
use evil_battleship::{Position, Rules};

/// Early positions without symmetry.
const POSITIONS: &[&str] = &[
    "B4 miss",
    "B4 hit",
    "D5 hit",
    "E5 miss; D7 miss",
    "E5 miss; D7 hit; G3 miss",
    "C3 hit; F7 hit",
    "E5 miss; F6 miss; D7 hit; D8 hit",
    "C3 hit; F7 hit; H4 hit",
    "A2 miss; J9 miss; A8 miss; I1 miss; J3 miss",
    "C3 hit; F7 hit; H4 hit; D6 hit; B9 hit",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{:<46}{:>10}{:>13}{:>8}", "position", "ours, ms", "baseline, ms", "ratio");
    for shots in POSITIONS {
        let mut position = Position::empty(Rules::default());
        for (cell, answer) in shots.split("; ").filter_map(|shot| shot.split_once(' ')) {
            position.record(cell.parse()?, answer.parse()?)?;
        }
        let (odds, ours) = fastest_of(50, || odds(black_box(&position), Budget::DESKTOP, 0));
        let (expected, theirs) = fastest_of(3, || baseline::covering(black_box(&position)));
        assert!(
            matches!(odds?.count(), Layouts::Exact { covering, .. } if *covering == expected),
            "the two counters disagree on {shots}"
        );
        let [ours, theirs] = [ours, theirs].map(|time| time.as_secs_f64() * 1e3);
        println!("{shots:<46}{ours:>10.2}{theirs:>13.1}{:>8.0}", theirs / ours);
    }
    Ok(())
}

fn fastest_of<T>(runs: usize, work: impl Fn() -> T) -> (T, Duration) {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (work(), (0..runs).map(time).min().unwrap_or_default())
}
