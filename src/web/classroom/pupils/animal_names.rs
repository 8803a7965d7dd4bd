//! Made-up names, for a teacher who would store no real ones.

/// In the teacher's language. There are as many as a class takes.
pub fn animal_names() -> Vec<String> {
    t!("pupils-animal-names").to_string().split(',').map(|name| name.trim().to_owned()).collect()
}
