//! The ladder is as hard as it is meant to be. `hunt` stands in for a beginner, and `density` for a
//! good player.

#[path = "../benches/ladder/trial.rs"]
mod trial;

use evil_battleship::Strategy;
use evil_battleship::frontend::LadderStage;
use trial::{Trial, mean, trials};

fn games(stage: LadderStage, player: Strategy) -> Vec<Trial> {
    trials(player, |seed| stage.setup(seed, false).unwrap())
}

fn share_won(stage: LadderStage, player: Strategy) -> f64 {
    mean(&games(stage, player), |game| game.is_won.into()).0
}

#[test]
fn the_first_stage_is_short_and_a_beginner_mostly_wins_it() {
    let good = games(LadderStage::FIRST, Strategy::Density);
    assert!(mean(&good, |game| game.misses).0 <= 8.0);
    assert!(good.iter().all(|game| game.shots <= 22));
    assert!(share_won(LadderStage::FIRST, Strategy::Hunt) >= 0.75);
}

#[test]
fn each_stage_is_harder_than_the_last_until_a_good_player_mostly_loses() {
    let shares: Vec<f64> = LadderStage::all().map(|it| share_won(it, Strategy::Density)).collect();
    assert!(shares.is_sorted_by(|easier, harder| easier - harder > 0.03), "{shares:?}");
    assert!((0.1..=1.0 / 3.0).contains(&shares[shares.len() - 1]), "{shares:?}");
}
