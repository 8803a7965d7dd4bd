//! The kinds of puzzle that can be made: as pictures, and as a menu.

use super::thumbnail::Thumbnail;
use crate::sudoku::generate::{Level, OFFERS, Target, grades_of};
use crate::sudoku::grid::{Givens, Kind, Rules, Variant};
use crate::sudoku::logic::{Grade, Technique};
use crate::web::input::generate_params::kind_of;

const SAMPLE_REGIONS: &str = "AAAABBBCCAAABBBCCCDAABBBCCCDDDEEEFFCDDDEEEFFFGDDEEEFFFGGGHHHIIFGGGHHHIIIGGHHHIIII";

pub struct KindCard {
    pub kind: Kind,
    pub picture: Thumbnail,
    pub grades: Vec<Grade>,
}

pub fn kind_cards() -> impl Iterator<Item = KindCard> {
    OFFERS.into_iter().map(|(kind, _)| {
        let rules = Rules::of_size(kind.size).with_diagonals(kind.variant == Variant::Diagonal);
        let rules = match kind.variant {
            Variant::Jigsaw => rules.with_regions_text(SAMPLE_REGIONS).expect("the sample is a jigsaw"),
            _ => rules,
        };
        KindCard { kind, picture: Thumbnail::of(&Givens::empty(rules)).tinted(), grades: grades_of(kind).collect() }
    })
}

/// A script shows only the groups of the kind whose picture is chosen.
pub struct OptionGroup {
    pub label: String,
    pub kind: Kind,
    /// Each is a value and a name.
    pub options: Vec<(String, String)>,
}

impl OptionGroup {
    pub fn classic(label: &str, options: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { label: label.to_owned(), kind: Kind::CLASSIC, options: options.into_iter().collect() }
    }
}

pub fn kind_menu() -> Vec<OptionGroup> {
    let option = |target: Target| (kind_of(target), target.to_string());
    let grade_option = |target: Target| (kind_of(target), format!("{target} grade"));
    let classic = [
        OptionGroup::classic("By level", Level::ALL.map(Target::Level).map(option)),
        OptionGroup::classic("By grade", Grade::ALL.map(Target::Grade).map(grade_option)),
        OptionGroup::classic("Needs a technique", Technique::all().map(Target::Technique).map(option)),
    ];
    let others = OFFERS.into_iter().filter(|(kind, _)| *kind != Kind::CLASSIC).map(|(kind, _)| OptionGroup {
        label: kind.to_string(),
        kind,
        options: grades_of(kind).map(|grade| option(Target::Variant(kind, grade))).collect(),
    });
    classic.into_iter().chain(others).collect()
}
