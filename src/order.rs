//! Stable sorting that is compiled only once for the page.
//!
//! The standard sort is compiled afresh for each comparison, which came to an eighth of the page's
//! engine. There, every caller shares one sort of indices instead. The order is the same.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") { by_index(self, compare) } else { self.sort_by(compare) }
    }
}

fn by_index<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (place, source) in
        swaps(items.len(), &|a, b| compare(&items[a], &items[b])).into_iter().enumerate()
    {
        items.swap(place, source);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that an earlier swap displaced is wherever that swap put it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn sorting_by_index_agrees_with_the_standard_sort(mut items: Vec<(u8, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 8);
            by_index(&mut items, |a, b| (a.0 % 8).cmp(&(b.0 % 8)));
            prop_assert_eq!(items, expected);
        }
    }
}
