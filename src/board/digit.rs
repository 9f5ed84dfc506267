//! The digits 1 to 9.

use super::set::{bit_set, debug_as_display, set_operators};
use std::fmt::{self, Write};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The digit `index + 1`.
    ///
    /// # Panics
    /// If `index` is above 8.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 9, "a digit's index is below 9");
        Self(index as u8)
    }

    /// The digit written as this ASCII character.
    #[inline]
    pub(crate) const fn from_ascii(byte: u8) -> Option<Self> {
        Self::new(byte.wrapping_sub(b'0'))
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The value less one.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'1' + self.0))
    }
}

debug_as_display!(Digit);

bit_set! {
    /// A set of digits. It prints as `259`.
    Digits(u16) of 9 Digit
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}
