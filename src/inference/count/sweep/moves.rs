//! The choices that the sweep has at each cell.

use super::usage::{Spend, Usage};
use crate::inference::bits::Bits;
use crate::inference::placements::Geometry;
use crate::inference::problem::Problem;
use crate::rules::{Cell, Direction, Span};

/// Leaving a cell as water, or starting a ship on it.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    /// The ship's group and span.
    pub ship: Option<(usize, Span)>,
    pub spend: Spend,
    /// What a solution that makes this choice is multiplied by: 1 in a plain count.
    pub weight: u16,
}

/// A choice with the cells that it concerns, numbered in the order of the sweep.
#[derive(Debug, Clone, Copy)]
pub struct Move<const W: usize> {
    pub choice: Choice,
    /// The cells that must be free.
    pub needs: Bits<W>,
    /// The cells that are not free afterwards.
    pub closes: Bits<W>,
}

/// Every move of a problem.
#[derive(Debug)]
pub struct Moves<const W: usize> {
    /// The moves at each cell, in the order of the sweep.
    pub by_cell: Vec<Vec<Move<W>>>,
    /// The cells that the sweep visits: those that a ship could or must cover.
    pub free: Bits<W>,
}

impl<const W: usize> Moves<W> {
    /// A sweep that runs south, column by column, is that of the board's transpose.
    pub fn new(problem: &Problem<W>, usage: &Usage, along: Direction) -> Self {
        let geometry = &problem.geometry;
        let by_columns = along == Direction::South;
        let size = if by_columns { geometry.size.transposed() } else { geometry.size };
        let turn = |span: Span| if by_columns { span.transposed() } else { span };
        let swept = Geometry::<W>::new(size, geometry.touch);

        let turn_cell = |cell: Cell| turn(cell.into()).start();
        let struck = swept.bits_of(problem.struck.iter().map(|hit| turn_cell(geometry.cell(hit))));
        let mut moves = Self { by_cell: vec![Vec::new(); size.area()], free: struck };
        for (index, group) in problem.groups.iter().enumerate() {
            for span in group.candidates.iter().map(|slot| geometry.span(slot, group.length)) {
                let choice =
                    Choice { ship: Some((index, span)), spend: usage.spends[index], weight: 1 };
                let (needs, closes) = (swept.cells_of(turn(span)), swept.closed_by(turn(span)));
                debug_assert!(((closes - needs) & struck).is_empty(), "a candidate shuts in a hit");
                moves.by_cell[size.index_of(turn(span).start())].push(Move {
                    choice,
                    needs,
                    closes,
                });
                moves.free |= needs;
            }
        }
        for cell in (moves.free - struck).iter() {
            let (choice, only) =
                (Choice { ship: None, spend: Spend::NOTHING, weight: 1 }, Bits::single(cell));
            moves.by_cell[cell].push(Move { choice, needs: only, closes: only });
        }
        moves
    }
}
