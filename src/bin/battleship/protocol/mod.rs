//! The line protocol, for both of its ends: `engine` answers it and the arena asks.

mod engine;
mod line;
pub mod reply;
mod request;

pub use engine::Engine;
pub use line::{Line, LineReader, MAX_LINE};
pub use reply::Reply;
pub use request::Request;

/// The version that the greeting names.
pub const VERSION: u32 = 1;
