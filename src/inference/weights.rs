//! How much an opponent favours each placement.

use crate::rules::{Direction, Rules, Size, Span};

/// A weight for each span that a ship of the fleet could lie on. Ships of one length share them.
///
/// They are whole numbers, so that the counters lose nothing to rounding, and none is zero, so that
/// no layout is ruled out.
#[derive(Debug, Clone, PartialEq)]
pub struct Weights {
    size: Size,
    /// By length. Those that the fleet lacks are empty.
    tables: Vec<Table>,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Table {
    by_slot: Vec<u16>,
    mean: f64,
}

impl Weights {
    /// The most that the weights of one length add up to. Two such sums multiply within 32 bits.
    const TOTAL: usize = u16::MAX as usize;

    /// Weights as nearly in proportion to `favour`, which must be positive, as whole numbers allow.
    pub fn new(rules: &Rules, favour: impl Fn(Span) -> f64) -> Self {
        let size = rules.size();
        let mut tables = vec![Table::default(); Size::MAX_SIDE + 1];
        for length in rules.fleet().lengths() {
            let favours: Vec<(Span, f64)> =
                size.spans(length).map(|span| (span, favour(span))).collect();
            let all: f64 = favours.iter().map(|(_, favour)| favour).sum();
            let to_share = (Self::TOTAL - favours.len()) as f64;
            let mut by_slot = vec![0; 2 * size.area()];
            for &(span, favour) in &favours {
                by_slot[slot(size, span)] = 1 + (to_share * favour / all) as u16;
            }
            let total: f64 = by_slot.iter().copied().map(f64::from).sum();
            tables[length] = Table { by_slot, mean: total / favours.len() as f64 };
        }
        Self { size, tables }
    }

    /// Whether these are weights for the rules' board and fleet. Other rules must not be given them.
    pub fn suit(&self, rules: &Rules) -> bool {
        self.size == rules.size()
            && rules.fleet().lengths().all(|length| !self.tables[length].by_slot.is_empty())
    }

    /// The span's weight, where the mean for its length is 1.
    pub fn of(&self, span: Span) -> f64 {
        f64::from(self.whole(span)) / self.mean(span.length())
    }

    /// The span's weight as a whole number.
    #[inline]
    pub(super) fn whole(&self, span: Span) -> u16 {
        self.tables[span.length()].by_slot[slot(self.size, span)]
    }

    /// The mean of the whole numbers for this length.
    pub(super) fn mean(&self, length: usize) -> f64 {
        self.tables[length].mean
    }
}

#[inline]
fn slot(size: Size, span: Span) -> usize {
    2 * size.index_of(span.start()) + usize::from(span.direction() == Direction::South)
}
