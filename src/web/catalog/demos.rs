//! The puzzles that every menu starts with. They come from this generator, and a test holds them to their labels.

use std::sync::LazyLock;

use super::Named;
use crate::store::puzzles::RatedPuzzle;

const DEMOS: [(&str, &str); 6] = [
    ("Classic", "@1"),
    ("First Steps", "@2"),
    ("Hidden Singles", "@3"),
    ("Pairs and Pointers", "@4"),
    ("Forces Backtracking", "@5"),
    ("Chains for Masters", "@6"),
];

/// The place in `demos` of the one that takes all three classic strategies.
pub const BACKTRACKING_DEMO: usize = 4;

/// The first call rates them, which takes milliseconds.
pub fn demos() -> &'static [Named] {
    static RATED: LazyLock<Vec<Named>> = LazyLock::new(|| {
        let demo = |(number, (label, givens)): (u8, (&str, &str))| {
            Some(Named::rated(&RatedPuzzle::rate(&givens.parse().ok()?), format!("Demo {number} — {label}")))
        };
        (1..).zip(DEMOS).filter_map(demo).collect()
    });
    &RATED
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic::{Grade, Technique, classic};

    #[test]
    fn each_demo_is_what_its_label_says() {
        let grades: Vec<Grade> = demos().iter().map(|demo| demo.difficulty.unwrap().grade).collect();
        assert_eq!(grades.len(), DEMOS.len());
        assert_eq!([grades[1], grades[3], grades[5]], [Grade::Beginner, Grade::Medium, Grade::Master]);

        let count = |demo: usize, technique| {
            classic::solve(&demos()[demo].puzzle).unwrap().iter().filter(|step| step.technique == technique).count()
        };
        assert_eq!(count(0, Technique::Trial) + count(2, Technique::Trial), 0);
        assert!(count(2, Technique::HiddenSingle) >= 20);
        assert!(count(BACKTRACKING_DEMO, Technique::Backtrack) >= 2);
    }
}
