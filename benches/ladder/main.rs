//! How hard each stage of the ladder is, for `hunt` as a beginner and `density` as a good player.
//!
//! `cargo bench --bench ladder -- levels` measures the levels on `classic` instead.

mod trial;

use evil_battleship::frontend::{LadderStage, Level, MOST_STARS, Mode, Setup, scatter_islands};
use evil_battleship::{Rules, Strategy};
use trial::{Trial, mean, trials};

fn main() {
    if std::env::args().any(|argument| argument == "levels") { levels() } else { stages() }
}

fn stages() {
    println!("stage  player   wins (%)       misses first   shots          three stars (%)");
    for stage in LadderStage::all() {
        for player in [Strategy::Hunt, Strategy::Density] {
            let games = trials(player, |seed| stage.setup(seed, false).unwrap());
            let is_best = |it: &Trial| it.is_won && stage.stars(it.shots, false) == MOST_STARS;
            let figures = [
                mean(&games, |it| percent(it.is_won)),
                mean(&games, |it| it.misses),
                mean(&games, |it| it.shots),
                mean(&games, |it| percent(is_best(it))),
            ];
            println!("{stage:<6} {player:7} {}", figures.map(written).join("  "));
        }
    }
}

fn levels() {
    println!("level      density wins (%)");
    let classic = Rules::default();
    for &level in Level::ALL.iter().filter(|level| level.computer().shooter.is_some()) {
        let games = trials(Strategy::Density, |seed| Setup {
            rules: scatter_islands(classic, level.islands(&classic), seed).unwrap(),
            seed,
            mode: Mode::Computer(level.computer()),
        });
        println!("{level:9} {}", written(mean(&games, |it| percent(it.is_won))));
    }
}

fn percent(holds: bool) -> usize {
    100 * usize::from(holds)
}

fn written((mean, error): (f64, f64)) -> String {
    format!("{mean:6.2} ± {error:4.2}")
}
