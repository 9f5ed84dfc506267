//! The WebAssembly kernel: 8 searches at once.
//!
//! ```text
//!          127                                           0
//! v128     | lane 7 | lane 6 |  ...  | lane 1 | lane 0 |   16 bits a lane
//! mask     |  ffff  |  0000  |  ...  |  ffff  |  ffff  |   another v128
//! ```

// These intrinsics are safe, but the shared macros wrap every kernel's in `unsafe`.
#![allow(unsafe_code, unused_unsafe)]

use super::Kernel;
use super::register::{bit_operators, lane_views};
use crate::search::lanes;
use crate::search::vector::Vector;
use std::arch::wasm32::*;

pub(super) const KERNEL: Kernel = Kernel { name: "simd128", run: lanes::count::<Simd128> };

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Simd128(v128);

bit_operators!(Simd128, v128_and, v128_or, v128_xor);

impl Vector for Simd128 {
    const LANES: usize = 8;
    type Mask = v128;

    lane_views!();

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u16x8_add(self.0, other.0))
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        Self(u16x8_sub(self.0, u16x8_splat(1)))
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))
    }

    #[inline(always)]
    fn less(self, other: Self) -> v128 {
        i16x8_lt(self.0, other.0)
    }

    #[inline(always)]
    fn is_zero(self) -> v128 {
        u16x8_eq(self.0, u16x8_splat(0))
    }

    #[inline(always)]
    fn select(mask: v128, if_true: Self, if_false: Self) -> Self {
        Self(v128_bitselect(if_true.0, if_false.0, mask))
    }

    #[inline(always)]
    fn bits(mask: v128) -> u32 {
        u16x8_bitmask(mask).into()
    }
}
