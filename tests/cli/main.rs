//! Tests through the real program.

mod arena;
mod engine;
mod play;
