//! Tunes `master`, and shows what each of its parts is worth.
//!
//! ```sh
//! cargo bench --bench master -- parts 2000 classic
//! cargo bench --bench master -- tune 2000 cubido placement=largest-first
//! cargo bench --bench master -- breadth 100 sea8
//! cargo bench --bench master -- parts 50 classic defender=evil scatter=10
//! ```
//!
//! `parts` switches off one part at a time, and `tune` moves each number down and up by a third. The
//! name of a part or a number tries that alone. Then come the games and the rules, where `scatter`
//! gives each game so many islands. Every variant meets the same fleets, and its line gives the
//! shots that it needs beyond `master`'s, with the standard error of that difference. Under
//! Salvo it counts volleys instead.

use std::error::Error;

use evil_battleship::frontend::{Master, Placer, Tuning, Waters, scatter_islands};
use evil_battleship::{Defender, Prior, Rules, Turns};

const BEST: Tuning = Tuning::BEST;
/// Far from the seeds of the figures in the docs, so that those are not tuned to.
const FIRST_SEED: u64 = 1 << 40;

/// The shooter without each of its parts.
const PARTS: [(&str, Tuning); 6] = [
    (
        "hunting",
        Tuning {
            hunting: 0.0,
            hunting_wounded: 0.0,
            hunting_apart: 0.0,
            hunting_apart_wounded: 0.0,
            ..BEST
        },
    ),
    ("looking-ahead", Tuning { open_layouts: 0, crowded_layouts: 0, ..BEST }),
    ("solving", Tuning { solvable_layouts: 0, ..BEST }),
    ("hedging", Tuning { lean: 0.0, ..BEST }),
    ("cornering", Tuning { suspicion: 0.0, ..BEST }),
    ("near-ties", Tuning { near_tie: 0.0, ..BEST }),
];

struct Variant {
    name: &'static str,
    change: String,
    tuning: Tuning,
}

/// Both neighbours of each number. It does not compile if one is left out.
macro_rules! neighbours {
    ($($name:ident),+ $(,)?) => {{
        let Tuning { $($name),+ } = BEST;
        [$([2.0, 4.0].map(|thirds| {
            let tuning = Tuning { $name: ($name as f64 * thirds / 3.0) as _, ..BEST };
            Variant { name: stringify!($name), change: format!("{:.4}", tuning.$name), tuning }
        })),+]
    }};
}

fn variants(wanted: &str) -> Vec<Variant> {
    let parts = PARTS.map(|(name, tuning)| Variant { name, change: "off".to_owned(), tuning });
    let numbers = neighbours! {
        crowded_percent, near_tie, hunting, hunting_wounded, hunting_apart, hunting_apart_wounded,
        wounded_chance, urgency_power, indifference, least_say, lean, solvable_layouts, solver_work,
        open_layouts, crowded_layouts, breadth, hunted_chance, playout_hunting, playout_loyalty,
        volley_wounded, volley_covered, suspicion, provable_layouts, cornering_work, uphill_chance,
        cornering_breadth,
    };
    let numbers = numbers.into_iter().flatten();
    match wanted {
        "parts" => parts.into(),
        "tune" => numbers.collect(),
        _ => parts.into_iter().chain(numbers).filter(|variant| variant.name == wanted).collect(),
    }
}

/// The fleets to sink, as the words after the number of games describe them.
fn fleets(games: u64, words: &[&str]) -> Result<Vec<Waters>, Box<dyn Error>> {
    let (mut defender, mut placer, mut islands) = (Defender::Fair, Placer::Uniform, 0);
    let mut rules = Vec::new();
    for &word in words {
        match word.split_once('=') {
            Some(("defender", name)) => defender = name.parse()?,
            Some(("placement", name)) => placer = name.parse()?,
            Some(("scatter", count)) => islands = count.parse()?,
            _ => rules.push(word),
        }
    }
    let rules: Rules = rules.join(" ").parse()?;
    (FIRST_SEED..FIRST_SEED + games)
        .map(|seed| {
            Ok(Waters::new(scatter_islands(rules, islands, seed)?, defender, placer, seed)?)
        })
        .collect()
}

fn turns(tuning: Tuning, fleets: &[Waters]) -> Vec<f64> {
    let master = Master::new(tuning);
    let play = |(mut waters, seed): (Waters, u64)| {
        let (rules, mut turns) = (*waters.position().rules(), 0.0);
        while !waters.position().is_over() {
            let position = waters.position();
            let volley = match rules.turns() {
                Turns::Salvo => master.choose_volley(
                    position,
                    &Prior::UNIFORM,
                    rules.fleet().ships().len(),
                    seed,
                ),
                _ => master.choose(position, seed).map(|cell| vec![cell]),
            };
            waters.fire_volley(&volley.expect("a layout fits")).expect("the cells are open");
            turns += 1.0;
        }
        turns
    };
    fleets.iter().cloned().zip(FIRST_SEED..).map(play).collect()
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|&word| word != "--bench").collect();
    let wanted = words.first().unwrap_or(&"parts");
    let variants = variants(wanted);
    if variants.is_empty() {
        return Err(format!("{wanted} is not `parts`, `tune`, a part or a number").into());
    }
    let games = words.get(1).map_or(Ok(2_000), |games| games.parse())?;
    let fleets = fleets(games, words.get(2..).unwrap_or_default())?;

    let best = turns(BEST, &fleets);
    let (mean, error) = mean_and_error(&best);
    println!("master takes {mean:.2} ± {error:.2} turns in {games} games");
    for Variant { name, change, tuning } in variants {
        let beyond = turns(tuning, &fleets).into_iter().zip(&best).map(|(own, best)| own - best);
        let (mean, error) = mean_and_error(&Vec::from_iter(beyond));
        println!("{name:22} {change:>9} {mean:+7.3} ± {error:.3}");
    }
    Ok(())
}
