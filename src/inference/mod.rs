//! What follows from the answers: evidence becomes candidate placements, which are searched,
//! counted or sampled.

mod audit;
pub(crate) mod bits;
mod budget;
mod count;
mod estimate;
mod evidence;
mod odds;
pub(crate) mod placements;
pub(crate) mod problem;
mod sample;
mod search;
mod settle;

pub use audit::{Audit, AuditError};
pub use budget::Budget;
pub use evidence::{Evidence, EvidenceError};
pub use odds::{Layouts, Odds, odds};
pub use sample::sample;
pub use search::{NoLayout, search};
