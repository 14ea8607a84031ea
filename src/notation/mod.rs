//! Shot logs and pasted grids, read as people save them.
//!
//! Whatever has only one reasonable reading is accepted. Anything else is refused with its line
//! and the cause, so that no shot is ever misread or dropped in silence.

mod answer;
mod decode;
mod error;
mod grid;
mod line;
mod log;
mod rules_line;
mod shot_line;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;
mod vocabulary;

pub use decode::{MAX_INPUT_BYTES, decode_text};
pub use error::{LineFault, ReadError};
pub use line::Excerpt;
pub use shot_line::{read_answer, read_shot};
pub use transcript::{Entry, Sequence, Transcript, entry_log, shot_log};
