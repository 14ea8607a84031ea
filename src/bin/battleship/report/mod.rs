//! Odds, conflicts and reviews as text.

mod conflict;
mod heat_map;
mod position;
mod review;

pub use conflict::{ConflictReport, ensure_answers_fit, fitting_layout};
pub use heat_map::HeatMap;
pub use position::PositionReport;
pub use review::ReviewReport;
