//! Tests through the real program.

mod play;
