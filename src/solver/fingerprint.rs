//! Recognises a position that the search has met before, even flipped or turned.
//!
//! Each layout and each cell has a random tag, and a position is known by the sum of the tags of
//! its layouts and its hits. With 128 bits, the chance that two positions share a sum is far below
//! that of a hardware fault.

use rustc_hash::FxHashMap;

use super::table::{Entry, Mask, Table, indices};
use crate::random::Random;
use crate::rules::{Span, Symmetry};

/// The tags as seen through each symmetry.
pub struct Fingerprints {
    views: Vec<View>,
}

struct View {
    layouts: Vec<u128>,
    cells: Vec<u128>,
}

impl Fingerprints {
    pub fn new(table: &Table) -> Self {
        let mut random = Random::new(0, "fingerprints", 0);
        let mut tags = FxHashMap::<Vec<(Span, Option<char>)>, u128>::default();
        let mut tag = |mut parts: Vec<(Span, Option<char>)>| {
            parts.sort_by_cached_key(|&(span, _)| span);
            *tags
                .entry(parts)
                .or_insert_with(|| u128::from(random.bits()) << 64 | u128::from(random.bits()))
        };
        let view = |symmetry: Symmetry| {
            let layouts = table.entries().iter().map(|entry| {
                let ships = table.ships_of(entry);
                tag(ships
                    .map(|ship| (symmetry.span(ship.span()), Some(ship.kind().letter())))
                    .collect())
            });
            let layouts = layouts.collect();
            let cells =
                table.cells().iter().map(|&cell| tag(vec![(symmetry.cell(cell).into(), None)]));
            View { layouts, cells: cells.collect() }
        };
        Self { views: table.symmetries.iter().copied().map(view).collect() }
    }

    /// The same for positions that are images of each other.
    pub fn of(&self, entries: &[Entry], hits: Mask) -> u128 {
        let sum = |view: &View| {
            let layouts = entries.iter().map(|entry| view.layouts[entry.id]);
            layouts.chain(indices(hits).map(|cell| view.cells[cell])).fold(0, u128::wrapping_add)
        };
        self.views.iter().map(sum).min().unwrap_or_default()
    }
}
