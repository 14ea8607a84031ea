//! One number for each leaf of a batch, in a form that the compiler turns into vector instructions.

use std::ops::{Add, Mul, Sub};

/// One register of AVX-512. WebAssembly's are narrow, and with more than two to a value it runs
/// out of them. No result or budget depends on this number.
const BYTES: usize = if cfg!(target_family = "wasm") { 32 } else { 64 };

/// Unsigned integers side by side. Their arithmetic wraps, which is exact whenever the final result
/// fits. Whatever computes with them, closures included, is inlined always: only then does it take
/// on the CPU features of its caller.
pub trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const BITS: usize;
    const COUNT: usize = 8 * BYTES / Self::BITS;

    /// A sum for each lane, twice as wide as the lane.
    type Totals: Default + IntoIterator<Item: Into<u64>>;

    /// Puts the low bits of `word` in a lane.
    fn set(&mut self, lane: usize, word: u64);
    /// One bit of each lane, as 0 or 1.
    fn bit(self, index: usize) -> Self;
    fn add_to(self, totals: &mut Self::Totals);
    fn sum(self) -> u64;
}

macro_rules! lanes {
    ($name:ident, $lane:ty, $total:ty) => {
        #[derive(Debug, Clone, Copy)]
        #[cfg_attr(not(target_family = "wasm"), repr(align(64)))]
        #[cfg_attr(target_family = "wasm", repr(align(16)))]
        pub struct $name([$lane; BYTES / size_of::<$lane>()]);

        impl Lanes for $name {
            const ZERO: Self = Self([0; _]);
            const BITS: usize = <$lane>::BITS as usize;

            type Totals = [$total; BYTES / size_of::<$lane>()];

            #[inline(always)]
            fn set(&mut self, lane: usize, word: u64) {
                self.0[lane] = word as $lane;
            }

            #[inline(always)]
            fn bit(mut self, index: usize) -> Self {
                for lane in 0..Self::COUNT {
                    self.0[lane] = self.0[lane].wrapping_shr(index as u32) & 1;
                }
                self
            }

            #[inline(always)]
            fn add_to(self, totals: &mut Self::Totals) {
                for lane in 0..Self::COUNT {
                    totals[lane] += <$total>::from(self.0[lane]);
                }
            }

            #[inline(always)]
            fn sum(self) -> u64 {
                self.0.iter().fold(0, |sum, &lane| sum + <$total>::from(lane)).into()
            }
        }

        operator!($name, Add::add, wrapping_add);
        operator!($name, Sub::sub, wrapping_sub);
        operator!($name, Mul::mul, wrapping_mul);
    };
}

macro_rules! operator {
    ($name:ident, $operator:ident::$method:ident, $wrapping:ident) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..Self::COUNT {
                    self.0[lane] = self.0[lane].$wrapping(other.0[lane]);
                }
                self
            }
        }
    };
}

lanes!(Lanes16, u16, u32);
lanes!(Lanes32, u32, u64);
