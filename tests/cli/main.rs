//! Tests through the real program.

mod advice;
mod arena;
mod budgets;
mod engine;
mod inputs;
mod manual;
mod play;
mod program;
mod saves;
mod solve;
