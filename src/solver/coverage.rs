//! How many layouts cover each cell, for all cells at once.

use std::hint::select_unpredictable;

use super::table::{Entry, Mask};

const MAX_DIGITS: usize = 17;

/// The counts in binary, one mask for each digit. Adding a layout is then a ripple of carries, and
/// the likeliest cells fall out of one pass from the top digit down.
pub struct Coverage<const DIGITS: usize = MAX_DIGITS> {
    digits: [Mask; DIGITS],
    used: usize,
    /// The open cells that some entry covers.
    pub live: Mask,
}

impl Coverage {
    #[inline(always)]
    pub fn of(entries: &[Entry], fired: Mask) -> Self {
        let used = (usize::BITS - entries.len().leading_zeros()) as usize;
        let mut digits = [0; MAX_DIGITS];
        // Eight entries are first summed among themselves, so that only one carry has to ripple.
        let (eights, rest) = entries.as_chunks::<8>();
        let (mut ones, mut twos, mut fours) = (0, 0, 0);
        for eight in eights {
            let mut four_from = |at: usize| {
                let one = add(&mut ones, eight[at].cells, eight[at + 1].cells);
                let other = add(&mut ones, eight[at + 2].cells, eight[at + 3].cells);
                add(&mut twos, one, other)
            };
            ripple(&mut digits[3..used], add(&mut fours, four_from(0), four_from(4)));
        }
        digits[..3].copy_from_slice(&[ones, twos, fours]);
        rest.iter().for_each(|entry| ripple(&mut digits[..used], entry.cells));
        Self::new(digits, used, fired)
    }
}

impl<const DIGITS: usize> Coverage<DIGITS> {
    /// The most entries that can be counted.
    pub const CAPACITY: usize = (1 << DIGITS) - 1;

    /// Uses every digit, so that a few of them can stay in registers.
    #[inline]
    pub fn of_few(entries: &[Entry], fired: Mask) -> Self {
        let mut digits = [0; DIGITS];
        entries.iter().for_each(|entry| ripple(&mut digits, entry.cells));
        Self::new(digits, DIGITS, fired)
    }

    #[inline]
    fn new(digits: [Mask; DIGITS], used: usize, fired: Mask) -> Self {
        let live = digits[..used].iter().fold(0, |live, digit| live | digit) & !fired;
        Self { digits, used, live }
    }

    pub fn count(&self, cell: usize) -> u32 {
        let digits = self.digits[..self.used].iter().rev();
        digits.fold(0, |count, digit| 2 * count + u32::from(digit & 1 << cell != 0))
    }

    /// The highest count among these live cells, and the cells that have it.
    #[inline]
    pub fn likeliest(&self, among: Mask) -> (u32, Mask) {
        self.digits[..self.used].iter().rev().fold((0, among), |(count, cells), digit| {
            let any = cells & digit != 0;
            (2 * count + u32::from(any), select_unpredictable(any, cells & digit, cells))
        })
    }
}

/// Adds two masks to a digit, and gives the carry.
fn add(digit: &mut Mask, a: Mask, b: Mask) -> Mask {
    let carry = a & b | (a ^ b) & *digit;
    *digit ^= a ^ b;
    carry
}

fn ripple(digits: &mut [Mask], carry: Mask) {
    digits.iter_mut().fold(carry, |carry, digit| add(digit, carry, 0));
}
