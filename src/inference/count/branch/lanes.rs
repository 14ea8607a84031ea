//! One number for each leaf of a batch, in a form that the compiler turns into vector instructions.

use std::ops::{Add, Mul, Sub};

/// The leaves that are counted at once. WebAssembly's vectors are narrow, and more than 16 lanes
/// spill out of its registers. No result or budget depends on this number.
pub const LANES: usize = if cfg!(target_family = "wasm") { 16 } else { 32 };

/// The integer in a lane. Its arithmetic wraps, which is exact whenever the final result fits.
pub trait Lane: Copy + Into<u32> {
    const ZERO: Self;
    const BITS: usize;

    fn truncated(word: u64) -> Self;
    fn bit(self, index: usize) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! lane {
    ($integer:ty) => {
        impl Lane for $integer {
            const ZERO: Self = 0;
            const BITS: usize = <$integer>::BITS as usize;

            #[inline(always)]
            fn truncated(word: u64) -> Self {
                word as Self
            }
            #[inline(always)]
            fn bit(self, index: usize) -> Self {
                self.wrapping_shr(index as u32) & 1
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    };
}
lane!(u16);
lane!(u32);

/// Everything here is inlined always, so that it takes on the CPU features of its caller.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), repr(align(64)))]
#[cfg_attr(target_family = "wasm", repr(align(16)))]
pub struct Lanes<L>(pub [L; LANES]);

impl<L: Lane> Lanes<L> {
    pub const ZERO: Self = Self([L::ZERO; LANES]);

    /// One bit of each lane, as 0 or 1.
    #[inline(always)]
    pub fn bit(self, index: usize) -> Self {
        self.lanewise(self, |lane, _| lane.bit(index))
    }

    #[inline(always)]
    pub fn widened(self) -> Lanes<u32> {
        let mut wide = Lanes::ZERO;
        for lane in 0..LANES {
            wide.0[lane] = self.0[lane].into();
        }
        wide
    }

    #[inline(always)]
    fn lanewise(mut self, other: Self, combine: impl Fn(L, L) -> L) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl Lanes<u32> {
    #[inline(always)]
    pub fn sum(self) -> u32 {
        self.0.iter().fold(0, |sum, lane| sum.wrapping_add(*lane))
    }
}

macro_rules! operator {
    ($operator:ident::$method:ident, $combine:path) => {
        impl<L: Lane> $operator for Lanes<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.lanewise(other, $combine)
            }
        }
    };
}
operator!(Add::add, Lane::plus);
operator!(Sub::sub, Lane::minus);
operator!(Mul::mul, Lane::times);
