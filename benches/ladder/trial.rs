//! Seeded games in which a built-in shooter takes the player's part.

use evil_battleship::frontend::Setup;
use evil_battleship::{Game, Side, Strategy};

/// The seeds are 0 and up.
pub const GAMES: u64 = 1000;

/// How one game went for the player.
pub struct Trial {
    pub is_won: bool,
    /// The misses before the first hit, and the shots to sink the fleet, had nobody shot back.
    pub misses: usize,
    pub shots: usize,
}

pub fn trials(player: Strategy, setup: impl Fn(u64) -> Setup) -> Vec<Trial> {
    (0..GAMES).map(|seed| trial(player, &setup(seed))).collect()
}

fn trial(player: Strategy, setup: &Setup) -> Trial {
    let mut game: Game = setup.start([None, None]).unwrap();
    let seed = setup.seed_for("person");
    while let Some(side) = game.to_move() {
        let (shooter, seed) =
            setup.shooter(side).map_or((player, seed), |it| (it, setup.seed_for("shooter")));
        let cell = shooter.choose(game.view(side).target.unwrap(), seed);
        game.fire(cell.as_slice()).unwrap();
    }
    let mut fleet = game.second().clone();
    while let Some(cell) = player.choose(fleet.position(), seed) {
        fleet.fire(cell).unwrap();
    }
    let shots = fleet.position().history();
    Trial {
        is_won: game.winner() == Some(Side::First),
        misses: shots.iter().take_while(|shot| !shot.answer.struck()).count(),
        shots: shots.len(),
    }
}

/// The mean of a measure, and its standard error.
pub fn mean(trials: &[Trial], measure: impl Fn(&Trial) -> usize) -> (f64, f64) {
    let (values, count) = (trials.iter().map(|it| measure(it) as f64), trials.len() as f64);
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}
