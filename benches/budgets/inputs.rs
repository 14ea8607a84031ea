//! Legal inputs that are as slow as we know how to make them.

use evil_battleship::frontend::{CellSet, Random, sample, search};
use evil_battleship::{Answer, Cell, Entry, Log, Position, Rules, Sequence, Shot};

const FILES: [(&str, &str); 3] = [
    ("one-wrong-answer.log", include_str!("../../tests/data/slow/one-wrong-answer.log")),
    ("quarter-full.log", include_str!("../../tests/data/slow/quarter-full.log")),
    ("long-review.log", include_str!("../../tests/data/slow/long-review.log")),
];

/// Builds an input, which may itself take a while.
pub type Builder = Box<dyn Fn() -> Log>;

pub fn largest() -> Rules {
    parse(&format!("size=26x26 fleet={}", "9,8,7,6,5,4,3,2,".repeat(4)))
}

pub fn all() -> Vec<(String, Builder)> {
    let mut inputs: Vec<(String, Builder)> = Vec::new();
    for (name, text) in FILES {
        inputs.push((name.into(), Box::new(|| text.parse().expect("a shot log"))));
    }
    let crowded = "size=12x12 fleet=5,5,5,5,4,4,4,4,4,3,3,3,3,3,3,2,2,2,2,2 touch=corners";
    for (name, rules) in [
        ("26x26", parse(&format!("{} reveal=silent", largest()))),
        ("26x26 apart", parse(&format!("{} touch=none reveal=sunk", largest()))),
        ("26x26 six", parse("size=26x26 fleet=7,6,5,4,3,2 touch=corners reveal=sunk")),
        ("16x16", parse(&format!("size=16x16 fleet={} reveal=sunk", "6,5,4,3,".repeat(5)))),
        ("12x12 crowded", parse(crowded)),
        ("12x12 russian", parse("russian size=12x12")),
        ("german", parse("german")),
    ] {
        let mut add = |kind: &str, build: fn(Rules) -> Log| {
            inputs.push((format!("{name}, {kind}"), Box::new(move || build(rules))));
        };
        add("empty", Log::new);
        add("whole game", |rules| random_game(rules, 1.0));
        add("a fifth shot", |rules| random_game(rules, 0.2));
        add("too many misses", |rules| past_the_edge(rules, 0));
        add("too many hits", |rules| past_the_edge(rules, 4));
    }
    inputs
}

fn parse(rules: &str) -> Rules {
    rules.parse().expect("valid rules")
}

fn shuffled_cells(rules: Rules) -> Vec<Cell> {
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    Random::new(1, "cells", 0).shuffle(&mut cells);
    cells
}

fn in_order(rules: Rules, shots: &[Shot]) -> Log {
    let entries = shots.iter().map(|&shot| Entry { shot, sequence: Sequence::InOrder });
    Log { rules, entries: entries.collect() }
}

/// True answers to random shots at this share of the cells.
fn random_game(rules: Rules, share: f64) -> Log {
    let layout =
        sample(&Position::empty(rules), &mut Random::new(1, "layout", 0)).expect("it fits");
    let (cells, mut fired) = (shuffled_cells(rules), CellSet::default());
    let shots = cells[..(share * cells.len() as f64) as usize].iter().map(|&cell| {
        let answer = layout.answer(&rules, &fired, cell);
        fired.insert(cell);
        Shot { cell, answer }
    });
    in_order(rules, &shots.collect::<Vec<_>>())
}

/// Made-up answers, with so many hits in ten, as far as the first that has no layout. That leaves
/// every question about them on the edge between a few layouts and none.
fn past_the_edge(rules: Rules, hits_in_ten: usize) -> Log {
    let mut random = Random::new(1, "answers", 0);
    let mut answer =
        || if random.below(10) < hits_in_ten { Answer::Hit(None) } else { Answer::Miss };
    let shots: Vec<Shot> =
        shuffled_cells(rules).into_iter().map(|cell| Shot { cell, answer: answer() }).collect();
    let lengths: Vec<usize> = (0..shots.len()).collect();
    let fits = |&length: &usize| {
        Position::from_shots_unchecked(rules, &shots[..length]).is_ok_and(|it| search(&it).is_ok())
    };
    in_order(rules, &shots[..lengths.partition_point(fits)])
}
