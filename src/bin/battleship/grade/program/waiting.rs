//! Asking Linux what a process is doing. No length of silence could tell a prompt from a slow move.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use nix::libc::{self, c_long};

/// An event loop whose next timer is further off than this, in milliseconds, is not pausing for effect.
const LONGEST_PAUSE: i32 = 3000;

/// Whether the process is blocked on its input, or only waits for children that all are.
pub fn wants_input(id: u32) -> bool {
    let Some(calls) = threads(id).into_iter().map(blocked_in).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if calls.iter().any(|call| matches!(call, (libc::SYS_read | libc::SYS_readv, [0, ..]))) {
        return true;
    }
    match (&children(id)[..], calls.first()) {
        ([], Some((libc::SYS_pselect6, [.., 0]) | (libc::SYS_ppoll, [_, _, 0, ..]))) => true,
        ([], Some(&(libc::SYS_epoll_pwait, [.., timeout, _]))) => {
            !(0..=LONGEST_PAUSE).contains(&(timeout as i32))
        }
        ([], _) => false,
        (children, _) => children.iter().all(|&child| wants_input(child)),
    }
}

/// The longest that any thread of the process or its children has waited for a processor, in all.
pub fn time_queued(id: u32) -> Duration {
    let queued = |thread: PathBuf| {
        let figures = fs::read_to_string(thread.join("schedstat")).ok()?;
        figures.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
    };
    let own = threads(id).into_iter().filter_map(queued);
    own.chain(children(id).into_iter().map(time_queued)).max().unwrap_or_default()
}

/// The main thread comes first.
fn threads(id: u32) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn children(id: u32) -> Vec<u32> {
    let lists = threads(id).into_iter().flat_map(|it| fs::read_to_string(it.join("children")));
    lists.collect::<String>().split_whitespace().flat_map(str::parse).collect()
}

/// The system call and its first arguments, unless the thread is running.
fn blocked_in(thread: PathBuf) -> Option<(c_long, [u64; 5])> {
    let line = fs::read_to_string(thread.join("syscall")).ok()?;
    let mut fields = line.split_whitespace();
    let number = fields.next()?.parse().ok()?;
    let arguments = fields.flat_map(|it| u64::from_str_radix(it.trim_start_matches("0x"), 16));
    Some((number, arguments.take(5).collect::<Vec<_>>().try_into().ok()?))
}
