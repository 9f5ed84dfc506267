//! The operations that the counter needs of a processor's vectors.

use std::ops::{BitAnd, BitOr, Not};

/// Numbers of 16 bits side by side. Each operation treats each lane alone.
///
/// Every method is `#[inline(always)]`, as is all code that is generic over this trait, and none of
/// that code puts a vector operation in a closure. It must be compiled as part of the kernel's entry
/// function to get that function's instructions.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// At most 32.
    const LANES: usize;
    /// A truth value for each lane.
    type Mask: Copy;

    fn splat(value: u16) -> Self;
    fn lanes(&self) -> &[u16];
    fn lanes_mut(&mut self) -> &mut [u16];
    /// The sum, which must fit.
    fn plus(self, other: Self) -> Self;
    /// One less than a value below 2<sup>15</sup>. Zero gives all ones.
    fn decrement(self) -> Self;
    /// The number of set bits among the low nine. The others must be clear.
    fn count_digits(self) -> Self;
    /// Compares values below 2<sup>15</sup>.
    fn less(self, other: Self) -> Self::Mask;
    /// Tests a value below 2<sup>15</sup>.
    fn is_zero(self) -> Self::Mask;
    /// Chooses between values below 2<sup>15</sup>.
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self;
    /// One bit for each lane.
    fn bits(mask: Self::Mask) -> u32;
}
