//! The puzzles that each day has.

use std::fmt;
use std::str::FromStr;

use super::generate::{PuzzleSpec, Target};
use super::grid::{Givens, Kind};
use super::logic::Grade;
use super::rated::RatedPuzzle;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Classic(Grade),
    Killer,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        Grade::ALL.into_iter().map(Self::Classic).chain([Self::Killer])
    }

    pub const fn of(givens: &Givens, grade: Grade) -> Self {
        if givens.rules.is_killer() { Self::Killer } else { Self::Classic(grade) }
    }

    pub const fn of_puzzle(daily: &RatedPuzzle) -> Self {
        Self::of(daily.puzzle.givens(), daily.difficulty.grade)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Classic(grade) => grade.name(),
            Self::Killer => Kind::KILLER.message(),
        }
    }

    /// The killer gets harder through the week. Days count from 1970, which began on a Thursday.
    pub const fn spec_for(self, day: i64) -> PuzzleSpec {
        let target = match (self, (day + 3).rem_euclid(7)) {
            (Self::Classic(grade), _) => Target::Grade(grade),
            (Self::Killer, 0..=1) => Target::Variant(Kind::KILLER, Grade::Easy),
            (Self::Killer, 2..=4) => Target::Variant(Kind::KILLER, Grade::Medium),
            (Self::Killer, _) => Target::Variant(Kind::KILLER, Grade::Hard),
        };
        PuzzleSpec { target, symmetric: true }
    }
}

/// Writes its name in links.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(grade) => grade.fmt(f),
            Self::Killer => f.write_str("killer"),
        }
    }
}

impl FromStr for Slot {
    type Err = <Grade as FromStr>::Err;

    fn from_str(slug: &str) -> Result<Self, Self::Err> {
        if slug == "killer" { Ok(Self::Killer) } else { slug.parse().map(Self::Classic) }
    }
}
