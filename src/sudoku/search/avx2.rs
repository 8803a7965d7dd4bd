//! The lanes in one AVX2 register. This is the project's only unsafe code.
#![expect(unsafe_code, reason = "vector instructions that are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::lanes::{self, Lanes, Table, operator};
use super::tree::Search;

/// Runs the search and returns true, if this processor has AVX2 and the build has no `--cfg no_avx2`.
pub fn try_run(search: &mut Search) -> bool {
    #[target_feature(enable = "avx2")]
    fn run(search: &mut Search) {
        search.run::<Avx2>();
    }

    let supported = !cfg!(no_avx2) && is_x86_feature_detected!("avx2");
    if supported {
        // SAFETY: the processor has AVX2.
        unsafe { run(search) };
    }
    supported
}

/// Private, so that its methods are reached only through the check in [`try_run`].
#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: `Avx2` is used only where the processor has AVX2, and no instruction takes a pointer.
        unsafe { $instructions }
    };
}

const fn register(table: Table) -> __m256i {
    // SAFETY: both types are 32 bytes in which any bits are valid.
    unsafe { transmute(table) }
}

const PADDING: __m256i = register(lanes::PADDING);

/// The byte shuffle that moves each band's lanes this many boxes to the left.
const fn band_shuffle(boxes: usize) -> __m256i {
    let mut table = [0; 16];
    let mut lane = 0;
    while lane < 16 {
        let low_byte = 2 * ((lane & 4) + (lane % 4 + boxes) % 3) as u16;
        table[lane] = low_byte | (low_byte + 1) << 8;
        lane += 1;
    }
    register(table)
}

operator!(Avx2, BitAnd::bitand, |a, b| Self(avx2!(_mm256_and_si256(a.0, b.0))));
operator!(Avx2, BitOr::bitor, |a, b| Self(avx2!(_mm256_or_si256(a.0, b.0))));
operator!(Avx2, BitXor::bitxor, |a, b| Self(avx2!(_mm256_xor_si256(a.0, b.0))));
operator!(Avx2, Add::add, |a, b| Self(avx2!(_mm256_add_epi16(a.0, b.0))));
operator!(Avx2, Sub::sub, |a, b| Self(avx2!(_mm256_sub_epi16(a.0, b.0))));

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(table: Table) -> Self {
        Self(register(table))
    }

    #[inline(always)]
    fn table(self) -> Table {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(register([value; 16]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(avx2!(_mm256_mullo_epi16(self.0, Self::splat(factor).0)))
    }

    #[inline(always)]
    fn count_bits(self) -> Self {
        let bits_in_nibble =
            avx2!(_mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)));
        let (low, middle) = (self & Self::splat(15), Self(avx2!(_mm256_srli_epi16::<4>(self.0))) & Self::splat(15));
        Self(avx2!(_mm256_shuffle_epi8(bits_in_nibble, low.0)))
            + Self(avx2!(_mm256_shuffle_epi8(bits_in_nibble, middle.0)))
            + Self(avx2!(_mm256_srli_epi16::<8>(self.0)))
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_shuffle_epi8(self.0, const { band_shuffle(1) }))),
            Self(avx2!(_mm256_shuffle_epi8(self.0, const { band_shuffle(2) }))),
        ]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_permute4x64_epi64::<0b11_00_10_01>(self.0))),
            Self(avx2!(_mm256_permute4x64_epi64::<0b11_01_00_10>(self.0))),
        ]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testc_si256(PADDING, self.0)) == 1
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        let boxes = (self | Self(PADDING)).0;
        let halves = avx2!(_mm_min_epu16(_mm256_castsi256_si128(boxes), _mm256_extracti128_si256::<1>(boxes)));
        let value = avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(halves))) as u16;
        let bytes = avx2!(_mm256_movemask_epi8(Self(boxes).equals(Self::splat(value)).0));
        (value, bytes.trailing_zeros() as usize / 2)
    }
}
