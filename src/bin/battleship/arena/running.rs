//! The children that are running, so that an exit which drops none of them can still end them all.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans;

pub fn start(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    orphans::adopt();
    let mut groups = groups();
    command.spawn().inspect(|group| groups.push(group.id()))
}

pub fn end(group: &mut dyn ChildWrapper) {
    let id = group.id();
    let _ = group.kill();
    let mut groups = groups();
    groups.retain(|&other| other != id);
    // Nothing says whose an orphan was, so it lives for as long as any child might need it.
    if groups.is_empty() {
        orphans::kill_all();
    }
}

/// On Windows the system does this, when the exit closes the children's jobs.
pub fn kill_all() {
    let groups = groups();
    #[cfg(unix)]
    for group in groups.iter().map(|&id| nix::unistd::Pid::from_raw(id.cast_signed())) {
        let _ = nix::sys::signal::killpg(group, nix::sys::signal::Signal::SIGKILL);
    }
    if !groups.is_empty() {
        orphans::kill_all();
    }
}

fn groups() -> MutexGuard<'static, Vec<u32>> {
    static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}
