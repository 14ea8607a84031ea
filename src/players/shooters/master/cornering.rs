//! Play against a defender that seems to miss whenever it can.
//!
//! Every cell in doubt is then a miss, so there is only one line of play, and the shooter picks it.
//! The line ends when the fleet has nowhere else to be. Each promising shot is followed to that end,
//! and the shortest line wins. Certain hits wait, since their answers are the defender's one choice.

use super::lattice::Lattice;
use crate::inference::{Evidence, Odds, exact_odds};
use crate::rules::{Answer, Cell, Shot};

/// The shots whose lines are compared.
const BREADTH: usize = 6;
/// The work for each count along a line. Rules that need more are not worth the wait.
const COUNT_WORK: u64 = 1_500_000;

/// Whether nothing has been hit after so many shots that even blind ones would have, 19 times in 20.
pub fn is_called_for(evidence: &Evidence) -> bool {
    let rules = evidence.rules();
    let water = 1.0 - rules.fleet().area() as f64 / rules.size().area() as f64;
    let all_missing = || evidence.shots().iter().fold(1.0, |chance, _| chance * water);
    rules.size().area() <= 128 && evidence.struck().is_empty() && all_missing() < 0.05
}

pub fn choose(evidence: &Evidence, odds: &Odds) -> Option<Cell> {
    let shortest = evidence.rules().fleet().shortest();
    let lattice = Lattice::all(shortest).min_by_key(|lattice| {
        evidence
            .open_cells()
            .filter(|&cell| odds.probability[cell] > 0.0 && lattice.contains(cell))
            .count()
    })?;
    let openings = doubtful(evidence, odds, lattice).take(BREADTH);
    let lines = openings.map(|cell| Some((misses(evidence, cell, lattice)?, cell)));
    let lines: Vec<(usize, Cell)> = lines.collect::<Option<_>>()?;
    lines.into_iter().min_by_key(|&(misses, _)| misses).map(|(_, cell)| cell)
}

/// The cells that may or may not hold a ship: those of the lattice first, and likeliest first.
fn doubtful(
    evidence: &Evidence,
    odds: &Odds,
    lattice: Lattice,
) -> impl Iterator<Item = Cell> + use<> {
    let mut cells = odds.ranked(evidence);
    cells.retain(|&(_, chance)| 0.0 < chance && chance < 1.0);
    cells.sort_by_key(|&(cell, _)| !lattice.contains(cell));
    cells.into_iter().map(|(cell, _)| cell)
}

/// The length of the line that begins at `first` and goes on with the best cell in doubt.
fn misses(evidence: &Evidence, first: Cell, lattice: Lattice) -> Option<usize> {
    let (mut line, mut next) = (evidence.clone(), Some(first));
    while let Some(cell) = next {
        line.record(Shot { cell, answer: Answer::Miss }).ok()?;
        next = doubtful(&line, &exact_odds(&line, COUNT_WORK)?, lattice).next();
    }
    Some(line.shots().len())
}
