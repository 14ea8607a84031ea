//! The sweep's account of work and memory.
//!
//! It counts what the algorithm does, in fixed units, and never asks the allocator or a clock. So
//! a problem is within a budget on every platform or on none.

/// A forecast assumes that the moves to come cost this fraction of what the last ones did. It errs
/// low, so that a sweep that is given up would very seldom have finished.
const OPTIMISM: f64 = 0.6;

/// Steps and bytes used, against their limits. Methods return `None` once a limit is passed.
#[derive(Debug, Clone, Copy)]
pub struct Meter {
    work: Gauge,
    memory: Gauge,
}

#[derive(Debug, Clone, Copy)]
struct Gauge {
    used: u64,
    limit: u64,
}

impl Gauge {
    fn add(&mut self, amount: u64) -> Option<()> {
        self.used += amount;
        (self.used <= self.limit).then_some(())
    }

    fn can_repeat(self, since: Self, times: f64) -> bool {
        self.used.saturating_sub(since.used) as f64 * times <= (self.limit - self.used) as f64
    }
}

impl Meter {
    pub fn new(work: u64, memory: u64) -> Self {
        Self { work: Gauge { used: 0, limit: work }, memory: Gauge { used: 0, limit: memory } }
    }

    /// The limits for one of two [halves](super::halves). Each has a little over half the steps of the
    /// whole, and they hold their bytes at the same time.
    pub fn for_half(self) -> Self {
        Self::new(self.work.limit / 3 * 2, self.memory.limit / 2)
    }

    pub fn spend(&mut self, steps: u64) -> Option<()> {
        self.work.add(steps)
    }

    pub fn hold(&mut self, bytes: u64) -> Option<()> {
        self.memory.add(bytes)
    }

    pub fn release(&mut self, bytes: u64) {
        self.memory.used -= bytes;
    }

    pub fn release_all(&mut self) {
        self.memory.used = 0;
    }

    /// Spends the work so far once more.
    pub fn repeat(&mut self) -> Option<()> {
        self.spend(self.work.used)
    }

    /// Gives up early if the `recent` moves, made since the `earlier` reading, were so dear that
    /// the moves `to_come` will not fit.
    pub fn forecast(&self, earlier: &Self, recent: usize, to_come: usize) -> Option<()> {
        let times = OPTIMISM * to_come as f64 / recent.max(1) as f64;
        (self.work.can_repeat(earlier.work, times) && self.memory.can_repeat(earlier.memory, times))
            .then_some(())
    }
}
