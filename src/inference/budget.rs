//! Limits on effort, in work and memory and never in seconds, so that results repeat anywhere.

/// How hard `odds` may try for an exact count before it estimates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Budget {
    /// Steps for each way of counting exactly. A step is about a nanosecond on a current desktop core.
    pub count_work: u64,
    /// Bytes that the exact count may hold at once.
    pub memory: u64,
    /// Steps for the estimate, if it comes to that.
    pub estimate_work: u64,
}

const MILLION: u64 = 1_000_000;

impl Budget {
    /// For odds shown on a computer: exact on every position of every preset.
    pub const DESKTOP: Self = Self::in_millions(3_000, 500, 800);
    /// For odds shown on a phone: also exact on every preset, but quicker to give up on custom rules.
    pub const PHONE: Self = Self::in_millions(1_000, 200, 300);
    /// For a player's move, the same on every device, and for a first look while a slow count runs.
    /// It is exact on every preset, except for the opening of `german`.
    pub const MOVE: Self = Self::in_millions(120, 100, 30);

    const fn in_millions(count_work: u64, memory: u64, estimate_work: u64) -> Self {
        Self {
            count_work: count_work * MILLION,
            memory: memory * MILLION,
            estimate_work: estimate_work * MILLION,
        }
    }
}
