//! The heat map, and the count of layouts behind it.

use serde::{Deserialize, Serialize};

use crate::inference::{Budget, Layouts, NoLayout, Odds, odds};
use crate::message::numbers::{Numeral, cell_figure, chance, layout_count, standard_error};
use crate::message::{Message, messages};
use crate::position::{Log, Position};
use crate::rules::Cell;

/// The default seed of `advise` and `review`, so that every screen agrees with them.
pub(super) const SEED: u64 = 0;

messages! {
    enum HeatMessage in heat {
        Exact,
        Estimated { points: Numeral },
        Unknown,
        Likelier { cell: Cell, chance: Numeral },
    }
}

/// How hard to try for exact odds. Ask for a glance first, and for more only if it is not exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    /// Enough to count any position of five ships, and soon over even on a phone.
    Glance,
    Phone,
    Desktop,
}

impl Effort {
    pub(super) fn budget(self) -> Budget {
        match self {
            Self::Glance => Budget { count_work: 30_000_000, ..Budget::MOVE },
            Self::Phone => Budget::PHONE,
            Self::Desktop => Budget::DESKTOP,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeatView {
    /// Such as `144 layouts`, or `at least 3 layouts`.
    pub count: Message,
    pub exact: bool,
    /// The cells still to be shot, or none if the odds could not be worked out.
    pub cells: Vec<CellHeat>,
    /// What the figures mean, or why there are none.
    pub legend: Message,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellHeat {
    pub cell: Cell,
    /// At most two characters: `21`, `<1`, or `!!` and `.` for a certain ship and certain water.
    pub figure: String,
    /// In full, such as `21.4%`.
    pub chance: Numeral,
    /// From 0 to 1, which is the likeliest cell.
    pub warmth: f64,
}

impl HeatView {
    pub fn of(position: &Position, effort: Effort) -> Result<Self, Message> {
        Ok(Self::new(&odds(position, effort.budget(), SEED)?))
    }

    pub fn of_log(log: &Log, effort: Effort) -> Result<Self, Message> {
        Self::of(&log.assume_true().map_err(|_| NoLayout::Impossible)?, effort)
    }

    pub fn new(odds: &Odds) -> Self {
        let (ranked, exact) = (odds.ranked(), odds.is_exact());
        let hottest = ranked.first().map_or(1.0, |&(_, value)| value.max(f64::MIN_POSITIVE));
        let heat = |&(cell, value): &(Cell, f64)| CellHeat {
            cell,
            figure: cell_figure(value, exact),
            chance: chance(value, exact),
            warmth: value / hottest,
        };
        let legend = match odds.layouts {
            Layouts::Exact { .. } => HeatMessage::Exact,
            Layouts::Estimate { probability_error, .. } => {
                HeatMessage::Estimated { points: standard_error(probability_error) }
            }
            Layouts::AtLeast { .. } => HeatMessage::Unknown,
        };
        let cells = ranked.iter().filter(|_| odds.is_known()).map(heat).collect();
        Self { count: layout_count(&odds.layouts), exact, cells, legend: legend.into() }
    }

    pub fn at(&self, cell: Cell) -> Option<&CellHeat> {
        self.cells.iter().find(|heat| heat.cell == cell)
    }
}

/// Why this cell is suggested, if a heat map shows another as likelier.
pub(super) fn reason_for(cell: Cell, odds: &Odds) -> Option<Message> {
    let (&(likeliest, best), exact) = (odds.ranked().first()?, odds.is_exact());
    let looks_likelier = cell_figure(best, exact) != cell_figure(odds.probability[cell], exact);
    let reason = HeatMessage::Likelier { cell: likeliest, chance: chance(best, exact) };
    looks_likelier.then(|| reason.into())
}
