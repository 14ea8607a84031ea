//! Counts the last one or two ships, under any touch rule, with a popcount for each placement.

use multiversion::multiversion;

use crate::inference::count::Tally;
use crate::inference::node::Part;
use crate::inference::placements::Geometry;

/// Adds each placement's share to the tally, and returns the number of solutions.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
pub fn count<const W: usize>(geometry: &Geometry<W>, parts: &[Part<W>], tally: &mut Tally) -> u32 {
    let ships: usize = parts.iter().map(|part| part.count).sum();
    let mut shares = 0;
    for (part, other) in parts.iter().zip(parts.iter().rev()) {
        for slot in part.candidates.iter() {
            let span = geometry.span(slot, part.length);
            let share = match ships {
                1 => 1,
                _ => (other.candidates - geometry.colliding(other.length, span)).len(),
            };
            tally.by_placement[part.group][slot.0] += share as u128;
            shares += share;
        }
    }
    // Each solution has been shared out once for each of its ships.
    (shares / ships) as u32
}
