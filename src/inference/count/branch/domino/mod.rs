//! Counts five ships, one of them a domino (two cells long), by placing one ship instead of two.
//!
//! Take any layout of the other four. Under `touch=any` a domino can overlap only two of them, so
//! inclusion and exclusion stop at pairs. The number of its free places is
//!
//! ```text
//! neither(A, B) - either(C, D) + both(A, C) + both(A, D) + both(B, C) + both(B, D)
//! ```
//!
//! where each term counts the dominoes that overlap neither, either or both of two ships. A sum of
//! such a [`term`] over all layouts of the four takes a loop over only one of them.

mod term;
mod weighted;

pub use term::Workspace;
pub use weighted::WideWorkspace;

use super::orderings;
use crate::inference::Weights;
use crate::inference::count::{Masses, Tally};
use crate::inference::node::Part;
use crate::inference::placements::{Geometry, Slot};
use crate::rules::Touch;
use term::{Overlap, Term};

pub const SHIPS: usize = 5;

/// The terms that add up to the count of some parts.
pub struct Expansion<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    parts: &'a [Part<W>],
    /// Each term with its factor: twins give equal terms, which are summed once.
    terms: Vec<(Term, i64)>,
}

impl<'a, const W: usize> Expansion<'a, W> {
    /// `None` unless the method suits the parts.
    pub fn new(geometry: &'a Geometry<W>, parts: &'a [Part<W>]) -> Option<Self> {
        let domino = parts.iter().position(|part| part.length == 2)?;
        let mut ships = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            ships.resize(ships.len() + part.count - usize::from(index == domino), index);
        }
        let (&[a, b, c, d], Touch::Any) = (&ships[..], geometry.touch) else { return None };
        // Twins give equal terms only as A and B, or as C and D.
        let (a, c) = if b == c { (c, a) } else { (a, c) };

        let mut terms: Vec<(Term, i64)> = Vec::new();
        for (sign, overlap, [one, other], rest) in [
            (1, Overlap::Neither, [a, b], [c, d]),
            (-1, Overlap::Either, [c, d], [a, b]),
            (1, Overlap::Both, [a, c], [b, d]),
            (1, Overlap::Both, [a, d], [b, c]),
            (1, Overlap::Both, [b, c], [a, d]),
            (1, Overlap::Both, [b, d], [a, c]),
        ] {
            let in_order = parts[one].candidates.len() <= parts[other].candidates.len();
            let (placed, weighted) = if in_order { (one, other) } else { (other, one) };
            let term = Term { overlap, placed, weighted, rest, domino };
            match terms.iter_mut().find(|(earlier, _)| *earlier == term) {
                Some((_, factor)) => *factor += sign,
                None => terms.push((term, sign)),
            }
        }
        Some(Self { geometry, parts, terms })
    }

    /// The steps that [`Expansion::count`] takes.
    pub fn work(&self) -> u64 {
        self.terms.iter().map(|(term, _)| term.work(self.geometry, self.parts)).sum()
    }

    /// Adds each placement's share to the tally, and returns the number of solutions.
    pub fn count(&self, workspace: &mut Workspace, tally: &mut Tally) -> u64 {
        // No ship has over 1,300 candidates, so these sums stay far below 2^63.
        let slots = 2 * self.geometry.size.area();
        let mut shares = vec![0; self.parts.len() * slots];
        for &(term, factor) in &self.terms {
            term.sum(self.geometry, self.parts, workspace, |part, slot, share| {
                shares[part * slots + slot.0] += factor * share as i64;
            });
        }
        let (orderings, mut all_shares) = (orderings(self.parts), 0);
        for (part, shares) in self.parts.iter().zip(shares.chunks(slots)) {
            for (sum, &share) in tally.by_placement[part.group].iter_mut().zip(shares) {
                let solutions = share as u64 / orderings;
                *sum += u128::from(solutions);
                all_shares += solutions;
            }
        }
        // Each solution has been shared out once for each of its ships.
        all_shares / SHIPS as u64
    }

    /// The same with weights, in which each solution counts for `above` times its own.
    pub fn weigh(
        &self,
        weights: &Weights,
        above: f64,
        workspace: &mut WideWorkspace,
        masses: &mut Masses,
    ) -> f64 {
        let Self { geometry, parts, terms } = self;
        let slots = 2 * geometry.size.area();
        let by_slot = |part: &Part<W>| {
            let weight = |slot: Slot| weights.whole(geometry.span(slot, part.length));
            let mut by_slot = vec![0; slots];
            part.candidates.iter().for_each(|slot| by_slot[slot.0] = weight(slot));
            by_slot
        };
        let weights: Vec<Vec<u16>> = parts.iter().map(by_slot).collect();
        let mut shares = vec![0; parts.len() * slots];
        for &(term, factor) in terms {
            term.weigh(geometry, parts, &weights, workspace, |part, slot, share| {
                shares[part * slots + slot.0] += i128::from(factor) * share as i128;
            });
        }
        let (scale, mut all_shares) = (above / orderings(parts) as f64, 0.0);
        for ((part, shares), weights) in parts.iter().zip(shares.chunks(slots)).zip(weights) {
            for slot in part.candidates.iter() {
                let mass = scale * f64::from(weights[slot.0]) * shares[slot.0] as f64;
                masses.by_placement[part.group][slot.0] += mass;
                all_shares += mass;
            }
        }
        all_shares / SHIPS as f64
    }
}
