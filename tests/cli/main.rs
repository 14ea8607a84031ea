//! Tests through the real program.

mod advice;
mod arena;
mod engine;
mod manual;
mod play;
mod program;
mod saves;
mod solve;
