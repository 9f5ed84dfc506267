//! The portable kernel: 4 searches at once in an ordinary integer, with no `unsafe`.
//!
//! ```text
//!          63                                   0
//! u64      | lane 3 | lane 2 | lane 1 | lane 0 |   16 bits a lane
//! GUARDS   |  8000  |  8000  |  8000  |  8000  |   stops a borrow at the top of its lane
//! mask     |  7fff  |  0000  |  7fff  |  7fff  |
//! ```

use crate::search::vector::Vector;
use std::ops::{BitAnd, BitOr, Not};

const ONES: u64 = 0x0001_0001_0001_0001;
const GUARDS: u64 = ONES << 15;

#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Portable([u16; 4]);

impl Portable {
    #[inline(always)]
    fn new(word: u64) -> Self {
        Self([word as u16, (word >> 16) as u16, (word >> 32) as u16, (word >> 48) as u16])
    }

    #[inline(always)]
    fn word(self) -> u64 {
        let [a, b, c, d] = self.0;
        u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48
    }
}

/// The mask of the lanes whose guard bit is set.
#[inline(always)]
fn guarded(word: u64) -> u64 {
    (word & GUARDS) - ((word & GUARDS) >> 15)
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::new(self.word() & other.word())
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::new(self.word() | other.word())
    }
}

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::new(!self.word())
    }
}

impl Vector for Portable {
    const LANES: usize = 4;
    type Mask = u64;

    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        &self.0
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 4])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::new(self.word() + other.word())
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        Self::new(((self.word() | GUARDS) - ONES) ^ GUARDS)
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        const EACH_THIRD: u64 = 0o111 * ONES;
        let word = self.word();
        let threes = word - (word >> 1 & (3 * EACH_THIRD)) - (word >> 2 & EACH_THIRD);
        let lowest = 7 * ONES;
        Self::new((threes & lowest) + (threes >> 3 & lowest) + (threes >> 6 & lowest))
    }

    #[inline(always)]
    fn less(self, other: Self) -> u64 {
        guarded(!((self.word() | GUARDS) - other.word()))
    }

    #[inline(always)]
    fn is_zero(self) -> u64 {
        guarded(GUARDS - self.word())
    }

    #[inline(always)]
    fn select(mask: u64, if_true: Self, if_false: Self) -> Self {
        Self::new(if_true.word() & mask | if_false.word() & !mask)
    }

    #[inline(always)]
    fn bits(mask: u64) -> u32 {
        (mask & 1 | mask >> 15 & 2 | mask >> 30 & 4 | mask >> 45 & 8) as u32
    }
}
