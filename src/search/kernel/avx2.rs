//! The AVX2 kernel: 16 searches at once.
//!
//! ```text
//!          255                                             0
//! ymm      | lane 15 | lane 14 |  ...  | lane 1 | lane 0 |   16 bits a lane
//! mask     |  ffff   |  0000   |  ...  |  ffff  |  ffff  |   another ymm
//!
//! a lane   | 0000 0009 | 8765 4321 |   digits are counted by looking up each half byte
//! ```

#![allow(unsafe_code)]

use super::Kernel;
use super::register::{bit_operators, lane_views};
use crate::search::lanes::{self, Batch, Tally};
use crate::search::vector::Vector;
use std::arch::x86_64::*;

/// The kernel, if this processor can run it.
pub(super) fn detect() -> Option<Kernel> {
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2");
    // SAFETY: the kernel is handed out only if the processor has every feature that `count` enables.
    supported.then_some(Kernel { name: "avx2", run: |batch| unsafe { count(batch) } })
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
fn count(batch: &Batch) -> Option<Vec<Tally>> {
    lanes::count::<Avx2>(batch)
}

/// Private, so that its methods run only inside [`count`].
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

bit_operators!(Avx2, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

impl Vector for Avx2 {
    const LANES: usize = 16;
    type Mask = __m256i;

    lane_views!();

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm256_set1_epi16(value.cast_signed()) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm256_sub_epi16(self.0, _mm256_set1_epi16(1)) })
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        // SAFETY: runs only inside `count`.
        unsafe {
            let table =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_shuffle_epi8(table, (self & Self::splat(0xf)).0);
            // The look-up ignores bit 4 of an index, where the ninth digit lands.
            let high = _mm256_shuffle_epi8(table, _mm256_srli_epi16::<4>(self.0));
            Self(low).plus(Self(high)).plus(Self(_mm256_srli_epi16::<8>(self.0)))
        }
    }

    #[inline(always)]
    fn less(self, other: Self) -> Self::Mask {
        // SAFETY: runs only inside `count`.
        unsafe { _mm256_cmpgt_epi16(other.0, self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        // SAFETY: runs only inside `count`.
        unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) }
    }

    #[inline(always)]
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self {
        // SAFETY: runs only inside `count`.
        Self(unsafe { _mm256_blendv_epi8(if_false.0, if_true.0, mask) })
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        // SAFETY: runs only inside `count`.
        unsafe {
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(mask), _mm256_extracti128_si256::<1>(mask));
            _mm_movemask_epi8(bytes).cast_unsigned()
        }
    }
}
