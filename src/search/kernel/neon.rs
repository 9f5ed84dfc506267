//! The NEON kernel: 8 searches at once.
//!
//! ```text
//!          127                                           0
//! q        | lane 7 | lane 6 |  ...  | lane 1 | lane 0 |   16 bits a lane
//! mask     |  ffff  |  0000  |  ...  |  ffff  |  ffff  |   another q
//! weights  |  128   |   64   |  ...  |   2    |   1    |   summed under a mask to give its bits
//! ```

#![allow(unsafe_code)]

use super::Kernel;
use super::register::{bit_operators, lane_views};
use crate::search::lanes;
use crate::search::vector::Vector;
use std::arch::aarch64::*;

pub(super) const KERNEL: Kernel = Kernel { name: "neon", run: lanes::count::<Neon> };

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Neon(uint16x8_t);

bit_operators!(Neon, vandq_u16, vorrq_u16, veorq_u16);

impl Vector for Neon {
    const LANES: usize = 8;
    type Mask = uint16x8_t;

    lane_views!();

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: this module is built only for targets that have NEON.
        Self(unsafe { vdupq_n_u16(value) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: this module is built only for targets that have NEON.
        Self(unsafe { vaddq_u16(self.0, other.0) })
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: this module is built only for targets that have NEON.
        Self(unsafe { vsubq_u16(self.0, vdupq_n_u16(1)) })
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        // SAFETY: this module is built only for targets that have NEON.
        Self(unsafe { vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(self.0))) })
    }

    #[inline(always)]
    fn less(self, other: Self) -> Self::Mask {
        // SAFETY: this module is built only for targets that have NEON.
        unsafe { vcltq_u16(self.0, other.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        // SAFETY: this module is built only for targets that have NEON.
        unsafe { vceqzq_u16(self.0) }
    }

    #[inline(always)]
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self {
        // SAFETY: this module is built only for targets that have NEON.
        Self(unsafe { vbslq_u16(mask, if_true.0, if_false.0) })
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        // SAFETY: this module is built only for targets that have NEON, and the array fills a vector.
        u32::from(unsafe { vaddvq_u16(vandq_u16(mask, vld1q_u16([1, 2, 4, 8, 16, 32, 64, 128].as_ptr()))) })
    }
}
