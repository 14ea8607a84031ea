//! One module for each command.

pub mod arena;
pub mod engine;
pub mod manual;
pub mod play;
