//! Remembers opening shots, which are costly to choose and which games share.
//!
//! An opening shot depends only on the evidence, so this changes how long a choice takes and nothing else.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashMap;

use crate::inference::Evidence;
use crate::rules::Cell;

/// About 30 MB. When it is full it starts again.
const CAPACITY: usize = 40_000;

static SHOTS: LazyLock<Mutex<FxHashMap<Evidence, Cell>>> = LazyLock::new(Mutex::default);

/// The shot for this evidence, from `choose` unless it has been worked out before.
pub fn recall(evidence: &Evidence, choose: impl FnOnce() -> Option<Cell>) -> Option<Cell> {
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
