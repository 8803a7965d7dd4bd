//! Nine numbers, one for each box, that are worked on together.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// The lanes as a 4x4 table of bands by stacks. The fourth row and column are padding.
pub type Table = [u16; 16];

/// All ones in the lanes that belong to no box.
pub const PADDING: Table = [0, 0, 0, !0, 0, 0, 0, !0, 0, 0, 0, !0, !0, !0, !0, !0];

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
pub(super) use operator;
