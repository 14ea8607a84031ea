//! The evil defender's slowest answer over 1,000 games on each preset.
//!
//! `cargo bench --bench evil -- every-rule` also varies each preset's touch and reveal rules.

use std::hint::black_box;
use std::time::{Duration, Instant};

use evil_battleship::frontend::{Placer, Waters};
use evil_battleship::{Defender, Preset, Reveal, Rules, Shot, Strategy, Touch};

const GAMES: u64 = 1000;
/// They take turns, a game each. Scattered misses and regular ones crowd a board differently.
const SHOOTERS: [Strategy; 3] = [Strategy::Random, Strategy::Hunt, Strategy::Density];
/// An answer that looks like the slowest yet is timed so many times more, and keeps its best time.
const RETIMINGS: usize = 5;

#[derive(Default)]
struct Timings {
    answers: u32,
    total: Duration,
    slowest: Duration,
}

fn main() {
    let every_rule = std::env::args().any(|argument| argument == "every-rule");
    println!(
        "{:8} {:8} {:7} {:>10} {:>12}",
        "preset", "touch", "reveal", "mean (us)", "slowest (ms)"
    );
    for &preset in Preset::ALL {
        for rules in if every_rule { variations(preset.rules()) } else { vec![preset.rules()] } {
            let mut timings = Timings::default();
            (0..GAMES).for_each(|seed| play(rules, seed, &mut timings));
            println!(
                "{preset:8} {:8} {:7} {:10.1} {:12.3}",
                rules.touch(),
                rules.reveal(),
                (timings.total / timings.answers).as_secs_f64() * 1e6,
                timings.slowest.as_secs_f64() * 1e3,
            );
        }
    }
}

fn variations(rules: Rules) -> Vec<Rules> {
    let pairs =
        Touch::ALL.iter().flat_map(|&touch| Reveal::ALL.iter().map(move |&reveal| (touch, reveal)));
    pairs
        .map(|(touch, reveal)| Rules::new(rules.size(), *rules.fleet(), touch, reveal).unwrap())
        .collect()
}

fn play(rules: Rules, seed: u64, timings: &mut Timings) {
    let shooter = SHOOTERS[seed as usize % SHOOTERS.len()];
    let mut waters = Waters::new(rules, Defender::Evil, Placer::Uniform, seed).unwrap();
    while let Some(cell) = shooter.choose(waters.position(), seed) {
        let start = Instant::now();
        black_box(waters.fire(cell).unwrap());
        let mut time = start.elapsed();
        if time > timings.slowest {
            time = (0..RETIMINGS).map(|_| time_last_answer(&waters)).fold(time, Duration::min);
        }
        timings.answers += 1;
        timings.total += time;
        timings.slowest = timings.slowest.max(time);
    }
}

fn time_last_answer(waters: &Waters) -> Duration {
    let (&Shot { cell, .. }, earlier) = waters.position().history().split_last().unwrap();
    let mut before = waters.rewound(earlier.len());
    let start = Instant::now();
    black_box(before.fire(cell).unwrap());
    start.elapsed()
}
