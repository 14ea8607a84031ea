//! Long work that lets other Python threads run, and gives way to Ctrl-C.
//!
//! The library's calls cannot be stopped half way, but each has a budget. On a board no harder than
//! a preset a call is over in a moment, so it runs where it is, at no extra cost. Any other runs on
//! a thread of its own, which Ctrl-C leaves to run out its budget unheard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use evil_battleship::{Error, Preset, Rules};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::convert::exception;

/// The time between looks for a signal. Each look has to wait for the GIL.
pub const INTERVAL: Duration = Duration::from_millis(50);

/// One call of the library, without the GIL. `rules` are its board's, if they are known yet.
pub fn call<T: Send + 'static>(
    py: Python<'_>,
    rules: Option<&Rules>,
    job: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    py.detach(|| wait_for(rules, job))
}

/// The same, where the GIL is already released.
pub fn wait_for<T: Send + 'static>(
    rules: Option<&Rules>,
    job: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    if rules.is_some_and(is_no_harder_than_a_preset) {
        return job().map_err(exception);
    }
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(job())))?;
    loop {
        match receiver.recv_timeout(INTERVAL) {
            Ok(result) => return result.map_err(exception),
            Err(RecvTimeoutError::Timeout) => check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the engine panicked"));
            }
        }
    }
}

/// Works through the items without the GIL, and stops between two of them on Ctrl-C. It reads the
/// clock once for each `stride` of them.
pub fn for_each<T>(
    py: Python<'_>,
    stride: usize,
    items: impl Iterator<Item = T> + Send,
    mut work: impl FnMut(T) -> PyResult<()> + Send,
) -> PyResult<()> {
    py.detach(|| {
        let mut last_look = Instant::now();
        items.enumerate().try_for_each(|(index, item)| {
            if index % stride == 0 && last_look.elapsed() > INTERVAL {
                check_signals()?;
                last_look = Instant::now();
            }
            work(item)
        })
    })
}

fn check_signals() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}

fn is_no_harder_than_a_preset(rules: &Rules) -> bool {
    Preset::ALL.iter().map(|preset| preset.rules()).any(|preset| {
        rules.touch() == preset.touch()
            && rules.size().area() <= preset.size().area()
            && rules.fleet().ships().len() <= preset.fleet().ships().len()
    })
}
