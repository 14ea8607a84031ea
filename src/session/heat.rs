//! The heat map, and the count of layouts behind it.

use serde::{Deserialize, Serialize};

use super::{Refusal, wording};
use crate::inference::{Budget, Odds, odds};
use crate::position::Log;
use crate::rules::Cell;

/// The default seed of `advise` and `review`, so that every screen agrees with them.
pub(super) const SEED: u64 = 0;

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
    /// The log that it is about. Draw it only on a view that has the same `position`.
    pub position: String,
    /// Such as `144 layouts`, or `at least 3 layouts`.
    pub count: String,
    pub exact: bool,
    /// The cells still to be shot, or none if the odds could not be worked out.
    pub cells: Vec<CellHeat>,
    /// What the figures mean, or why there are none.
    pub legend: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellHeat {
    pub cell: Cell,
    /// At most two characters: `21`, `<1`, or `!!` and `.` for a certain ship and certain water.
    pub figure: String,
    /// In full, such as `21.4%`.
    pub chance: String,
    /// From 0 to 1, which is the likeliest cell.
    pub warmth: f64,
}

impl HeatView {
    /// The odds for a view's `position`.
    pub fn of_log(log: &str, effort: Effort) -> Result<Self, Refusal> {
        let position = Log::from_text(log).map_err(Refusal::new)?.first_answers();
        let odds = odds(&position, effort.budget(), SEED).map_err(Refusal::new)?;
        Ok(Self::new(log.to_owned(), &odds))
    }

    pub fn new(log: String, odds: &Odds) -> Self {
        let (ranked, exact) = (odds.ranked(), odds.is_exact());
        let hottest = ranked.first().map_or(1.0, |&(_, chance)| chance.max(f64::MIN_POSITIVE));
        let heat = |&(cell, chance): &(Cell, f64)| CellHeat {
            cell,
            figure: wording::cell_figure(chance, exact),
            chance: wording::chance(chance, exact),
            warmth: chance / hottest,
        };
        let legend = match odds.estimate_error() {
            None => "Chance of a ship in percent; !! is a certain ship and . certain water.".into(),
            Some(_) if !odds.is_known() => {
                "The chances cannot be worked out on so tight a board.".into()
            }
            Some(error) => format!(
                "Estimated chance of a ship in percent; standard error at most {} points.",
                wording::standard_error(error)
            ),
        };
        let cells = ranked.iter().filter(|_| odds.is_known()).map(heat).collect();
        Self { position: log, count: wording::layout_count(&odds.layouts), exact, cells, legend }
    }

    pub fn at(&self, cell: Cell) -> Option<&CellHeat> {
        self.cells.iter().find(|heat| heat.cell == cell)
    }
}
