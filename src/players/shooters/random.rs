//! The shooter that knows only where it has already shot.

use crate::position::Position;
use crate::random::Random;
use crate::rules::Cell;

pub(super) fn choose(position: &Position, random: &mut Random) -> Option<Cell> {
    let open = position.rules().size().area() - position.fired().len();
    position.open_cells().nth(random.below(open))
}
