//! Lanes as arrays that fill one register of AVX-512. The compiler vectorises them for any CPU.

use std::ops::{Add, Mul, Sub};

use super::Lanes;

macro_rules! lanes {
    ($name:ident, $lane:ty, $sum:ty) => {
        #[derive(Clone, Copy)]
        #[repr(align(64))]
        pub struct $name([$lane; 64 / size_of::<$lane>()]);

        impl Lanes for $name {
            const ZERO: Self = Self([0; _]);
            const BITS: usize = <$lane>::BITS as usize;

            #[inline(always)]
            fn get(self, lane: usize) -> u64 {
                self.0[lane].into()
            }

            #[inline(always)]
            fn set(&mut self, lane: usize, word: u64) {
                self.0[lane] = word as $lane;
            }

            #[inline(always)]
            fn bits(mut self, first: usize, count: usize) -> Self {
                for lane in 0..Self::COUNT {
                    self.0[lane] = self.0[lane].wrapping_shr(first as u32) & ((1 << count) - 1);
                }
                self
            }

            #[inline(always)]
            fn sum(self) -> u64 {
                self.0.iter().fold(0, |sum, &lane| sum + <$sum>::from(lane)).into()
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
lanes!(Lanes64, u64, u64);
