//! Islands, drawn so that the fleet still fits.

use super::{NoLayout, sample};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, Rules};

/// Why a board cannot have its islands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IslandError {
    /// More were asked for than the cells that the fleet leaves.
    #[error("there is room for at most {0} islands beside the fleet")]
    TooMany(usize),
    /// The fleet does not fit even on open water.
    #[error(transparent)]
    NoLayout(#[from] NoLayout),
}

/// The rules with `count` more islands. They are drawn from the water round one random layout,
/// which is then forgotten.
pub fn scatter_islands(rules: Rules, count: usize, seed: u64) -> Result<Rules, IslandError> {
    if count == 0 {
        return Ok(rules);
    }
    let (empty, mut random) = (Position::empty(rules), Random::new(seed, "islands", 0));
    let layout = sample(&empty, &mut random)?;
    let mut water: Vec<Cell> =
        empty.open_cells().filter(|&cell| layout.ship_at(cell).is_none()).collect();
    random.shuffle(&mut water);
    let drawn = water.get(..count).ok_or(IslandError::TooMany(water.len()))?;
    let islands = rules.islands().iter().chain(drawn.iter().copied()).collect();
    Ok(rules.with_islands(islands).unwrap_or(rules))
}
