//! The worst time and memory for a heat map under each rule set, and the time to draw a fleet.
//!
//! Run with `cargo bench --bench presets`, or with `-- WORD` for the rules that contain the word.

mod baseline;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use evil_battleship::frontend::{Budget, Layouts, Random, odds, sample};
use evil_battleship::{Position, Rules};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Rule sets, and whether the baseline can count them.
const RULES: &[(&str, bool)] = &[
    ("cubido", false),
    ("sea8", true),
    ("sea9", true),
    ("russian", true),
    ("german", true),
    ("classic touch=corners", false),
    ("size=26x26 fleet=5,5,5,5,5,5,5,5,4,4,4,4,4,4,4,4,3,3,3,3,3,3,3,3,2,2,2,2,2,2,2,2", false),
];
/// A position is taken from each of a few games after each of these numbers of random shots.
const SHOTS: &[usize] = &[1, 2, 3, 5, 10, 20, 40];
const GAMES: u64 = 3;
const FLEETS: u64 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!(
        "{:<22}{:>9}{:>10}{:>9}{:>10}{:>13}{:>7}{:>11}",
        "rules",
        "exact",
        "worst, ms",
        "peak, MB",
        "empty, ms",
        "baseline, ms",
        "ratio",
        "fleet, ms"
    );
    for &(name, has_baseline) in RULES.iter().filter(|(name, _)| name.contains(&word)) {
        let rules: Rules = name.parse()?;
        let mut runs = Vec::new();
        for position in positions(rules)? {
            runs.push(Run::of(&position)?);
        }
        let exact = runs.iter().filter(|run| matches!(run.layouts, Layouts::Exact { .. })).count();
        let worst = |figure: fn(&Run) -> f64| runs.iter().map(figure).fold(0.0, f64::max);
        print!("{name:<22.21}{:>9}", format!("{exact}/{}", runs.len()));
        print!("{:>10.1}{:>9.1}", worst(|run| run.milliseconds), worst(|run| run.megabytes));

        let empty = &runs[0];
        print!("{:>10.1}", empty.milliseconds);
        if has_baseline {
            let (expected, milliseconds) = timed(|| baseline::covering(&rules));
            assert!(
                matches!(&empty.layouts, Layouts::Exact { covering, .. } if *covering == expected),
                "the two counters disagree on {name}"
            );
            print!("{milliseconds:>13.0}{:>7.0}", milliseconds / empty.milliseconds);
        } else {
            print!("{:>13}{:>7}", "-", "-");
        }

        let draw = |seed| sample(&Position::empty(rules), &mut Random::new(seed, "fleet", 0));
        let (fleets, milliseconds) = timed(|| (0..FLEETS).map(draw).collect::<Result<Vec<_>, _>>());
        println!("{:>11.3}", milliseconds / fleets?.len() as f64);
    }
    Ok(())
}

/// The empty board, and then positions from games.
fn positions(rules: Rules) -> Result<Vec<Position>, Box<dyn Error>> {
    let mut positions = vec![Position::empty(rules)];
    for game in 0..GAMES {
        let mut random = Random::new(0, "benchmark", game);
        let mut position = Position::empty(rules);
        let layout = sample(&position, &mut random)?;
        for &shots in SHOTS {
            while position.history().len() < shots {
                let open: Vec<_> = position.open_cells().collect();
                let cell = random.pick(&open).ok_or("the board is full")?;
                let answer = layout.answer(&rules, position.fired(), cell);
                position.record(cell, answer)?;
            }
            positions.push(position.clone());
        }
    }
    Ok(positions)
}

/// One heat map and what it took.
struct Run {
    layouts: Layouts,
    /// The quicker of two runs, which leaves out most noise.
    milliseconds: f64,
    megabytes: f64,
}

impl Run {
    fn of(position: &Position) -> Result<Self, Box<dyn Error>> {
        let run = || timed(|| odds(black_box(position), Budget::DESKTOP, 0));
        let held = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let ((_, first), (odds, second)) = (run(), run());
        let megabytes = (HEAP.peak_usage() - held) as f64 / 1e6;
        Ok(Self { layouts: odds?.count().clone(), milliseconds: first.min(second), megabytes })
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}
