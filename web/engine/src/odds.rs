//! The heat map, and the count of layouts behind it.

use evil_battleship::inference::{Budget, Layouts, Odds, odds};
use evil_battleship::rules::Grid;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::file::transcript;

/// The seed of `battleship advise` and `battleship review`, so that the page agrees with them.
pub const SEED: u64 = 0;
/// Enough to count any position of five ships, and little enough that a phone soon has an estimate.
const GLANCE: Budget = Budget { count_work: 30_000_000, ..Budget::MOVE };

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    /// A first look, which the page shows while the full count runs.
    Quick,
    Full,
}

#[derive(Serialize)]
pub struct OddsView {
    layouts: LayoutsView,
    chances: Grid<f64>,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum LayoutsView {
    /// A string, since it can pass 2^53.
    Exact {
        exact: String,
    },
    Estimate {
        about: f64,
        error: f64,
        chance_error: f64,
    },
}

pub fn of_log(log: &str, effort: Effort) -> Result<OddsView> {
    let evidence = transcript(log)?.evidence()?;
    Ok(odds(&evidence, effort.budget(Budget::PHONE), SEED)?.into())
}

impl Effort {
    pub fn budget(self, full: Budget) -> Budget {
        match self {
            Self::Quick => GLANCE,
            Self::Full => full,
        }
    }
}

impl From<Odds> for OddsView {
    fn from(odds: Odds) -> Self {
        let layouts = match odds.layouts {
            Layouts::Exact { total, .. } => LayoutsView::Exact { exact: total.to_string() },
            Layouts::Estimate { total, relative_error, probability_error } => {
                LayoutsView::Estimate {
                    about: total,
                    error: relative_error,
                    chance_error: probability_error,
                }
            }
        };
        Self { layouts, chances: odds.probability }
    }
}
