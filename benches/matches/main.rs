//! Whole matches on `classic`, in which `learner` shoots and places, against players that study it.
//! Name the rivals to play, and perhaps give a number of games:
//!
//! ```sh
//! cargo bench --bench matches -- density master 800
//! ```

mod player;

use evil_battleship::frontend::{Placer, Random};
use evil_battleship::{Rules, Strategy};
use player::{Aim, Hiding, Player};

const SEED: u64 = 2026;

/// A rival's name, how it shoots and how it places.
const RIVALS: [(&str, Aim, Hiding); 7] = [
    ("density", Aim::As(Strategy::Density), Hiding::Trial),
    ("sinkings", Aim::BySunkFleets, Hiding::Trial),
    ("master", Aim::As(Strategy::Master), Hiding::By(Placer::Uniform)),
    ("veteran", Aim::ByHitRates, Hiding::Unfading),
    ("leveller", Aim::ByHitRates, Hiding::LeastHit),
    ("learner", Aim::As(Strategy::Learner), Hiding::By(Placer::Uniform)),
    ("itself", Aim::As(Strategy::Learner), Hiding::By(Placer::Learner)),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let games = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(800);
    let names_none = args.iter().all(|arg| arg.parse::<u64>().is_ok());
    for (name, aim, hiding) in RIVALS {
        if names_none || args.iter().any(|arg| arg == name) {
            let ours = Player::new(Aim::As(Strategy::Learner), Hiding::By(Placer::Learner));
            let mut players = [ours, Player::new(aim, hiding)];
            let played: Vec<_> = (0..games).map(|game| play(&mut players, game)).collect();
            let [wins, ours, theirs] = [0, 1, 2].map(|at| summary(played.iter().map(|it| it[at])));
            println!("{name}: wins {wins}%, needs {ours} shots and lasts {theirs} ({games} games)");
        }
    }
}

/// Gives 100 if the first player won, and the shots that each needed. The loser shoots on to the
/// end, once both have learnt from the game as it stood.
fn play(players: &mut [Player; 2], game: u64) -> [f64; 3] {
    let (rules, random) = (Rules::default(), &mut Random::new(SEED, "matches bench", game));
    let mut targets = [1, 0].map(|side| players[side].waters(rules, random));
    for (player, target) in players.iter().zip(&mut targets) {
        player.sink(target, random);
    }
    let needed = targets.each_ref().map(|target| target.position().history().len());
    let first = game as usize % 2;
    let winner = if needed[first] <= needed[1 - first] { first } else { 1 - first };
    targets[1 - winner] =
        targets[1 - winner].rewound(needed[winner] - usize::from(winner == first));
    for (side, player) in players.iter_mut().enumerate() {
        player.learn(&targets[side], targets[1 - side].position().history());
    }
    [100.0 * f64::from(winner == 0), needed[0] as f64, needed[1] as f64]
}

fn summary(values: impl Iterator<Item = f64>) -> String {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.1} ± {:.1}", (variance / count).sqrt())
}
