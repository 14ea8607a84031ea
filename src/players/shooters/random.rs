//! The shooter that knows only where it has already shot.

use crate::inference::Evidence;
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(evidence: &Evidence, random: &mut Random) -> Option<Cell> {
    let open = evidence.rules().size().area() - evidence.fired().len();
    evidence.open_cells().nth(random.below(open))
}
