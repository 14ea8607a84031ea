//! What `learner` gains over `master` on `classic`, how well it can be exploited, and how long
//! suggested layouts last. Name the parts to run, and perhaps give a number of games:
//!
//! ```sh
//! cargo bench --bench learner -- rim apart 300
//! ```

use std::time::Instant;

use evil_battleship::frontend::{
    Budget, Placer, Random, Study, Waters, odds_given, sample_favouring, suggest_layout,
};
use evil_battleship::{Defender, Direction, Layout, Position, Prior, Rules, Span, Strategy};

const SEED: u64 = 2026;

/// Gives the layout of each game of each series.
type Opponent = fn(u64, u64) -> Layout;

const OPPONENTS: [(&str, Opponent); 7] = [
    ("uniform", |series, game| placed(Placer::Uniform, series, game)),
    ("people", |series, game| placed(Placer::People, series, game)),
    ("apart", |series, game| placed(Placer::Apart, series, game)),
    ("rim", |series, game| placed(Placer::Rim, series, game)),
    ("five", |series, game| placed(Placer::Uniform, series, random(series, game).below(5) as u64)),
    ("across", |series, game| only(series, game, |span| span.direction() == Direction::East)),
    ("half", |series, game| only(series, game, |span| span.end().col() < 5)),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let games = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(300);
    let names_none = args.iter().all(|arg| arg.parse::<u64>().is_ok());
    let wants = |part: &str| names_none || args.iter().any(|arg| arg == part);
    for (name, opponent) in OPPONENTS.into_iter().filter(|(name, _)| wants(name)) {
        let played = (0..games).map(|index| saving(opponent, index / 30, 20 + index % 30));
        println!("{name}: shots saved in games 21 to 50: {}", summary(played));
    }
    if wants("change") {
        // Thirty games of a habit, and then none, which leaves nothing to be gained.
        let fickle: Opponent = |series, game| match game {
            ..30 => OPPONENTS[2 + series as usize % 5].1(series, game),
            _ => placed(Placer::Uniform, !series, game),
        };
        let played = (0..games).map(|index| saving(fickle, index / 5, 35 + index % 5));
        println!("change: shots saved in games 6 to 10 after it: {}", summary(played));
    }
    if wants("climb") {
        climb(games);
    }
    if wants("place") {
        place(games.min(100));
    }
    if wants("time") {
        time();
    }
}

fn random(series: u64, game: u64) -> Random {
    Random::new(SEED ^ series << 32, "learner bench", game)
}

fn placed(placer: Placer, series: u64, game: u64) -> Layout {
    let seed = random(series, game).bits();
    Waters::new(Rules::default(), Defender::Fair, placer, seed).unwrap().witness().clone()
}

fn only(series: u64, game: u64, is_liked: fn(Span) -> bool) -> Layout {
    let favour = |span| if is_liked(span) { 1e6 } else { 1.0 };
    sample_favouring(&Rules::default(), favour, &mut random(series, game)).unwrap()
}

fn shots(shooter: Strategy, prior: &Prior, layout: &Layout, seed: u64) -> f64 {
    let mut waters = Waters::fixed(Rules::default(), layout.clone());
    let shoot = || waters.fire(shooter.choose_given(waters.position(), prior, seed)?).ok();
    std::iter::from_fn(shoot).count() as f64
}

/// The earlier games of a series need no playing, since only their layouts are learnt.
fn saving(opponent: Opponent, series: u64, game: u64) -> f64 {
    let past: Vec<Layout> = (0..game).map(|earlier| opponent(series, earlier)).collect();
    let (layout, seed) = (opponent(series, game), random(!series, game).bits());
    let prior = Study::of(&Rules::default(), &past).prior;
    shots(Strategy::Master, &Prior::UNIFORM, &layout, seed)
        - shots(Strategy::Learner, &prior, &layout, seed)
}

fn summary(values: impl Iterator<Item = f64>) -> String {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2} ({count} games)", (variance / count).sqrt())
}

/// Moves one ship at a time, and keeps the move if `learner` then takes longer on the same seeds.
fn climb(steps: u64) {
    let (rules, random) = (Rules::default(), &mut random(0, 0));
    let prior = &Study::of(&rules, &[]).prior;
    let scores = |layout: &Layout, seeds: std::ops::Range<u64>| {
        seeds.map(|seed| shots(Strategy::Learner, prior, layout, seed)).collect::<Vec<_>>()
    };
    let mut best = (0.0, suggest_layout(&rules, SEED).unwrap());
    for _ in 0..steps {
        let moved = best.1.ships()[random.below(best.1.ships().len())];
        let stays =
            |span| span != moved.span() && best.1.ships().iter().any(|it| it.span() == span);
        let kept: Vec<_> = best.1.ships().iter().copied().filter(|it| stays(it.span())).collect();
        let others = Position::of_placed(rules, &kept).unwrap();
        let layout = evil_battleship::frontend::sample(&others, random).unwrap();
        let score: f64 = scores(&layout, 0..16).iter().sum();
        if score > best.0 {
            best = (score, layout);
        }
    }
    println!("climb: {} lasts {}", best.1, summary(scores(&best.1, 1000..1200).into_iter()));
}

fn place(suggestions: u64) {
    let (rules, start) = (Rules::default(), Instant::now());
    let layouts: Vec<Layout> =
        (0..suggestions).map(|index| suggest_layout(&rules, SEED + index).unwrap()).collect();
    println!("place: {:.2?} for each suggestion", start.elapsed() / suggestions as u32);
    let uniform: Vec<Layout> =
        (0..3 * suggestions).map(|it| placed(Placer::Uniform, 0, it)).collect();
    for &shooter in &Strategy::ALL[1..] {
        let prior = shooter.usual_prior(&rules);
        let [hidden, usual] = [&layouts, &uniform].map(|layouts| {
            summary(layouts.iter().zip(0..).map(|(it, seed)| shots(shooter, &prior, it, seed)))
        });
        println!("place: against {shooter}: {hidden}, and uniform layouts {usual}");
    }
    for known in [5, 20].into_iter().filter(|&known| known < layouts.len()) {
        let game = |(run, seed): (&[Layout], u64)| {
            shots(Strategy::Learner, &Study::of(&rules, &run[..known]).prior, &run[known], seed)
        };
        let games = layouts.windows(known + 1).zip(0..).map(game);
        println!("place: against learner, once it has seen {known}: {}", summary(games));
    }
}

/// Weighted odds against plain ones, each as the fastest of a few runs.
fn time() {
    for (rules, placer) in [
        ("classic", Placer::People),
        ("classic", Placer::Apart),
        ("sea9", Placer::People),
        ("russian", Placer::People),
        ("german", Placer::People),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let mut games =
            (0..21).map(|seed| Waters::new(rules, Defender::Fair, placer, seed).unwrap());
        let mut waters = games.next().unwrap();
        let past: Vec<Layout> = games.map(|waters| waters.witness().clone()).collect();
        let learnt = Study::of(&rules, &past).prior;
        for cell in ["C4", "F7"] {
            waters.fire(cell.parse().unwrap()).unwrap();
        }
        let [plain, weighted] = [&Prior::UNIFORM, &learnt].map(|prior| {
            let run = |_| {
                let start = cpu_time::ThreadTime::now();
                assert!(
                    odds_given(waters.position(), prior, Budget::DESKTOP, 0).unwrap().is_exact()
                );
                start.elapsed().as_secs_f64()
            };
            (0..3).map(run).fold(f64::MAX, f64::min)
        });
        println!("time: {placer} on {rules}: {:.1} times {:.1} ms", weighted / plain, plain * 1e3);
    }
}
