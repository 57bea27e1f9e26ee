//! The two 16-bit multiplications that fearless_simd has no portable name for.

use fearless_simd::prelude::*;

/// In each lane, `a * b / 2^15`, rounded. `b` must not be `i16::MIN`.
#[inline(always)]
pub(super) fn scale<S: Simd>(simd: S, a: S::i16s, b: S::i16s) -> S::i16s {
    #[cfg(target_arch = "x86_64")]
    if let Some(result) = x86::scale(simd, a, b) {
        return result;
    }
    S::i16s::from_fn(simd, |lane| {
        ((i32::from(a[lane]) * i32::from(b[lane]) + (1 << 14)) >> 15) as i16
    })
}

/// In each wide lane, the sum of the products of the two narrow lanes that it covers.
#[inline(always)]
pub(super) fn multiply_pairs<S: Simd>(simd: S, a: S::i16s, b: S::i16s) -> S::i32s {
    #[cfg(target_arch = "x86_64")]
    if let Some(result) = x86::multiply_pairs(simd, a, b) {
        return result;
    }
    let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
    S::i32s::from_fn(simd, |lane| product(2 * lane).wrapping_add(product(2 * lane + 1)))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Level, i16x16, i16x32, i32x8, i32x16, kernel};

    /// Defines an operation by its instruction at each level. The `match` folds away when inlined.
    macro_rules! by_instruction {
        ($name:ident -> $result:ident, $($level:ident: $instruction:ident($input:ident) -> $output:ident),*) => {
            #[inline(always)]
            pub(super) fn $name<S: Simd>(simd: S, a: S::i16s, b: S::i16s) -> Option<S::$result> {
                match simd.level() {
                    $(Level::$level(token) => {
                        kernel!(
                            #[inline(always)]
                            fn apply(token: $level, a: &[i16], b: &[i16]) -> $output<fearless_simd::$level> {
                                $instruction($input::from_slice(token, a).into(), $input::from_slice(token, b).into()).simd_into(token)
                            }
                        );
                        Some(S::$result::from_slice(simd, apply(token, a.as_slice(), b.as_slice()).as_slice()))
                    })*
                    _ => None,
                }
            }
        };
    }

    by_instruction!(scale -> i16s, Avx512: _mm512_mulhrs_epi16(i16x32) -> i16x32, Avx2: _mm256_mulhrs_epi16(i16x16) -> i16x16);
    by_instruction!(multiply_pairs -> i32s, Avx512: _mm512_madd_epi16(i16x32) -> i32x16, Avx2: _mm256_madd_epi16(i16x16) -> i32x8);
}
