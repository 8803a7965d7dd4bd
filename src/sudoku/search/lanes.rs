//! Nine numbers, one for each box, that are worked on together.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// The lanes as a 4x4 table of bands by stacks. The fourth row and column are padding.
pub type Table = [u16; 16];

/// The lane of the box in this band and stack.
pub const fn lane(band: usize, stack: usize) -> usize {
    band * 4 + stack
}

/// A vector with a 16-bit lane for each box. Operators act lane by lane, and arithmetic wraps.
///
/// Padding never moves into a box's lane, so it may hold anything.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    fn load(table: Table) -> Self;
    fn table(self) -> Table;
    fn splat(value: u16) -> Self;
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and zero in the rest.
    fn equals(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn times(self, factor: u16) -> Self;
    /// How many bits each lane has, for lanes of nine bits.
    fn count_bits(self) -> Self;
    /// For each box, the lanes of the next box in its band and of the one after that, wrapping around.
    fn band_mates(self) -> [Self; 2];
    /// The same for its stack.
    fn stack_mates(self) -> [Self; 2];
    /// Whether the lanes of all nine boxes are zero.
    fn is_zero(self) -> bool;
    /// The lowest value of any box, and the first lane that has it.
    fn lowest(self) -> (u16, usize);
}

/// Plain Rust for any processor.
#[derive(Clone, Copy)]
pub struct Portable(Table);

const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn shifted(self, bands: usize, stacks: usize) -> Self {
        Self(from_fn(|to| self.0[lane((to / 4 + bands) % 3, (to % 4 + stacks) % 3)]))
    }
}

/// Implements an operator of `Lanes` through a function of the two operands.
macro_rules! operator {
    ($lanes:ty, $name:ident::$method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $name for $lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use operator;

operator!(Portable, BitAnd::bitand, |a, b| a.zip(b, u16::bitand));
operator!(Portable, BitOr::bitor, |a, b| a.zip(b, u16::bitor));
operator!(Portable, BitXor::bitxor, |a, b| a.zip(b, u16::bitxor));
operator!(Portable, Add::add, |a, b| a.zip(b, u16::wrapping_add));
operator!(Portable, Sub::sub, |a, b| a.zip(b, u16::wrapping_sub));

impl Lanes for Portable {
    #[inline(always)]
    fn load(table: Table) -> Self {
        Self(table)
    }

    #[inline(always)]
    fn table(self) -> Table {
        self.0
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 16])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self.zip(Self::splat(factor), u16::wrapping_mul)
    }

    #[inline(always)]
    fn count_bits(self) -> Self {
        Self(from_fn(|lane| self.0[lane].count_ones() as u16))
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        [self.shifted(0, 1), self.shifted(0, 2)]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        [self.shifted(1, 0), self.shifted(2, 0)]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        BOX_LANES.iter().fold(0, |any, &lane| any | self.0[lane]) == 0
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        BOX_LANES.iter().fold((u16::MAX, 0), |best, &lane| best.min((self.0[lane], lane)))
    }
}
