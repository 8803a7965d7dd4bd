//! Reads the texts in `lessons.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::sudoku::logic::Technique;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lessons {
    backtracking_summary: String,
    pub glossary: Vec<GlossaryEntry>,
    lessons: HashMap<Technique, Lesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GlossaryEntry {
    pub term: String,
    pub meaning: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub summary: String,
    pub idea: String,
    pub how_to_spot: String,
    pub builds_on: Option<Technique>,
}

pub static LESSONS: LazyLock<Lessons> =
    LazyLock::new(|| toml::from_str(include_str!("lessons.toml")).expect("a test reads lessons.toml"));

impl Lessons {
    pub fn of(&self, technique: Technique) -> &Lesson {
        self.lessons.get(&technique).expect("a test finds a lesson for every technique of logic")
    }

    /// Backtracking has a summary and no lesson.
    pub fn summary(&self, technique: &Technique) -> &str {
        if technique.is_search() { &self.backtracking_summary } else { &self.of(*technique).summary }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_lesson_of_whole_sentences_that_builds_on_another() {
        for technique in Technique::all() {
            let lesson = LESSONS.of(technique);
            for text in [&lesson.summary, &lesson.idea, &lesson.how_to_spot] {
                assert!(text.ends_with('.') && !text.contains('\n'), "{technique}: {text}");
            }
            assert_ne!(lesson.builds_on, Some(technique));
        }
    }
}
