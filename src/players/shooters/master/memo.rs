//! Remembers the shots that were costly to choose, since games share their openings.
//!
//! A shot depends only on the evidence, so this changes how long a choice takes and nothing else.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashMap;

use crate::inference::Evidence;
use crate::rules::Cell;

/// About 30 MB. When it is full it starts again.
const CAPACITY: usize = 40_000;

static SHOTS: LazyLock<Mutex<FxHashMap<Evidence, Cell>>> = LazyLock::new(Mutex::default);

/// The shot for this evidence, from `choose` unless it has been worked out before.
pub fn recall(evidence: &Evidence, choose: impl FnOnce() -> Option<Cell>) -> Option<Cell> {
    if !is_opening(evidence) {
        return choose();
    }
    let known = SHOTS.lock().ok().and_then(|shots| shots.get(evidence).copied());
    known.or_else(|| {
        let cell = choose()?;
        if let Ok(mut shots) = SHOTS.lock() {
            if shots.len() >= CAPACITY {
                shots.clear();
            }
            shots.insert(evidence.clone(), cell);
        }
        Some(cell)
    })
}

/// Later positions seldom come up twice, and are quick to count.
fn is_opening(evidence: &Evidence) -> bool {
    let fleet = evidence.rules().fleet();
    let sunk = evidence.shots().iter().filter(|shot| shot.answer.sank()).count();
    sunk <= usize::from(fleet.ships().len() > 5) && 3 * evidence.struck().len() <= fleet.cells()
}
