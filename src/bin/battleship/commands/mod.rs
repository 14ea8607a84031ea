//! One module for each command.

pub mod arena;
pub mod engine;
pub mod play;
