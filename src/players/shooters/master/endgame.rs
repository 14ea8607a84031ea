//! Look-ahead, once the layouts that are left can be listed.

use super::appraisal::{Appraisal, Waters};
use super::lattice::Lattice;
use crate::inference::{Evidence, Odds};
use crate::rules::Cell;
use crate::solver::{Aim, Playout, Solver, Table};

/// Up to this many layouts, the solver is asked for the best shot of all.
const SOLVABLE: usize = 12;
const SOLVER_WORK: u64 = 5_000;
/// The most shots that are played out for one move.
const BREADTH: usize = 12;

/// Up to how many layouts the most promising shots are each played out against all of them, and how
/// many layouts the playouts for one move may go through between them.
///
/// In open water the playouts' simple shooter hunts too badly to advise on a long game. Among
/// crowded ships it is nearly right, and looking further ahead goes on paying.
fn limits(waters: Waters) -> (usize, usize) {
    match waters {
        Waters::Open => (500, 6_000),
        Waters::Crowded => (60_000, 240_000),
    }
}

pub fn choose(evidence: &Evidence, odds: &Odds, appraisal: &Appraisal) -> Option<Cell> {
    let (layouts, work) = limits(appraisal.waters);
    let table = Table::new(evidence, odds, layouts)?;
    solved(&table).or_else(|| played_out(&table, appraisal, work)).map(|shot| table.cells()[shot])
}

fn solved(table: &Table) -> Option<usize> {
    let solver =
        (table.entries().len() <= SOLVABLE).then(|| Solver::new(table, Aim::Total, SOLVER_WORK));
    solver?.solve().ok()?.1
}

/// The playouts' own choice is among those compared, so the result is never worse than theirs.
fn played_out(table: &Table, appraisal: &Appraisal, work: usize) -> Option<usize> {
    let lattices = Lattice::all(1).chain(appraisal.hunted.into_iter().flat_map(Lattice::all));
    let playouts = lattices
        .map(|lattice| Playout { table, lattice: table.mask_of(|cell| lattice.contains(cell)) });
    let (own @ (_, own_shot), playout) = playouts
        .map(|playout| (playout.run(None), playout))
        .min_by_key(|&((misses, _), _)| misses)?;

    let breadth = (work / table.entries().len()).min(BREADTH);
    let rivals = appraisal.shots.iter().filter_map(|&cell| table.index_of(cell)).take(breadth);
    let rivals = rivals.filter(|&shot| shot != own_shot).map(|shot| playout.run(Some(shot)));
    rivals.chain([own]).min_by_key(|&(misses, _)| misses).map(|(_, shot)| shot)
}
