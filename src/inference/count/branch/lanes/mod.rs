//! One number for each leaf of a batch, held in vector registers.

#[cfg(not(target_feature = "simd128"))]
mod arrays;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::ops::{Add, Mul, Sub};

#[cfg(not(target_feature = "simd128"))]
pub use arrays::{Lanes16, Lanes32, Lanes64};
#[cfg(target_feature = "simd128")]
pub use simd128::{Lanes16, Lanes32, Lanes64};

/// Unsigned integers side by side. Their arithmetic wraps, which is exact whenever the final result
/// fits. Whatever computes with them, closures included, is inlined always: only then does it take
/// on the CPU features of its caller.
pub trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const BITS: usize;
    /// No result or budget depends on this number.
    const COUNT: usize = 8 * size_of::<Self>() / Self::BITS;

    fn get(self, lane: usize) -> u64;
    /// Puts the low bits of `word` in a lane.
    fn set(&mut self, lane: usize, word: u64);
    /// So many bits of each lane, from bit `first` up.
    fn bits(self, first: usize, count: usize) -> Self;
    fn sum(self) -> u64;

    /// The same number in every lane.
    #[inline(always)]
    fn splat(number: u16) -> Self {
        let mut lanes = Self::ZERO;
        for lane in 0..Self::COUNT {
            lanes.set(lane, number.into());
        }
        lanes
    }
}

/// A sum for each lane that may outgrow it, kept as the sums of the terms' two halves. It holds
/// `2^(BITS / 2)` terms, which is one for each candidate of a ship.
pub struct Totals<L> {
    low: L,
    high: L,
}

impl<L: Lanes> Totals<L> {
    pub const ZERO: Self = Self { low: L::ZERO, high: L::ZERO };
    const HALF: usize = L::BITS / 2;

    #[inline(always)]
    pub fn add(&mut self, term: L) {
        self.low = self.low + term.bits(0, Self::HALF);
        self.high = self.high + term.bits(Self::HALF, Self::HALF);
    }

    /// Adds a term so many times, each of which counts as one of the terms that it can hold.
    #[inline(always)]
    pub fn add_times(&mut self, term: L, times: L) {
        self.low = self.low + times * term.bits(0, Self::HALF);
        self.high = self.high + times * term.bits(Self::HALF, Self::HALF);
    }

    /// The sum over the lanes.
    #[inline]
    pub fn sum(&self) -> u64 {
        self.low.sum() + (self.high.sum() << Self::HALF)
    }

    #[inline]
    pub fn get(&self, lane: usize) -> u64 {
        self.low.get(lane) + (self.high.get(lane) << Self::HALF)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_hold_the_largest_term_for_every_candidate() {
        let (mut term, mut totals) = (Lanes16::ZERO, Totals::ZERO);
        term.set(1, u16::MAX.into());
        (0..256).for_each(|_| totals.add(term));
        assert_eq!([0, 1, 2].map(|lane| totals.get(lane)), [0, 256 * u64::from(u16::MAX), 0]);
    }
}
