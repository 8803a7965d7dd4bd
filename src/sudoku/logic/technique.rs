//! The names of the ways to make progress, and how hard each one is.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Grade, Rating};

macro_rules! techniques {
    ($($variant:ident $slug:literal $name:literal $tenths:literal,)*) => {
        /// A way to make progress. The order is the one in which the expert solver tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            const WITH_SEARCH: &[Self] = &[$(Self::$variant,)*];

            /// Its name in links and JSON, such as `x-wing`.
            pub const fn slug(self) -> &'static str {
                match self {
                    $(Self::$variant => $slug,)*
                }
            }

            /// Its name for people, such as `X-Wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The rating of its simplest form.
            pub const fn rating(self) -> Rating {
                Rating::from_tenths(match self {
                    $(Self::$variant => $tenths,)*
                })
            }
        }
    };
}

techniques! {
    FullHouse "full-house" "Full House" 10,
    HiddenSingle "hidden-single" "Hidden Single" 12,
    NakedSingle "naked-single" "Naked Single" 23,
    Pointing "pointing" "Pointing" 26,
    Claiming "claiming" "Claiming" 28,
    NakedPair "naked-pair" "Naked Pair" 30,
    HiddenPair "hidden-pair" "Hidden Pair" 31,
    XWing "x-wing" "X-Wing" 32,
    NakedTriple "naked-triple" "Naked Triple" 36,
    Swordfish "swordfish" "Swordfish" 38,
    HiddenTriple "hidden-triple" "Hidden Triple" 40,
    Skyscraper "skyscraper" "Skyscraper" 40,
    TwoStringKite "two-string-kite" "Two-String Kite" 41,
    TurbotFish "turbot-fish" "Turbot Fish" 42,
    XyWing "xy-wing" "XY-Wing" 42,
    EmptyRectangle "empty-rectangle" "Empty Rectangle" 43,
    XyzWing "xyz-wing" "XYZ-Wing" 44,
    UniqueRectangle "unique-rectangle" "Unique Rectangle" 45,
    FinnedXWing "finned-x-wing" "Finned X-Wing" 46,
    NakedQuad "naked-quad" "Naked Quad" 50,
    Jellyfish "jellyfish" "Jellyfish" 52,
    HiddenQuad "hidden-quad" "Hidden Quad" 54,
    RemotePair "remote-pair" "Remote Pair" 54,
    SimpleColoring "simple-coloring" "Simple Coloring" 54,
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" 55,
    BugPlusOne "bug-plus-one" "BUG+1" 56,
    WWing "w-wing" "W-Wing" 58,
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" 60,
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" 62,
    XChain "x-chain" "X-Chain" 62,
    XyChain "xy-chain" "XY-Chain" 63,
    SueDeCoq "sue-de-coq" "Sue de Coq" 68,
    Aic "aic" "Alternating Inference Chain" 70,
    AlsXz "als-xz" "ALS-XZ" 75,
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" 78,
    ForcingChain "forcing-chain" "Forcing Chain" 82,
    ForcingNet "forcing-net" "Forcing Net" 87,
    Trial "trial" "Trial" 110,
    Backtrack "backtrack" "Backtrack" 110,
}

impl Technique {
    pub const COUNT: usize = Self::WITH_SEARCH.len() - 2;

    /// The 37 techniques of logic, simplest first. `Trial` and `Backtrack` are not among them.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::WITH_SEARCH.iter().copied().filter(|technique| !technique.is_search())
    }

    /// Whether this is guessing or taking a guess back.
    pub const fn is_search(self) -> bool {
        matches!(self, Self::Trial | Self::Backtrack)
    }

    /// The rating of a step of this size. It never leaves the technique's grade.
    pub fn rating_at(self, size: usize) -> Rating {
        let past = |sizes: &[usize]| sizes.iter().filter(|&&limit| size > limit).count();
        let extra = match self {
            Self::HiddenSingle => 3 * size.min(1),
            Self::UniqueRectangle => size.min(4),
            Self::XChain | Self::XyChain => past(&[6, 8, 10, 14]),
            Self::Aic => past(&[4, 6, 6, 8, 8, 12, 16]),
            Self::AlsXz => past(&[4, 5, 6, 8]),
            Self::AlsXyWing => past(&[6, 8]),
            Self::ForcingChain => past(&[4, 6, 8, 12]),
            Self::ForcingNet => past(&[5, 7, 9, 12, 15, 18, 22, 26]),
            _ => 0,
        };
        Rating::from_tenths(self.rating().tenths() + extra as u8)
    }

    /// The grade of a puzzle that needs this and nothing harder.
    pub fn grade(self) -> Grade {
        self.rating().grade()
    }
}

/// A text that is the slug of no technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no such technique. The techniques are {}.", Technique::all().map(Technique::slug).collect::<Vec<_>>().join(", "))]
pub struct UnknownTechnique;

/// Reads the slug of one of the 37 techniques. Nobody can ask for `trial` or `backtrack`.
impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(slug: &str) -> Result<Self, Self::Err> {
        Self::all().find(|technique| technique.slug() == slug).ok_or(UnknownTechnique)
    }
}

/// Writes the slug.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.slug())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_37_slugs_round_trip_in_order_of_rating() {
        assert_eq!(Technique::all().count(), 37);
        assert!(Technique::all().all(|technique| technique.slug().parse() == Ok(technique)));
        assert!(Technique::all().map(Technique::rating).is_sorted());
        assert_eq!("trial".parse::<Technique>(), Err(UnknownTechnique));
    }
}
