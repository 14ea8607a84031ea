//! Randomness that repeats on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A stream of random numbers, fixed by a seed, a purpose and an index.
///
/// Each move draws from a stream of its own, so it depends on the history and not on how many
/// numbers earlier moves used. No stream tells anything about another.
#[derive(Debug, Clone)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream for the `index`th use of `seed` for `purpose`, a word of up to 16 bytes.
    pub fn new(seed: u64, purpose: &str, index: u64) -> Self {
        debug_assert!(purpose.len() <= 16);
        let bytes =
            seed.to_le_bytes().into_iter().chain(index.to_le_bytes()).chain(purpose.bytes());
        let mut key = [0; 32];
        key.iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = byte);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// 64 random bits, such as a seed for one side of a game.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from `0..bound`, each exactly as likely. A bound of zero gives zero.
    pub fn below(&mut self, bound: usize) -> usize {
        // Lemire's method: scale by multiplying, and redraw the few values that would bias it.
        let bound = bound as u64;
        loop {
            let scaled = u128::from(self.bits()) * u128::from(bound);
            let fraction = scaled as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 64) as usize;
            }
        }
    }

    /// A number from 0 up to but not including 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of the items, each as likely.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Puts the items in a new order, each order as likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of the items, each with a chance in proportion to its weight, which must be positive.
    pub fn pick_weighted<T: Copy>(&mut self, items: &[(T, f64)]) -> Option<T> {
        let mut ticket = self.unit() * items.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = items.iter().find(|(_, weight)| {
            ticket -= weight;
            ticket < 0.0
        });
        // Rounding can leave a sliver of the ticket over.
        drawn.or(items.last()).map(|&(item, _)| item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_fixed_by_its_seed_purpose_and_index() {
        let first = |seed, purpose, index| Random::new(seed, purpose, index).bits();
        assert_eq!(first(1, "shot", 2), 15_759_908_887_253_093_891);
        for other in [first(2, "shot", 2), first(1, "fleet", 2), first(1, "shot", 1)] {
            assert_ne!(first(1, "shot", 2), other);
        }
    }

    #[test]
    fn draws_are_even() {
        let mut random = Random::new(0, "test", 0);
        let mut counts = [0; 6];
        (0..60_000).for_each(|_| counts[random.below(6)] += 1);
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
        assert_eq!(random.pick::<u8>(&[]), None);
    }
}
