use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

use super::{Rules, Size};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    #[default]
    Classic,
    Diagonal,
    Jigsaw,
    DiagonalJigsaw,
    Killer,
    DiagonalKiller,
    JigsawKiller,
    DiagonalJigsawKiller,
}

/// Puzzles of one size and variant, whatever the shapes of their regions and cages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    pub size: Size,
    pub variant: Variant,
}

impl Kind {
    pub const CLASSIC: Self = Self::plain(Size::Nine);
    pub const DIAGONAL: Self = Self { size: Size::Nine, variant: Variant::Diagonal };
    pub const JIGSAW: Self = Self { size: Size::Nine, variant: Variant::Jigsaw };
    pub const KILLER: Self = Self { size: Size::Nine, variant: Variant::Killer };
    pub const SMALL_KILLER: Self = Self { size: Size::Six, variant: Variant::Killer };
    pub const CAGE_RULE: &str = "The digits in a dotted cage differ, and add up to its number.";

    pub const fn plain(size: Size) -> Self {
        Self { size, variant: Variant::Classic }
    }

    pub const fn of(rules: &Rules) -> Self {
        let variant = match (rules.has_diagonals(), rules.is_jigsaw(), rules.is_killer()) {
            (false, false, false) => Variant::Classic,
            (true, false, false) => Variant::Diagonal,
            (false, true, false) => Variant::Jigsaw,
            (true, true, false) => Variant::DiagonalJigsaw,
            (false, false, true) => Variant::Killer,
            (true, false, true) => Variant::DiagonalKiller,
            (false, true, true) => Variant::JigsawKiller,
            (true, true, true) => Variant::DiagonalJigsawKiller,
        };
        Self { size: rules.size(), variant }
    }

    /// Its name in a menu's values: `classic`, `jigsaw`, `4x4` or `6x6-diagonal`.
    pub fn slug(self) -> String {
        let side = self.size.side();
        match self.variant {
            variant if !self.size.is_small() => variant.to_string(),
            Variant::Classic => format!("{side}x{side}"),
            variant => format!("{side}x{side}-{variant}"),
        }
    }

    /// What a puzzle of this kind is called until it has a title.
    pub fn title(self) -> String {
        if self == Self::CLASSIC { "Sudoku".to_owned() } else { format!("{self} Sudoku") }
    }

    pub const fn has_cages(self) -> bool {
        use Variant::*;
        matches!(self.variant, Killer | DiagonalKiller | JigsawKiller | DiagonalJigsawKiller)
    }

    /// The rules in a sentence or two.
    pub fn instructions(self) -> String {
        self.instructions_with(&format!("1 to {}", self.size.side()))
    }

    /// The same with other signs in place of the digits.
    pub fn instructions_with(self, signs: &str) -> String {
        let units = match self.variant {
            Variant::Classic | Variant::Killer => format!("Put {signs} once in every row, column and box."),
            Variant::Diagonal | Variant::DiagonalKiller => {
                format!("Put {signs} once in every row, column, box and marked diagonal.")
            }
            Variant::Jigsaw | Variant::JigsawKiller => {
                format!("Put {signs} once in every row, column and outlined region.")
            }
            Variant::DiagonalJigsaw | Variant::DiagonalJigsawKiller => {
                format!("Put {signs} once in every row, column, outlined region and marked diagonal.")
            }
        };
        if self.has_cages() { format!("{units} {}", Self::CAGE_RULE) } else { units }
    }
}

/// Writes the name that people see: `Classic`, `Jigsaw`, `4×4` or `6×6 diagonal`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.variant {
            Variant::Classic if self.size.is_small() => return self.size.fmt(f),
            Variant::Classic => "Classic",
            Variant::Diagonal => "Diagonal",
            Variant::Jigsaw => "Jigsaw",
            Variant::DiagonalJigsaw => "Diagonal jigsaw",
            Variant::Killer => "Killer",
            Variant::DiagonalKiller => "Diagonal killer",
            Variant::JigsawKiller => "Jigsaw killer",
            Variant::DiagonalJigsawKiller => "Diagonal jigsaw killer",
        };
        if self.size.is_small() { write!(f, "{} {}", self.size, name.to_lowercase()) } else { f.write_str(name) }
    }
}
