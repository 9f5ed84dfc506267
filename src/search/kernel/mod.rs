//! The vector kernels, and the choice among them at run time.
//!
//! A kernel is a [`Vector`](super::vector::Vector) of 16-bit lanes. The search in [`lanes`](super::lanes) is written once
//! over that trait, so every kernel visits the same nodes and gives the same answers.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod register;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use super::lanes::{self, Batch, Tally};
use crate::board::{Count, Digits, Grid};

/// A kernel that this processor can run. For tests, fuzzing and benchmarks.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    name: &'static str,
    run: fn(&Batch) -> Option<Vec<Tally>>,
}

impl Kernel {
    const PORTABLE: Self = Self { name: "portable", run: lanes::count::<portable::Portable> };

    /// Each kernel that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            avx512::detect(),
            #[cfg(target_arch = "x86_64")]
            avx2::detect(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(neon::KERNEL),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(simd128::KERNEL),
            Some(Self::PORTABLE),
        ];
        kernels.into_iter().flatten()
    }

    /// The kernel that the counter uses.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    /// `avx512`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Counts puzzles that have the same marks. No result depends on the kernel or the other puzzles.
    pub(super) fn count_batch(
        self,
        givens: &[&Grid],
        marks: Option<&[Digits; 81]>,
        limit: u64,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Vec<Count>> {
        let batch = Batch { givens, marks, limit: limit.max(2), may_share: true, should_stop };
        let finish = |(mut tally, givens): (Tally, &&Grid)| {
            if tally.may_vary(batch.patience()) {
                let in_one_lane = Batch { givens: &[givens], limit: 2, may_share: false, ..batch };
                tally.take_solutions(&(self.run)(&in_one_lane)?[0]);
            }
            Some(tally.to_count(batch.limit))
        };
        let mut counts = Vec::with_capacity(givens.len());
        for pair in (self.run)(&batch)?.into_iter().zip(givens) {
            counts.push(finish(pair)?);
        }
        Some(counts)
    }
}

impl std::str::FromStr for Kernel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let names = || Self::available().map(Self::name).collect::<Vec<_>>().join(", ");
        Self::available()
            .find(|it| it.name() == name)
            .ok_or_else(|| format!("this processor runs {}", names()))
    }
}
