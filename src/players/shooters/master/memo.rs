//! Remembers choices that are costly to make and that many moves or games share.
//!
//! Each depends only on the position, so this changes how long a choice takes and nothing else.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use crate::position::Position;

/// About 30 MB. When it is full it starts again.
const CAPACITY: usize = 40_000;

#[derive(Debug)]
pub struct Memo<T>(Mutex<FxHashMap<Position, T>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// The choice for this position, from `choose` unless it has been made before.
    pub fn recall(&self, position: &Position, choose: impl FnOnce() -> T) -> T {
        let known = self.0.lock().ok().and_then(|choices| choices.get(position).copied());
        known.unwrap_or_else(|| {
            let choice = choose();
            if let Ok(mut choices) = self.0.lock() {
                if choices.len() >= CAPACITY {
                    choices.clear();
                }
                choices.insert(position.clone(), choice);
            }
            choice
        })
    }
}
