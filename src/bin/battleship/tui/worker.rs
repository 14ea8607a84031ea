//! Slow work, away from the thread that reads keys and draws.

use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use evil_battleship::frontend::Language;

type Job = Box<dyn FnOnce() + Send>;

/// A thread that does jobs in order. It ends once this is dropped and its jobs are done.
pub struct Worker {
    jobs: mpsc::Sender<Job>,
}

/// A result to come. Dropping the task discards the result, and skips the job if it has not begun.
/// So whoever replaces a task can never be handed a stale answer.
pub struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
}

impl Worker {
    pub fn new() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let language = Language::spoken();
        thread::spawn(move || language.speak(|| queue.into_iter().for_each(|job| job())));
        Self { jobs }
    }

    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let result = Arc::new(Mutex::new(None));
        let wanted = Arc::downgrade(&result);
        let job = move || {
            if let Some(result) = wanted.upgrade() {
                let value = work();
                *result.lock().expect("the lock is never held across a panic") = Some(value);
            }
        };
        self.jobs.send(Box::new(job)).expect("the thread lives as long as its worker");
        Task { result }
    }
}

impl<T: Send + 'static> Task<T> {
    /// Starts a job that waits for no other.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Worker::new().start(work)
    }
}

impl<T> Task<T> {
    /// The result, the first time that it is asked for after the job is done.
    pub fn take(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }
}

/// Takes the result of the task in `slot`, and the task with it, once it is done.
pub fn finished<T>(slot: &mut Option<Task<T>>) -> Option<T> {
    let value = slot.as_ref()?.take()?;
    *slot = None;
    Some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_whose_task_was_dropped_is_skipped() {
        let worker = Worker::new();
        let (release, gate) = mpsc::channel::<()>();
        let (record, ran) = mpsc::channel();
        let job = |name| {
            let record = record.clone();
            move || record.send(name).map(|()| name)
        };

        let _blocker = worker.start(move || gate.recv());
        drop(worker.start(job("stale")));
        let mut fresh = Some(worker.start(job("fresh")));
        assert_eq!(finished(&mut fresh), None);

        drop((release, record, worker));
        assert_eq!(ran.iter().collect::<Vec<_>>(), ["fresh"]);
        while fresh.is_some() {
            assert!(finished(&mut fresh).is_none_or(|result| result == Ok("fresh")));
        }
    }
}
