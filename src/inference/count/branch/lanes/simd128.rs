//! Lanes as WebAssembly's own vectors. Given arrays, the compiler leaves some of these half empty.

use std::arch::wasm32::*;
use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

use super::Lanes;

/// The vectors in one value. More are no faster, and make the download larger.
const VECTORS: usize = 2;

#[derive(Clone, Copy)]
pub struct Lanes16([v128; VECTORS]);

#[derive(Clone, Copy)]
pub struct Lanes32([v128; VECTORS]);

#[derive(Clone, Copy)]
pub struct Lanes64([v128; VECTORS]);

impl Lanes for Lanes16 {
    const ZERO: Self = Self([u64x2(0, 0); VECTORS]);
    const BITS: usize = 16;

    #[inline(always)]
    fn get(self, lane: usize) -> u64 {
        u16x8_extract_lane::<0>(from_byte(self.0[lane / 8], lane % 8 * 2)).into()
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, word: u64) {
        let chosen = u16x8_eq(u16x8(0, 1, 2, 3, 4, 5, 6, 7), u16x8_splat(lane as u16 % 8));
        self.0[lane / 8] = v128_bitselect(u16x8_splat(word as u16), self.0[lane / 8], chosen);
    }

    #[inline(always)]
    fn bits(self, first: usize, count: usize) -> Self {
        let mask = u16x8_splat((1 << count) - 1);
        Self(self.0.map(|vector| v128_and(u16x8_shr(vector, first as u32), mask)))
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        let [one, other] = self.0.map(|vector| u32x4_extadd_pairwise_u16x8(vector));
        let four = u32x4_add(one, other);
        let two = u32x4_add(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
        (u32x4_extract_lane::<0>(two) + u32x4_extract_lane::<1>(two)).into()
    }
}

impl Lanes for Lanes32 {
    const ZERO: Self = Self([u64x2(0, 0); VECTORS]);
    const BITS: usize = 32;

    #[inline(always)]
    fn get(self, lane: usize) -> u64 {
        u32x4_extract_lane::<0>(from_byte(self.0[lane / 4], lane % 4 * 4)).into()
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, word: u64) {
        let chosen = u32x4_eq(u32x4(0, 1, 2, 3), u32x4_splat(lane as u32 % 4));
        self.0[lane / 4] = v128_bitselect(u32x4_splat(word as u32), self.0[lane / 4], chosen);
    }

    #[inline(always)]
    fn bits(self, first: usize, count: usize) -> Self {
        let mask = u32x4_splat((1 << count) - 1);
        Self(self.0.map(|vector| v128_and(u32x4_shr(vector, first as u32), mask)))
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        let [one, other] = self.0.map(|vector| {
            u64x2_add(u64x2_extend_low_u32x4(vector), u64x2_extend_high_u32x4(vector))
        });
        let two = u64x2_add(one, other);
        u64x2_extract_lane::<0>(two) + u64x2_extract_lane::<1>(two)
    }

    #[inline(always)]
    fn splat(number: u16) -> Self {
        Self([u32x4_splat(number.into()); VECTORS])
    }
}

impl Lanes for Lanes64 {
    const ZERO: Self = Self([u64x2(0, 0); VECTORS]);
    const BITS: usize = 64;

    #[inline(always)]
    fn get(self, lane: usize) -> u64 {
        let vector = self.0[lane / 2];
        [u64x2_extract_lane::<0>(vector), u64x2_extract_lane::<1>(vector)][lane % 2]
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, word: u64) {
        let chosen = u64x2_eq(u64x2(0, 1), u64x2_splat(lane as u64 % 2));
        self.0[lane / 2] = v128_bitselect(u64x2_splat(word), self.0[lane / 2], chosen);
    }

    #[inline(always)]
    fn bits(self, first: usize, count: usize) -> Self {
        let mask = u64x2_splat((1 << count) - 1);
        Self(self.0.map(|vector| v128_and(u64x2_shr(vector, first as u32), mask)))
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        let two = u64x2_add(self.0[0], self.0[1]);
        u64x2_extract_lane::<0>(two) + u64x2_extract_lane::<1>(two)
    }

    #[inline(always)]
    fn splat(number: u16) -> Self {
        Self([u64x2_splat(number.into()); VECTORS])
    }
}

/// Moves the four bytes from `first` on to the front.
#[inline(always)]
fn from_byte(vector: v128, first: usize) -> v128 {
    u8x16_swizzle(vector, u8x16_add(u32x4_splat(0x0302_0100), u8x16_splat(first as u8)))
}

macro_rules! operator {
    ($name:ident, $operator:ident::$method:ident, $instruction:ident) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|index| $instruction(self.0[index], other.0[index])))
            }
        }
    };
}
operator!(Lanes16, Add::add, u16x8_add);
operator!(Lanes16, Sub::sub, u16x8_sub);
operator!(Lanes16, Mul::mul, u16x8_mul);
operator!(Lanes32, Add::add, u32x4_add);
operator!(Lanes32, Sub::sub, u32x4_sub);
operator!(Lanes32, Mul::mul, u32x4_mul);
operator!(Lanes64, Add::add, u64x2_add);
operator!(Lanes64, Sub::sub, u64x2_sub);
operator!(Lanes64, Mul::mul, u64x2_mul);
