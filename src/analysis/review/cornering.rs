//! Judging shots against a fleet that dodges.
//!
//! Such a fleet answers miss wherever it can, so a shot's chance of a hit says little. What counts
//! is how many misses it takes to leave the fleet one place. A *line* is a list of misses that does
//! so. A good shot shortens the line still needed by one, and a wasted shot by nothing.

use super::step::{CAN_WAIT, MISTAKE, Merit};
use super::{Review, ReviewStep};
use crate::inference::{Allowance, Budget, misses_to_corner, odds};
use crate::position::Position;
use crate::rules::{Answer, Cell, Shot};
use crate::solver;

/// The steps that all the lines of one review share.
const LINES_WORK: u64 = 2_000_000_000;
/// The most steps for the odds behind one shot of the likeliest line.
const LIKELIEST_WORK: u64 = 3_000_000;
/// The patterns that are tried for each line.
const PATTERNS: usize = 2;
/// Opening misses are too many for luck if blind shots are this unlikely to match them: when forced
/// hits followed, and when nothing has been hit yet.
const UNLUCKY: f64 = 0.05;
const UNLUCKY_WITH_NO_HIT: f64 = 0.001;
/// Well-aimed misses are fewer. Before forced hits, they are too many if they leave this share of
/// the layouts.
const FEW_LAYOUTS: f64 = 0.01;

/// The misses that a good line still needed to corner the fleet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cornering {
    /// Before the shot.
    pub before: usize,
    /// After it. The lines are not perfect, so now and then this is the larger.
    pub after: usize,
}

/// Whether the game opens with more misses than bad luck explains.
pub(super) fn opens_too_unluckily(position: &Position, allowance: &mut Allowance) -> bool {
    let rules = position.rules();
    let cells = rules.size().area() - rules.islands().len();
    let misses = position.history().iter().take_while(|shot| !shot.answer.struck()).count();
    let missing = |shots: usize| 1.0 - rules.fleet().area() as f64 / (cells - shots) as f64;
    let blind_chance: f64 = (0..misses).map(missing).product();
    if misses == position.history().len() {
        return blind_chance < UNLUCKY_WITH_NO_HIT;
    }
    let mut layouts_after = |shots: usize| {
        allowance.count_roughly(
            &Position::from_shots_unchecked(*rules, &position.history()[..shots]).ok()?,
        )
    };
    blind_chance < UNLUCKY
        || layouts_after(misses)
            .zip(layouts_after(0))
            .is_some_and(|(left, all)| left < FEW_LAYOUTS * all)
}

/// What a game's cornering is measured against: two lines from the empty board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Yardstick {
    /// The length of the line that the steps start from.
    line: usize,
    /// The shortest known. On a crowded board the likeliest cells beat any pattern, but they are
    /// too slow to follow from every step.
    shortest: usize,
    /// Whether every line is proven to be the shortest, which only a puzzle has time for.
    is_proven: bool,
}

impl Yardstick {
    pub fn of(review: &Review, is_proven: bool) -> Self {
        let line = best_line(review, 0, is_proven).len();
        let likeliest = likeliest_line(review.position_of_first(0), line);
        Self { line, shortest: likeliest.unwrap_or(line), is_proven }
    }

    /// Judges the step at `index` afresh, by what it did to the line.
    pub fn judge(self, review: &Review, index: usize, step: ReviewStep) -> ReviewStep {
        let [before, after] =
            [index, index + 1].map(|shots| best_line(review, shots, self.is_proven));
        let is_miss = !step.shot.answer.struck();
        let is_wasted = is_miss && after.len() >= before.len();
        let better = match is_wasted {
            true if self.is_proven => Some(before.first().copied().unwrap_or(step.best)),
            true => better_cell(review, index, &step, &before),
            false => None,
        };

        // Blind shots find nearly all the water before they have cornered the fleet.
        let rules = review.position.rules();
        let water = rules.size().area() - rules.islands().len() - rules.fleet().area();
        let blind = self.shortest as f64 / water.max(1) as f64;
        let scale = self.shortest as f64 / self.line.max(1) as f64;
        let progress = scale * (before.len() as f64 - after.len() as f64);
        let merit = if is_miss {
            Merit { gained: progress - blind, on_offer: 1.0 - blind }
        } else {
            Merit { gained: progress, on_offer: 0.0 }
        };
        let cornering = Some(Cornering { before: before.len(), after: after.len() });
        ReviewStep { better, cornering, merit, ..step }
    }
}

