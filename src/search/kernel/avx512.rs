//! The AVX-512 kernel: 32 searches at once, on Ice Lake, Zen 4 and later.
//!
//! ```text
//!          511                                                     0
//! zmm      | lane 31 | lane 30 |  ...  | lane 2 | lane 1 | lane 0 |   16 bits a lane
//! k        |    1    |    0    |  ...  |   0    |   1    |   1    |    1 bit a lane
//! ```
//!
//! Tests go to mask registers, `vpopcntw` counts digits, and the compiler fuses each pair of bit
//! operations into one `vpternlog`.

#![allow(unsafe_code)]

use super::Kernel;
use super::register::{bit_operators, lane_views};
use crate::search::lanes::{self, Batch, Tally};
use crate::search::vector::Vector;
use std::arch::x86_64::*;

/// The kernel, if this processor can run it.
pub(super) fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bitalg")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2");
    // SAFETY: the kernel is handed out only if the processor has every feature that `count` enables.
    supported.then_some(Kernel { name: "avx512", run: |batch| unsafe { count(batch) } })
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bitalg,bmi1,bmi2")]
fn count(batch: &Batch) -> Option<Vec<Tally>> {
    lanes::count::<Avx512>(batch)
}

/// Private, so that its methods run only inside [`count`].
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

bit_operators!(Avx512, _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Vector for Avx512 {
    const LANES: usize = 32;
    type Mask = __mmask32;

    lane_views!();

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm512_set1_epi16(value.cast_signed()) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm512_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm512_sub_epi16(self.0, _mm512_set1_epi16(1)) })
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm512_popcnt_epi16(self.0) })
    }

    #[inline(always)]
    fn less(self, other: Self) -> Self::Mask {
        // SAFETY: runs only inside `count`.
        unsafe { _mm512_cmplt_epi16_mask(self.0, other.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        // SAFETY: runs only inside `count`.
        unsafe { _mm512_testn_epi16_mask(self.0, self.0) }
    }

    #[inline(always)]
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm512_mask_blend_epi16(mask, if_false.0, if_true.0) })
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        mask
    }
}
