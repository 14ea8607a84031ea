//! Ways to study an opponent, after those that contest entries use.

use evil_battleship::frontend::{Contestant, Grid, Placer, Random, Waters, sample};
use evil_battleship::{
    Cell, Defender, Direction, Layout, Position, Prior, Rules, Ship, Shot, Span, Strategy,
};

#[derive(Clone, Copy)]
pub enum Aim {
    As(Strategy),
    /// As `master`, with a prior from only the fleets that it has sunk.
    BySunkFleets,
    /// It hunts by density times each cell's rate of hits so far, and expects ships to keep apart.
    ByHitRates,
}

#[derive(Clone, Copy)]
pub enum Hiding {
    By(Placer),
    /// The coldest of 100 uniform layouts, by a fading score of how early each cell is shot. Short
    /// ships count most.
    Trial,
    /// The coldest of 100, by such a score that never fades. Ships that touch count against it.
    Unfading,
    /// Of 1,000 uniform layouts, the one whose cells have been hit least often.
    LeastHit,
}

pub struct Player {
    aim: Aim,
    hiding: Hiding,
    contestant: Contestant,
    sunk: Vec<Layout>,
    heat: Grid<f64>,
    /// Its own hits and shots at each cell.
    record: Grid<[f64; 2]>,
}

impl Player {
    pub fn new(aim: Aim, hiding: Hiding) -> Self {
        let shooter = if let Aim::As(shooter) = aim { shooter } else { Strategy::Master };
        let placer = if let Hiding::By(placer) = hiding { placer } else { Placer::Uniform };
        let contestant = Contestant::new(shooter, Defender::Fair, placer);
        let size = Rules::default().size();
        let (heat, record) = (Grid::filled(size, 0.0), Grid::filled(size, [4.25, 25.0]));
        Self { aim, hiding, contestant, sunk: Vec::new(), heat, record }
    }

    pub fn sink(&self, target: &mut Waters, random: &mut Random) {
        let (rules, seed) = (*target.position().rules(), random.bits());
        let prior = match self.aim {
            Aim::BySunkFleets => Prior::learn(&rules, &self.sunk).unwrap(),
            _ => self.contestant.prior(&rules),
        };
        while !target.position().is_over() {
            let cell = match self.aim {
                Aim::ByHitRates => {
                    self.hunt(target).or(Strategy::Density.choose(target.position(), seed))
                }
                _ => self.contestant.shooter.choose_given(target.position(), &prior, seed),
            };
            target.fire(cell.unwrap()).unwrap();
        }
    }

    /// `None` while a ship is wounded.
    fn hunt(&self, target: &Waters) -> Option<Cell> {
        let shots = target.position().history();
        let wrecks: Vec<Span> = shots.iter().filter_map(|shot| shot.answer.span()).collect();
        let hits = shots.iter().filter(|shot| shot.answer.struck()).count();
        if hits > wrecks.iter().map(|span| span.length()).sum() {
            return None;
        }
        let rules = target.position().rules();
        let mut lengths: Vec<_> = rules.fleet().ships().iter().map(|it| it.length()).collect();
        for wreck in &wrecks {
            lengths.remove(lengths.iter().position(|&length| length == wreck.length())?);
        }
        lengths.dedup();
        let mut open = Grid::filled(rules.size(), true);
        shots.iter().for_each(|shot| open[shot.cell] = false);
        let mut chances = Grid::filled(rules.size(), 0.0);
        for length in lengths {
            let from =
                |cell| [Direction::East, Direction::South].map(|way| Span::new(cell, way, length));
            let spans = rules.size().cells().flat_map(from).flatten();
            let mut weights = Grid::filled(rules.size(), 0.0);
            for span in spans.filter(|span| span.cells().all(|it| open.get(it) == Some(&true))) {
                let weight = if wrecks.iter().any(|&wreck| touch(span, wreck)) { 0.2 } else { 1.0 };
                for cell in span.cells() {
                    weights[cell] += weight * self.record[cell][0] / self.record[cell][1];
                }
            }
            let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
            weights.iter().for_each(|(cell, weight)| chances[cell] += weight / total);
        }
        chances.iter().max_by(|a, b| a.1.total_cmp(b.1)).map(|(cell, _)| cell)
    }

    pub fn waters(&self, rules: Rules, random: &mut Random) -> Waters {
        let hottest = self.heat.iter().map(|(_, &heat)| heat).fold(1.0, f64::max);
        let (layouts, power, touching) = match self.hiding {
            Hiding::By(_) => return self.contestant.waters(rules, random.bits()).unwrap(),
            Hiding::Trial => (100, -2, 0.0),
            Hiding::Unfading => (100, 0, 0.2 * hottest),
            Hiding::LeastHit => (1000, 0, 0.0),
        };
        let score = |layout: &Layout| -> f64 {
            let spans = || layout.ships().iter().copied().map(Ship::span);
            let of_ship = |span: Span| {
                let heat: f64 = span.cells().map(|cell| self.heat[cell]).sum();
                let neighbours = spans().filter(|&other| other != span && touch(span, other));
                heat * (span.length() as f64).powi(power) + touching * neighbours.count() as f64
            };
            spans().map(of_ship).sum()
        };
        let drawn = (0..layouts).map(|_| sample(&Position::empty(rules), random).unwrap());
        let scored = drawn.map(|layout| (score(&layout), layout));
        Waters::fixed(rules, scored.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1)
    }

    pub fn learn(&mut self, target: &Waters, their_shots: &[Shot]) {
        self.contestant.learn(target.position(), their_shots);
        self.sunk.extend(target.position().is_over().then(|| target.witness().clone()));
        for shot in target.position().history() {
            let [hits, shots] = self.record[shot.cell];
            self.record[shot.cell] = [hits + f64::from(shot.answer.struck()), shots + 1.0];
        }
        if let Hiding::Trial = self.hiding {
            self.heat = self.heat.map(|heat| 0.9 * heat);
        }
        for (shot, earlier) in their_shots.iter().zip(0..) {
            self.heat[shot.cell] += match self.hiding {
                Hiding::LeastHit => f64::from(shot.answer.struck()),
                Hiding::Unfading => (1.0 - f64::from(earlier) / 50.0).max(0.0),
                _ => 1.0 - f64::from(earlier) / 100.0,
            };
        }
    }
}

fn touch(one: Span, other: Span) -> bool {
    let apart = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col());
    one.cells().any(|cell| other.cells().any(|beside| apart(cell, beside) == 1))
}
