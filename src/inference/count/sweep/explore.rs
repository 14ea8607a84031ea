//! Finds the outlines that the sweep can reach, cell by cell, and the moves between them.

use multiversion::multiversion;

use super::edge::Edge;
use super::meter::Meter;
use super::moves::{Move, Moves};
use super::outlines::{Outline, Outlines, Reached};
use super::usage::{LaneSet, Usage};
use crate::inference::bits::Bits;
use crate::rules::Size;

/// The sweep forecasts its cost from so many cells: a row at least, to even out the columns.
const FORECAST_CELLS: usize = Size::MAX_SIDE;
/// The steps to number and store a new outline.
const NODE_WORK: u64 = 60;
/// What a node and an edge take at most, which is while the graph is put in order.
const NODE_BYTES: u64 = 64;
const EDGE_BYTES: u64 = 8;
/// What the passes will take for each lane that is reached, to within about a third.
const LANE_BYTES: u64 = 7;

/// The steps for an edge out of so many lanes, from finding it to the end of the passes.
const fn edge_work(words: usize, lanes: u64) -> u64 {
    50 + 8 * words as u64 + 2 * lanes
}

/// What an outline takes at most until the sweep has passed it: twice its size in a list that
/// doubles, and 16 slots of its table.
const fn outline_bytes(words: usize) -> u64 {
    2 * (8 * words as u64 + 32) + 64
}

/// Every outline, by its first free cell. The finished board's come last.
#[derive(Default)]
pub struct Explored {
    pub visits: Vec<Visit>,
    /// Visit by visit. They name the outlines by the order in which they were found.
    pub edges: Vec<Edge>,
    found: u32,
}

/// One outline.
pub struct Visit {
    /// The usages with which it can be reached.
    pub lanes: LaneSet,
    /// The cells that it has lost, read as a binary number and rounded.
    pub depth: u32,
    /// How many outlines were found before it.
    pub number: u32,
    pub cell: u16,
    pub edges: u16,
}

/// Charges the meter for the passes too, so as to give up before they start.
pub fn explore<const W: usize>(
    Moves { by_cell, free }: &Moves<W>,
    usage: &Usage,
    meter: &mut Meter,
) -> Option<Explored> {
    let (end, mut explored) = (by_cell.len(), Explored::default());
    let mut ahead: Vec<Outlines<W>> = (0..=end).map(|_| Outlines::default()).collect();
    let untouched = Outline { free: *free, reserve: usage.full_reserve };
    ahead[free.first().unwrap_or(end)].reach(untouched, 1, &mut explored.found);
    meter.hold(NODE_BYTES + outline_bytes(W))?;

    let mut to_come: usize = by_cell.iter().map(Vec::len).sum();
    let mut readings = Vec::with_capacity(end);
    for (cell, moves) in by_cell.iter().enumerate() {
        readings.push((*meter, to_come));
        cross(&mut explored, cell, moves, *free, usage, &mut ahead, meter)?;
        to_come -= moves.len();
        let (earlier, to_come_then) = &readings[cell.saturating_sub(FORECAST_CELLS)];
        meter.forecast(earlier, to_come_then - to_come, to_come)?;
    }
    meter.release_all();

    for &Reached { outline, number, lanes } in &ahead[end].list {
        let lanes = lanes & LaneSet::from(outline.reserve == 0) << usage.last_lane;
        let (depth, cell) = (depth(*free), end as u16);
        explored.visits.push(Visit { lanes, depth, number, cell, edges: 0 });
    }
    Some(explored)
}

/// Tries every move at the next cell on every outline that has it as its first free cell.
///
/// It is kept out of line so that a browser can change to its optimised code between calls.
#[multiversion(targets("x86_64+bmi1+bmi2+popcnt"))]
#[inline(never)]
fn cross<const W: usize>(
    explored: &mut Explored,
    cell: usize,
    moves: &[Move<W>],
    board: Bits<W>,
    usage: &Usage,
    ahead: &mut [Outlines<W>],
    meter: &mut Meter,
) -> Option<()> {
    let Explored { visits, edges, found } = explored;
    let (here, end) = (std::mem::take(&mut ahead[cell]).list, ahead.len() - 1);
    for &Reached { outline, number, lanes } in &here {
        let lanes = lanes & usage.fitting(outline.free.len());
        let (edges_before, found_before) = (edges.len(), *found);
        for (index, Move { choice, needs, closes }) in moves.iter().enumerate() {
            if (*needs - outline.free).is_empty()
                && let Some(reserve) = choice.spend.take_from(outline.reserve)
                && let after @ 1.. = choice.spend.after(lanes)
            {
                let free = outline.free - *closes;
                let next = free.first().unwrap_or(end);
                let to = ahead[next].reach(Outline { free, reserve }, after, found);
                edges.push(Edge::new(index, to));
            }
        }
        let (added, new) = ((edges.len() - edges_before) as u64, u64::from(*found - found_before));
        let depth = depth(board - outline.free);
        visits.push(Visit { lanes, depth, number, cell: cell as u16, edges: added as u16 });
        let lanes = u64::from(lanes.count_ones());
        meter.spend(added * edge_work(W, lanes) + new * NODE_WORK)?;
        meter.hold(added * EDGE_BYTES + lanes * LANE_BYTES)?;
        meter.hold(new * (NODE_BYTES + outline_bytes(W)))?;
    }
    meter.release(here.len() as u64 * outline_bytes(W));
    (explored.found <= Edge::MOST_NODES).then_some(())
}

/// The leading bits of the cells' number in floating point. More cells never make it smaller.
#[inline(always)]
fn depth<const W: usize>(cells: Bits<W>) -> u32 {
    const WORD: f64 = (1_u128 << u64::BITS) as f64;
    let number = cells.0.iter().rev().fold(0.0, |high, &word| high * WORD + word as f64);
    // The sign is always the same, and so is left out.
    (number.to_bits() >> 31) as u32
}
