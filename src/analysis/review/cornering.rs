//! Judging shots against a fleet that dodges.
//!
//! Such a fleet answers miss wherever it can, so a shot's chance of a hit says little. What counts
//! is how many misses it takes to leave the fleet one place. A *line* is a list of misses that does
//! so. A good shot shortens the line still needed by one, and a wasted shot by nothing.

use super::step::Merit;
use super::{Review, ReviewStep};
use crate::inference::{Allowance, Evidence, misses_to_corner};
use crate::rules::Cell;

/// The steps that all the lines of one review share.
const LINES_WORK: u64 = 2_500_000_000;
/// The patterns that are tried for each line.
const PATTERNS: usize = 2;
/// Opening misses are too many for luck if blind shots are this unlikely to match them: when forced
/// hits followed, and when nothing has been hit yet.
const UNLUCKY: f64 = 0.05;
const UNLUCKY_WITH_NO_HIT: f64 = 0.001;

/// The misses that a good line still needed to corner the fleet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cornering {
    /// Before the shot.
    pub before: usize,
    /// After it. The lines are not perfect, so now and then this is the larger.
    pub after: usize,
}

/// Whether the game opens with more misses than bad luck explains.
pub(super) fn opens_too_unluckily(evidence: &Evidence) -> bool {
    let rules = evidence.rules();
    let cells = rules.size().area() - rules.islands().len();
    let misses = evidence.shots().iter().take_while(|shot| !shot.answer.struck()).count();
    let missing = |shots: usize| 1.0 - rules.fleet().area() as f64 / (cells - shots) as f64;
    let limit = if misses < evidence.shots().len() { UNLUCKY } else { UNLUCKY_WITH_NO_HIT };
    (0..misses).map(missing).product::<f64>() < limit
}

/// Judges the step at `index` afresh, by what it did to the line.
pub(super) fn judge(review: &Review, index: usize, step: ReviewStep) -> ReviewStep {
    let work = LINES_WORK / (3 * PATTERNS * review.shots().len()) as u64;
    let [whole, before, after] = [0, index, index + 1].map(|shots| best_line(review, shots, work));
    let is_miss = !step.shot.answer.struck();

    let chance = |cell: Cell| step.odds.probability[cell];
    let likeliest = before.iter().copied().min_by(|&a, &b| chance(b).total_cmp(&chance(a)));
    // Lines are good but not perfect, so a miss must also have ruled out fewer layouts.
    let is_wasted = is_miss && after.len() >= before.len() && step.odds.is_known();
    let better =
        likeliest.or(Some(step.best)).filter(|&cell| is_wasted && chance(cell) > step.chance);

    // Blind shots find nearly all the water before they have got to the end of the whole line.
    let rules = review.evidence.rules();
    let water = rules.size().area() - rules.islands().len() - rules.fleet().area();
    let blind = whole.len() as f64 / water.max(1) as f64;
    let shortened = before.len() as f64 - after.len() as f64;
    let merit = if is_miss {
        Merit { gained: shortened - blind, on_offer: 1.0 - blind }
    } else {
        Merit { gained: shortened, on_offer: 0.0 }
    };
    let cornering = Some(Cornering { before: before.len(), after: after.len() });
    ReviewStep { better, cornering, merit, ..step }
}

/// The shortest line known after so many shots: one that follows a pattern, or the player's own.
fn best_line(review: &Review, shots: usize, work: u64) -> Vec<Cell> {
    let evidence = &review.evidence_of_first(shots);
    let misses = review.shots()[shots..].iter().filter(|shot| !shot.answer.struck());
    let own = review.evidence.is_over().then(|| misses.map(|shot| shot.cell).collect());
    let lines = patterns(evidence)
        .into_iter()
        .take(PATTERNS)
        .map(|(first, rest)| misses_to_corner(evidence, &first, &rest, &mut Allowance::new(work)));
    own.into_iter().chain(lines).min_by_key(Vec::len).unwrap_or_default()
}

/// The open cells, from the middle of the board outwards, split into some diagonals that the
/// shortest ship cannot slip between, and the rest. Those with the fewest cells left come first.
fn patterns(evidence: &Evidence) -> Vec<(Vec<Cell>, Vec<Cell>)> {
    let (size, period) = (evidence.rules().size(), evidence.rules().fleet().shortest());
    let mut cells: Vec<Cell> = evidence.open_cells().collect();
    cells.sort_by_key(|cell| {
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
    patterns.sort_by_key(|(diagonals, _)| diagonals.len());
    patterns
}