/// The likeliest cell of the line, or a certain hit if the fleet is cornered. Lines are good but not
/// perfect, so the cell counts as better only if it would also have ruled out clearly more.
fn better_cell(review: &Review, index: usize, step: &ReviewStep, line: &[Cell]) -> Option<Cell> {
    let volley = review.volley_of(index);
    // The line knows of a hit earlier in the volley, and the player did not.
    let is_hindsight = review.shots()[volley.start..index].iter().any(|shot| shot.answer.struck());
    let is_fired = |cell| review.shots()[volley.clone()].iter().any(|shot| shot.cell == cell);
    let chance = |cell: Cell| step.odds.probability[cell];
    let enough = if step.chance == 0.0 { 0.0 } else { step.chance + MISTAKE };
    let choices = if line.is_empty() { &[step.best] } else { line };
    (choices.iter().copied())
        .filter(|&cell| !is_fired(cell) && chance(cell) > enough)
        .min_by(|&a, &b| chance(b).total_cmp(&chance(a)))
        .filter(|_| step.odds.is_known() && !is_hindsight)
}

/// The length of the line that always takes the likeliest cell in doubt, if that is under `limit`.
fn likeliest_line(mut position: Position, limit: usize) -> Option<usize> {
    let work = LIKELIEST_WORK.min(LINES_WORK / (8 * limit.max(1)) as u64);
    let budget = Budget { count_work: work, estimate_work: work, ..Budget::MOVE };
    for misses in 0..limit {
        let odds = odds(&position, budget, 0).ok()?;
        let in_doubt = |&(_, chance): &(Cell, f64)| 0.0 < chance && chance < CAN_WAIT;
        let Some((cell, _)) = odds.ranked().into_iter().find(in_doubt) else {
            return odds.is_exact().then_some(misses);
        };
        position.record_unchecked(Shot { cell, answer: Answer::Miss }).ok()?;
    }
    None
}

/// The shortest line known after so many shots: a proven one, one that follows a pattern, or the
/// player's own.
fn best_line(review: &Review, shots: usize, is_proven: bool) -> Vec<Cell> {
    let work = LINES_WORK / (2 * PATTERNS * review.shots().len().max(1)) as u64;
    let position = &review.position_of_first(shots);
    if is_proven && let Ok(proof) = solver::corner(position) {
        let hits = position.rules().fleet().area() - position.struck().len();
        return proof.solution[..proof.par - hits].to_vec();
    }
    let misses = review.shots()[shots..].iter().filter(|shot| !shot.answer.struck());
    let own = review.position.is_over().then(|| misses.map(|shot| shot.cell).collect());
    let lines = patterns(position)
        .into_iter()
        .take(PATTERNS)
        .map(|(first, rest)| misses_to_corner(position, &first, &rest, &mut Allowance::new(work)));
    own.into_iter().chain(lines).min_by_key(Vec::len).unwrap_or_default()
}

/// The open cells, from the middle of the board outwards, split into some diagonals that the
/// shortest ship cannot slip between, and the rest. Those with the fewest cells left come first.
fn patterns(position: &Position) -> Vec<(Vec<Cell>, Vec<Cell>)> {
    let (size, period) = (position.rules().size(), position.rules().fleet().shortest());
    let mut cells: Vec<Cell> = position.open_cells().collect();
    cells.sort_by_cached_key(|cell| {
        (2 * cell.row() + 1).abs_diff(size.rows()).pow(2)
            + (2 * cell.col() + 1).abs_diff(size.cols()).pow(2)
    });
    let slopes = &[1, period.max(2) - 1][..if period > 2 { 2 } else { 1 }];
    let mut patterns: Vec<(Vec<Cell>, Vec<Cell>)> = Vec::new();
    for slope in slopes {
        patterns.extend((0..period).map(|phase| {
            cells.iter().partition(|cell| (cell.row() + slope * cell.col()) % period == phase)
        }));
    }
    patterns.sort_by_cached_key(|(diagonals, _)| diagonals.len());
    patterns
}
