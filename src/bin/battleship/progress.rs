//! A sign of life while a command works.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

const TICK: Duration = Duration::from_millis(120);

/// Runs the task with a spinner on standard error, if that is a terminal, and then wipes it.
/// The task must print nothing.
pub fn while_showing<T>(message: &'static str, task: impl FnOnce() -> T) -> T {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    // Ticking takes a thread, which costs half as much as a classic count.
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(TICK);
    }
    task()
}
