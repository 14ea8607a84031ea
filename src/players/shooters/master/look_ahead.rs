//! Tries the most promising shots to the end of the game, against a table of layouts.

use super::appraisal::{Appraisal, Waters};
use super::lattice::Lattice;
use crate::inference::{Evidence, Odds};
use crate::random::Random;
use crate::rules::Cell;
use crate::solver::{Aim, Playout, Solver, Table};

/// Up to this many layouts, the solver is asked for the best shot of all.
const SOLVABLE: usize = 12;
const SOLVER_WORK: u64 = 5_000;
/// The most shots that are played out for one move.
const BREADTH: usize = 12;
/// In open water the playouts' simple shooter hunts too badly to advise on a longer game than this
/// many layouts make.
const OPEN_LAYOUTS: usize = 500;
/// Among crowded ships it is nearly right from the first shot, and this many layouts stand in well
/// for any larger number.
const CROWDED_LAYOUTS: usize = 12_000;

pub fn choose(
    evidence: &Evidence,
    odds: &Odds,
    appraisal: &Appraisal,
    random: &mut Random,
) -> Option<Cell> {
    let table = match appraisal.waters {
        Waters::Open => Table::new(evidence, odds, OPEN_LAYOUTS),
        Waters::Crowded => Table::new(evidence, odds, CROWDED_LAYOUTS)
            .or_else(|| Table::sampled(evidence, odds, CROWDED_LAYOUTS, random)),
    }?;
    solved(&table).or_else(|| played_out(&table, appraisal)).map(|shot| table.cells()[shot])
}

fn solved(table: &Table) -> Option<usize> {
    let solver =
        (table.entries().len() <= SOLVABLE).then(|| Solver::new(table, Aim::Total, SOLVER_WORK));
    solver?.solve().ok()?.1
}

/// The playouts' own choice is among those compared, so on this table the result is no worse.
fn played_out(table: &Table, appraisal: &Appraisal) -> Option<usize> {
    let lattices = Lattice::all(1).chain(appraisal.hunted.into_iter().flat_map(Lattice::all));
    let playouts = lattices
        .map(|lattice| Playout { table, lattice: table.mask_of(|cell| lattice.contains(cell)) });
    let (own @ (_, own_shot), playout) = playouts
        .map(|playout| (playout.run(None), playout))
        .min_by_key(|&((misses, _), _)| misses)?;

    let rivals = appraisal.shots.iter().filter_map(|&cell| table.index_of(cell)).take(BREADTH);
    let rivals = rivals.filter(|&shot| shot != own_shot).map(|shot| playout.run(Some(shot)));
    rivals.chain([own]).min_by_key(|&(misses, _)| misses).map(|(_, shot)| shot)
}
