//! The flag that winds a run down, so that it can report and end its bots before it exits.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use super::child;

const SIGNAL_STATUS: i32 = 130;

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

/// Makes Ctrl-C, SIGTERM and SIGHUP run `tidy`, kill any bots and exit at once.
pub fn exit_on_signal<Guard>(tidy: impl Fn() -> Guard + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || {
        let _held_to_the_end = tidy();
        child::kill_all();
        std::process::exit(SIGNAL_STATUS);
    })
    .map_err(io::Error::other)
}

pub fn raise() {
    RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}
