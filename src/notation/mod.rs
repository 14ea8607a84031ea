//! Shot logs and pasted grids, read as people save them.
//!
//! Whatever has only one reasonable reading is accepted. Anything else is refused with its line
//! and the cause, so that no shot is ever misread or dropped in silence.

mod answer;
mod decode;
mod dialogue;
mod error;
mod excerpt;
mod grid;
mod islands;
mod layouts;
mod line;
pub mod link;
mod log;
mod mistaken;
mod order;
mod rules_line;
mod screen;
mod shot_line;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;
mod vocabulary;
mod volley;

pub use decode::{MAX_INPUT_BYTES, decode_text};
pub use error::{LineFault, ReadError};
pub use excerpt::Excerpt;
pub use layouts::read_layouts;
pub use shot_line::{has_cyrillic_cell, read_answer, read_shot};
pub use transcript::Transcript;
