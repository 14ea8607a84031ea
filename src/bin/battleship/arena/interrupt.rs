//! The flag that winds a run down, so that it can report and end its bots before it exits.

use std::sync::atomic::{AtomicBool, Ordering};

static RAISED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C, SIGTERM and SIGHUP raise the flag instead of ending the process.
pub fn catch_signals() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(raise)
}

pub fn raise() {
    RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}
