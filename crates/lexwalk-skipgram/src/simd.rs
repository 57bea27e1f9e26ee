//! The choice of instruction set.

use fearless_simd::Level;
use lexwalk_core::{Error, Result};
use serde::{Deserialize, Serialize};

/// An instruction set that the trainer's one kernel is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SimdLevel {
    /// AVX-512, from Ice Lake and Zen 4 on.
    Avx512,
    /// AVX2 with FMA.
    Avx2,
    /// What every processor of the target has: SSE2 on x86-64, NEON on AArch64, else plain code.
    Baseline,
}

impl SimdLevel {
    /// The levels that this processor has, widest first.
    pub fn available() -> Vec<Self> {
        [Self::Avx512, Self::Avx2, Self::Baseline]
            .into_iter()
            .filter(|level| level.token().is_some())
            .collect()
    }

    /// The proof that the processor has the level that was asked for, or else its widest.
    pub(crate) fn choose(wanted: Option<Self>) -> Result<Level> {
        wanted.map_or(Ok(Level::new()), |wanted| {
            let refusal = || {
                Error::parameter(
                    "simd",
                    format!("{wanted:?}"),
                    format!("one of {:?}", Self::available()),
                )
            };
            wanted.token().ok_or_else(refusal)
        })
    }

    fn token(self) -> Option<Level> {
        match self {
            Self::Baseline => Some(Level::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            Self::Avx512 | Self::Avx2 => None,
        }
    }
}
