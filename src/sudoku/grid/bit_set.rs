/// Defines a copyable bit set over an index newtype, with the usual operators.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $item:ident, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "not every method is used on both sets")]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn insert(&mut self, item: $item) {
                self.0 |= Self::only(item).0;
            }

            pub const fn remove(&mut self, item: $item) {
                self.0 &= !Self::only(item).0;
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$item> {
                match self.0 {
                    0 => None,
                    bits => Some($item::from_index(bits.trailing_zeros() as usize)),
                }
            }

            pub const fn has_at_most_one(self) -> bool {
                self.0 & self.0.wrapping_sub(1) == 0
            }

            /// The member of a set that has exactly one.
            pub const fn single(self) -> Option<$item> {
                if self.has_at_most_one() { self.first() } else { None }
            }

            /// The members of a set that has exactly two.
            pub fn pair(self) -> Option<[$item; 2]> {
                Some([self.first()?, Self(self.0 & (self.0 - 1)).single()?])
            }

            /// The members in ascending order.
            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                let mut rest = self;
                std::iter::from_fn(move || {
                    let item = rest.first()?;
                    rest.0 &= rest.0 - 1;
                    Some(item)
                })
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::BitAndAssign for $set {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl std::ops::BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl std::ops::SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

pub(super) use bit_set;
