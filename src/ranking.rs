//! Ranking by a chance or a score.

use std::cmp::Reverse;

/// Puts the highest score first, working each out once. Equal scores keep their order.
pub fn rank_by<T>(items: &mut [T], score: impl Fn(&T) -> f64) {
    items.sort_by_cached_key(|item| {
        // Bits order as floats do, once those of a negative number are turned round.
        let bits = score(item).to_bits().cast_signed();
        Reverse(if bits < 0 { bits ^ i64::MAX } else { bits })
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_comes_first_and_equals_keep_their_order() {
        let mut items = [(-2.0, 'a'), (0.5, 'b'), (-0.1, 'c'), (3.0, 'd'), (0.5, 'e'), (0.0, 'f')];
        rank_by(&mut items, |&(score, _)| score);
        assert_eq!(String::from_iter(items.map(|(_, name)| name)), "dbefca");
    }
}
