//! Remembers choices that are costly to make and that many moves or games share.
//!
//! Each depends only on the evidence, so this changes how long a choice takes and nothing else.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use crate::inference::Evidence;

/// About 30 MB. When it is full it starts again.
const CAPACITY: usize = 40_000;

#[derive(Debug)]
pub struct Memo<T>(Mutex<FxHashMap<Evidence, T>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// The choice for this evidence, from `choose` unless it has been made before.
    pub fn recall(&self, evidence: &Evidence, choose: impl FnOnce() -> T) -> T {
        let known = self.0.lock().ok().and_then(|choices| choices.get(evidence).copied());
        known.unwrap_or_else(|| {
            let choice = choose();
            if let Ok(mut choices) = self.0.lock() {
                if choices.len() >= CAPACITY {
                    choices.clear();
                }
                choices.insert(evidence.clone(), choice);
            }
            choice
        })
    }
}
