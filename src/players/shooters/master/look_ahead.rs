//! Tries the most promising shots to the end of the game, against a table of layouts.

use super::Tuning;
use super::appraisal::{Appraisal, Crowding};
use super::lattice::Lattice;
use crate::inference::{Odds, Prior};
use crate::position::Position;
use crate::random::Random;
use crate::rules::Cell;
use crate::solver::{Aim, Playout, Solver, Table};

pub fn choose(
    position: &Position,
    prior: &Prior,
    odds: &Odds,
    appraisal: &Appraisal,
    tuning: &Tuning,
    random: &mut Random,
) -> Option<Cell> {
    let table = match appraisal.crowding {
        Crowding::Open => Table::new(position, odds, tuning.open_layouts),
        Crowding::Crowded => Table::new(position, odds, tuning.crowded_layouts)
            .or_else(|| Table::sampled(position, odds, tuning.crowded_layouts, random)),
    }?;
    let is_solvable = table.entries().len() <= tuning.solvable_layouts;
    let table = if prior.is_uniform() { table } else { table.weighted(position, prior, odds)? };
    (is_solvable.then(|| solved(&table, tuning)).flatten())
        .or_else(|| played_out(&table, appraisal, tuning))
        .map(|shot| table.cells()[shot])
}

fn solved(table: &Table, tuning: &Tuning) -> Option<usize> {
    Solver::new(table, Aim::Total, tuning.solver_work as u64).solve().ok()?.1
}

/// The playouts' own choice is among those compared, so on this table the result is no worse.
fn played_out(table: &Table, appraisal: &Appraisal, tuning: &Tuning) -> Option<usize> {
    let lattices = Lattice::all(1).chain(appraisal.hunted.into_iter().flat_map(Lattice::all));
    let playouts = lattices.map(|lattice| {
        let lattice = table.mask_of(|cell| lattice.contains(cell));
        Playout::new(table, lattice, tuning.playout_hunting, tuning.playout_loyalty)
    });
    let (own @ (_, own_shot), playout) = playouts
        .map(|playout| (playout.run(None), playout))
        .min_by_key(|&((misses, _), _)| misses)?;

    let rivals =
        appraisal.shots.iter().filter_map(|&cell| table.index_of(cell)).take(tuning.breadth);
    let rivals = rivals.filter(|&shot| shot != own_shot).map(|shot| playout.run(Some(shot)));
    rivals.chain([own]).min_by_key(|&(misses, _)| misses).map(|(_, shot)| shot)
}
