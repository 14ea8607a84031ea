//! Whole matches on `classic`, in which `learner` shoots and places, against players that study it.
//! Name the rivals to play, and perhaps give a number of games:
//!
//! ```sh
//! cargo bench --bench matches -- density master 800
//! ```

use evil_battleship::frontend::{Contestant, Grid, Placer, Random, Waters, sample};
use evil_battleship::{Defender, Layout, Position, Prior, Rules, Ship, Shot, Strategy};

const SEED: u64 = 2026;

/// A rival's name, how it shoots and how it places.
const RIVALS: [(&str, Aim, Hiding); 6] = [
    ("density", Aim::As(Strategy::Density), Hiding::Trial),
    ("sinkings", Aim::BySunkFleets, Hiding::Trial),
    ("master", Aim::As(Strategy::Master), Hiding::By(Placer::Uniform)),
    ("veteran", Aim::As(Strategy::Density), Hiding::Unfading),
    ("learner", Aim::As(Strategy::Learner), Hiding::By(Placer::Uniform)),
    ("itself", Aim::As(Strategy::Learner), Hiding::By(Placer::Learner)),
];

#[derive(Clone, Copy)]
enum Aim {
    As(Strategy),
    /// As `master`, with a prior from only the fleets that it has sunk.
    BySunkFleets,
}

#[derive(Clone, Copy)]
enum Hiding {
    By(Placer),
    /// The coldest of 100 uniform layouts, by a fading score of how early each cell is shot. Short
    /// ships count most.
    Trial,
    /// The coldest of 1,000, by a score that never fades. Every cell counts alike.
    Unfading,
}

struct Player {
    aim: Aim,
    hiding: Hiding,
    contestant: Contestant,
    sunk: Vec<Layout>,
    heat: Grid<f64>,
}

impl Player {
    fn new(aim: Aim, hiding: Hiding) -> Self {
        let shooter = if let Aim::As(shooter) = aim { shooter } else { Strategy::Master };
        let placer = if let Hiding::By(placer) = hiding { placer } else { Placer::Uniform };
        let contestant = Contestant::new(shooter, Defender::Fair, placer);
        let heat = Grid::filled(Rules::default().size(), 0.0);
        Self { aim, hiding, contestant, sunk: Vec::new(), heat }
    }

    fn prior(&self, rules: &Rules) -> Prior {
        match self.aim {
            Aim::As(_) => self.contestant.prior(rules),
            Aim::BySunkFleets => Prior::learn(rules, &self.sunk).unwrap(),
        }
    }

    fn waters(&self, rules: Rules, random: &mut Random) -> Waters {
        let (layouts, power) = match self.hiding {
            Hiding::By(_) => return self.contestant.waters(rules, random.bits()).unwrap(),
            Hiding::Trial => (100, -2),
            Hiding::Unfading => (1000, 0),
        };
        let heat = |ship: &Ship| {
            let heat: f64 = ship.span().cells().map(|cell| self.heat[cell]).sum();
            heat * (ship.span().length() as f64).powi(power)
        };
        let drawn = (0..layouts).map(|_| sample(&Position::empty(rules), random).unwrap());
        let scored = drawn.map(|layout| (layout.ships().iter().map(heat).sum::<f64>(), layout));
        Waters::fixed(rules, scored.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1)
    }

    fn learn(&mut self, target: &Waters, their_shots: &[Shot]) {
        self.contestant.learn(target.position(), their_shots);
        self.sunk.extend(target.position().is_over().then(|| target.witness().clone()));
        let (fading, horizon) =
            if let Hiding::Trial = self.hiding { (0.9, 100.0) } else { (1.0, 50.0) };
        self.heat = self.heat.map(|heat| fading * heat);
        for (shot, earlier) in their_shots.iter().zip(0..) {
            self.heat[shot.cell] += (1.0 - f64::from(earlier) / horizon).max(0.0);
        }
    }
}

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
        let (shooter, prior, seed) =
            (player.contestant.shooter, player.prior(&rules), random.bits());
        while let Some(cell) = shooter.choose_given(target.position(), &prior, seed) {
            target.fire(cell).unwrap();
        }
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
