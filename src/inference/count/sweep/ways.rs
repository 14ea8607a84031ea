//! The numbers that the passes count in.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{self, v128};
use std::array::from_fn;
use std::num::Wrapping;
use std::ops::{Add, Mul};

use super::chunks::CHUNK;

/// The counts in neighbouring lanes.
pub type Chunk<T> = [T; CHUNK];

/// A number of ways: `f64` because it is quick, or an integer where that is not exact.
pub trait Ways: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn of(number: u16) -> Self;
    /// The same whole number.
    fn whole(self) -> u128;

    #[inline(always)]
    fn sums(one: Chunk<Self>, other: Chunk<Self>) -> Chunk<Self> {
        from_fn(|at| one[at] + other[at])
    }

    #[inline(always)]
    fn products(one: Chunk<Self>, other: Chunk<Self>) -> Chunk<Self> {
        from_fn(|at| one[at] * other[at])
    }
}

impl Ways for f64 {
    fn of(number: u16) -> Self {
        number.into()
    }

    fn whole(self) -> u128 {
        self as u128
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn sums(one: Chunk<Self>, other: Chunk<Self>) -> Chunk<Self> {
        in_pairs(one, other, |one, other| wasm32::f64x2_add(one, other))
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn products(one: Chunk<Self>, other: Chunk<Self>) -> Chunk<Self> {
        in_pairs(one, other, |one, other| wasm32::f64x2_mul(one, other))
    }
}

/// The page's engine is linked for size, so the compiler finds no vectors for it.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn in_pairs(
    one: Chunk<f64>,
    other: Chunk<f64>,
    operation: impl Fn(v128, v128) -> v128,
) -> Chunk<f64> {
    use wasm32::{f64x2, f64x2_extract_lane as lane};
    let low = operation(f64x2(one[0], one[1]), f64x2(other[0], other[1]));
    let high = operation(f64x2(one[2], one[3]), f64x2(other[2], other[3]));
    [lane::<0>(low), lane::<1>(low), lane::<0>(high), lane::<1>(high)]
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
