//! The processes that leave a child's group, and so outlive its killing.
//!
//! Linux can hand them to this process when their parents die. On Windows none can leave its job.

#[cfg(target_os = "linux")]
pub use linux::{adopt, kill_all};

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn kill_all() {}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use nix::errno::Errno;
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, waitpid};
    use nix::unistd::Pid;

    pub fn adopt() {
        // If this is refused, killing the group still ends all that stay in it.
        let _ = nix::sys::prctl::set_child_subreaper(true);
    }

    /// Kills every child of this process, and then those that their deaths hand over.
    pub fn kill_all() {
        let end = |&child: &Pid| kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None));
        while waitpid(None, Some(WaitPidFlag::WNOHANG)) != Err(Errno::ECHILD)
            && children().iter().flat_map(end).count() > 0
        {}
    }

    fn children() -> Vec<Pid> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter(|&id| parent_of(id) == Some(std::process::id())).map(Pid::from_raw).collect()
    }

    fn parent_of(id: i32) -> Option<u32> {
        let status = fs::read(format!("/proc/{id}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()
    }
}
