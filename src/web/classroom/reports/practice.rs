//! Which pupils should practice which technique, going by their help events.

use std::cmp::Reverse;

use super::help_events_sql::PupilToPractice;
use crate::db::Store;
use crate::sudoku::logic::Technique;
use crate::web::base::Result;
use crate::{clock, sorting};

/// Older help events stay on the pupil's page, but no longer call for practice.
pub const RECENT_DAYS: i64 = 28;

pub struct PracticeSuggestion {
    pub technique: Technique,
    pub pupils: Vec<PupilToPractice>,
}

/// The techniques that can be practiced, with that of the most pupils first.
pub async fn suggest_practice(store: &Store, class_id: i64) -> Result<Vec<PracticeSuggestion>> {
    let mut suggestions: Vec<PracticeSuggestion> = Vec::new();
    for pupil in store.pupils_to_practice(class_id, clock::now_ms() - RECENT_DAYS * clock::DAY_MS).await? {
        match suggestions.last_mut() {
            Some(last) if last.technique == pupil.technique => last.pupils.push(pupil),
            _ => suggestions.push(PracticeSuggestion { technique: pupil.technique, pupils: vec![pupil] }),
        }
    }
    for suggestion in &mut suggestions {
        suggestion.pupils.sort_by_cached_key(|pupil| sorting::key(&pupil.name));
    }
    suggestions.retain(|suggestion| !suggestion.technique.is_search());
    suggestions.sort_by_key(|suggestion| (Reverse(suggestion.pupils.len()), suggestion.technique));
    Ok(suggestions)
}
