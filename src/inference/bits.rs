//! A fixed-width set of cell indices.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Words enough for a board of up to 128 cells, which covers every preset.
pub const NARROW: usize = 2;
/// Words enough for the largest board.
pub const WIDE: usize = 11;

/// A set of cells as `W` words, with bit `row * cols + col` for each. `a - b` is set difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline]
    pub fn single(index: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    /// Every index lower than `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        let from = |word: usize| u64::MAX.unbounded_shl(end.saturating_sub(64 * word) as u32);
        Self(std::array::from_fn(|word| !from(word)))
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The index with `rank` others below it.
    #[inline]
    pub fn nth(&self, mut rank: usize) -> Option<usize> {
        for (index, &word) in self.0.iter().enumerate() {
            let Some(beyond) = rank.checked_sub(word.count_ones() as usize) else {
                let from_rank = (0..rank).fold(word, |bits, _| bits & (bits - 1));
                return Some(index * 64 + from_rank.trailing_zeros() as usize);
            };
            rank = beyond;
        }
        None
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        let index = self.first()?;
        *self -= Self::single(index);
        Some(index)
    }

    /// The indices, lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.pop_first())
    }

    /// The set with every index lowered by `by`, which is from 1 to 63.
    #[inline]
    pub fn lowered(self, by: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |above| above << (64 - by));
        Self(std::array::from_fn(|word| self.0[word] >> by | carry(word)))
    }

    /// The set with every index raised by `by`, which is from 1 to 63.
    #[inline]
    pub fn raised(self, by: usize) -> Self {
        let carry = |word: usize| word.checked_sub(1).map_or(0, |below| self.0[below] >> (64 - by));
        Self(std::array::from_fn(|word| self.0[word] << by | carry(word)))
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, |set, index| set | Self::single(index))
    }
}

/// Implements `&`, `|` and `-`, plain and assigning, from a method that combines two sets wordwise.
macro_rules! set_operators {
    ($set:ident) => {
        set_operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    ($set:ident, $plain:ident::$apply:ident, $assigning:ident::$assign:ident, $combine:expr) => {
        impl<const W: usize> $plain for $set<W> {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                self.wordwise(other, $combine)
            }
        }

        impl<const W: usize> $assigning for $set<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.wordwise(other, $combine);
            }
        }
    };
}
pub(super) use set_operators;

impl<const W: usize> Bits<W> {
    #[inline]
    pub(super) fn wordwise(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

set_operators!(Bits);
