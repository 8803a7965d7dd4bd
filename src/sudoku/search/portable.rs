//! The lanes in two 128-bit vectors, which are NEON on ARM and SSE2 on x86.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use wide::bytemuck::cast;
use wide::{u16x8, u64x2};

use super::lanes::{Lanes, PADDING, Table, operator};

/// The first vector has two bands. The second has the third band, and padding.
#[derive(Clone, Copy)]
pub struct Portable([u16x8; 2]);

impl Portable {
    #[inline(always)]
    fn map(self, change: impl Fn(u16x8) -> u16x8) -> Self {
        Self([change(self.0[0]), change(self.0[1])])
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16x8, u16x8) -> u16x8) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }
}

operator!(Portable, BitAnd::bitand, |a, b| a.zip(b, u16x8::bitand));
operator!(Portable, BitOr::bitor, |a, b| a.zip(b, u16x8::bitor));
operator!(Portable, BitXor::bitxor, |a, b| a.zip(b, u16x8::bitxor));
operator!(Portable, Add::add, |a, b| a.zip(b, u16x8::add));
operator!(Portable, Sub::sub, |a, b| a.zip(b, u16x8::sub));

impl Lanes for Portable {
    #[inline(always)]
    fn load(table: Table) -> Self {
        Self(cast(table))
    }

    #[inline(always)]
    fn table(self) -> Table {
        cast(self.0)
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([u16x8::splat(value); 2])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, u16x8::simd_eq)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16x8::min)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self.map(|half| half * u16x8::splat(factor))
    }

    /// SSE2 cannot count bits. The product adds up the three low nibbles' counts in the top nibble.
    #[inline(always)]
    fn count_bits(self) -> Self {
        self.map(|bits| {
            let pairs = bits - ((bits >> 1) & u16x8::splat(0x5555));
            let nibbles = (pairs & u16x8::splat(0x3333)) + ((pairs >> 2) & u16x8::splat(0x3333));
            (nibbles * u16x8::splat(0x1110)) >> 12
        })
    }

    /// The compiler makes shuffles of these fixed orders. `wide`'s own shuffle is a scalar loop on SSE2.
    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        let next = |half: u16x8| {
            let [a, b, c, d, e, f, g, h] = half.to_array();
            u16x8::from_array([b, c, a, d, f, g, e, h])
        };
        [self.map(next), self.map(next).map(next)]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        // A band is 64 bits. The padding takes whichever band costs the least to put there.
        let [top, middle, bottom, _]: [u64; 4] = cast(self.0);
        let pair = |first, second| cast(u64x2::from_array([first, second]));
        [Self([pair(middle, bottom), self.0[0]]), Self([pair(bottom, top), pair(middle, top)])]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let [first, second] = self.without(Self::load(PADDING)).0;
        (first | second).simd_eq(u16x8::ZERO).all()
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        let boxes = self | Self::load(PADDING);
        let value = boxes.0[0].min(boxes.0[1]).reduce_min();
        let [first, second] = boxes.equals(Self::splat(value)).0;
        (value, (first.to_bitmask() | second.to_bitmask() << 8).trailing_zeros() as usize)
    }
}
