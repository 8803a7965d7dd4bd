use std::fmt;

use serde::{Serialize, Serializer};

use super::bit_set::bit_set;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this face value, if it is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self(value - 1)),
            _ => None,
        }
    }

    /// The digit at this zero-based index, which must be below 9.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The face value, 1 to 9.
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    /// The zero-based index, 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value())
    }
}

bit_set! {
    /// A set of digits, such as the candidates of a cell.
    DigitSet, Digit, u16, 9
}

/// Writes the digits without a break, such as `259`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

impl DigitSet {
    pub fn sum(self) -> usize {
        self.iter().map(|digit| digit.index() + 1).sum()
    }
}
