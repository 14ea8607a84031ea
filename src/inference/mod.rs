//! What follows from the answers: a position becomes candidate placements, which are searched,
//! counted or sampled.

mod allowance;
pub(crate) mod bits;
mod budget;
mod count;
mod enumerate;
mod estimate;
mod islands;
mod line;
mod node;
mod odds;
pub(crate) mod placements;
mod prior;
pub(crate) mod problem;
mod room;
mod sample;
mod search;
mod settle;
mod weights;

pub(crate) use allowance::Allowance;
pub use budget::Budget;
pub(crate) use enumerate::for_each_layout;
pub use islands::{IslandError, scatter_islands};
pub(crate) use line::misses_to_corner;
pub(crate) use odds::exact_odds;
pub use odds::{Layouts, Odds, odds};
pub(crate) use prior::guess_layout;
pub use prior::{Prior, Spacing, odds_given, sample_favouring};
pub(crate) use room::Room;
pub use sample::sample;
pub(crate) use sample::{cross_section, samples};
pub(crate) use search::search_within;
pub use search::{NoLayout, search};
pub(crate) use weights::Weights;
