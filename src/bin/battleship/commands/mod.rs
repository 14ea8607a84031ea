//! One module for each command.

pub mod advise;
pub mod arena;
pub mod challenge;
pub mod engine;
pub mod export;
pub mod grade;
pub mod learn;
pub mod manual;
pub mod place;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod serve;
pub mod solve;
pub mod verify;
