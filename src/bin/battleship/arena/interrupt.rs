//! The signals that end a process, and the flag that winds a run down so that it can report first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::running;

const SIGNAL_STATUS: i32 = 130;

static RAISED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C, and the other signals that are sent to end a process, raise the flag instead.
pub fn catch_signals() -> io::Result<()> {
    on_signal(raise)
}

/// Makes those signals run `tidy`, kill any bots and exit at once.
pub fn exit_on_signal<Guard>(tidy: impl Fn() -> Guard + Send + Sync + 'static) -> io::Result<()> {
    on_signal(move || {
        let _held_to_the_end = tidy();
        running::kill_all();
        std::process::exit(SIGNAL_STATUS);
    })
}

/// A process can do this only once.
fn on_signal(act: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    let act = Arc::new(act);
    let on_ctrl_c = Arc::clone(&act);
    ctrlc::set_handler(move || on_ctrl_c()).map_err(io::Error::other)?;
    #[cfg(unix)]
    {
        use signal_hook::consts::*;
        let others = [SIGTERM, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];
        let mut signals = signal_hook::iterator::Signals::new(others)?;
        if !ignores_hang_ups() {
            signals.add_signal(SIGHUP)?;
        }
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| act()))?;
    }
    Ok(())
}

/// Whether this process runs under `nohup`. Only unsafe code can ask the system, but a child
/// inherits the answer, and shows it by surviving the signal.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let survival = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    survival.is_ok_and(|shell| shell.status.success())
}

pub fn raise() {
    RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}
