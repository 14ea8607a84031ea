//! The numbers that the passes count in.

use std::num::Wrapping;
use std::ops::{Add, Mul};

/// A number of ways: `f64` because it is quick, or an integer where that is not exact.
pub trait Ways: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn of(number: u16) -> Self;
    /// The same whole number.
    fn whole(self) -> u128;
}

impl Ways for f64 {
    fn of(number: u16) -> Self {
        number.into()
    }

    fn whole(self) -> u128 {
        self as u128
    }
}

/// Only the counts in dead lanes can wrap, and those add to no result.
impl Ways for Wrapping<u64> {
    fn of(number: u16) -> Self {
        Self(number.into())
    }

    fn whole(self) -> u128 {
        self.0.into()
    }
}

impl Ways for Wrapping<u128> {
    fn of(number: u16) -> Self {
        Self(number.into())
    }

    fn whole(self) -> u128 {
        self.0
    }
}
