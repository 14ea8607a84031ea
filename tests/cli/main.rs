//! Tests through the real program.

mod advice;
mod arena;
mod bots;
mod budgets;
mod engine;
mod friends;
mod grade;
mod habits;
mod inputs;
mod ladder;
mod manual;
mod outputs;
mod play;
mod program;
mod puzzles;
mod saves;
mod solve;
