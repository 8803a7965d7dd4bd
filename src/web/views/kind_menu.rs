//! The menu of the kinds of puzzle that can be made.

use crate::sudoku::generate::{Level, Target};
use crate::sudoku::logic::{Grade, Technique};
use crate::web::input::generate_params::kind_of;

/// Groups of options, each option a value and a name.
pub fn kind_menu() -> [(&'static str, Vec<(String, String)>); 3] {
    let option = |target: Target| (kind_of(target), target.to_string());
    let grade_option = |target: Target| (kind_of(target), format!("{target} grade"));
    [
        ("By level", Level::ALL.map(Target::Level).map(option).to_vec()),
        ("By grade", Grade::ALL.map(Target::Grade).map(grade_option).to_vec()),
        ("Needs a technique", Technique::all().map(Target::Technique).map(option).collect()),
    ]
}
