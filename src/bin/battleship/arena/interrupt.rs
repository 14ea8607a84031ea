//! The flag that winds a run down, so that it can report and end its bots before it exits.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes Ctrl-C, and the other signals that are sent to end a process, raise the flag instead.
pub fn catch_signals() -> anyhow::Result<()> {
    // This covers SIGINT, SIGTERM and SIGHUP, and the console's events on Windows.
    ctrlc::set_handler(raise)?;
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGALRM, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
        for signal in [SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ] {
            signal_hook::flag::register(signal, Arc::clone(&RAISED))?;
        }
    }
    Ok(())
}

pub fn raise() {
    RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}
