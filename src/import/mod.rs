//! What people bring: links, saves, grids, tables, lenient logs and lists of layouts.
//!
//! The importer keeps to three rules.
//!
//! 1. The input is classified once, and one parser reads it, with no fallback.
//! 2. Everything is accounted for. What looks like a cell, an answer or a row of marks is read, or
//!    the input is refused.
//! 3. It asks, and does not guess. A refusal that the user can settle has an [`ImportQuestion`],
//!    and the
//!    answer comes back in the [`Options`].

mod answer;
mod bytes;
mod dialogue;
mod document;
mod error;
mod grid;
mod layouts;
mod legend;
mod line;
pub mod link;
mod list;
mod order;
mod position;
mod prose;
mod reading;
mod screen;
mod settings;
mod shared;
mod shot;
mod sides;
mod table;
#[cfg(test)]
mod tests;
mod when;
mod words;

pub use answer::read_answer;
pub use bytes::{Encoding, MAX_BYTES, check_file, decode, size_limit};
pub use document::Document;
pub use error::{Fault, ImportError, ImportQuestion};
pub use legend::Legend;
pub use position::verify;
pub use reading::Reading;
pub use settings::Options;
pub use shared::SharedLog;
pub use shot::{has_cyrillic_cell, read_shot};
