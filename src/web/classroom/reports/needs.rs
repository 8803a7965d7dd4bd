//! Which techniques pupils need, summed up from their help events for the teacher.

use std::cmp::Reverse;

use super::needs_sql::{HelpEventTotal, OpenNeed};
use crate::db::Store;
use crate::sudoku::logic::Technique;
use crate::web::base::Result;
use crate::{clock, sorting};

/// Older needs stay on the pupil's page, but no longer call for practice.
pub const RECENT_DAYS: i64 = 28;

pub struct ClassNeed {
    pub technique: Technique,
    pub pupils: Vec<OpenNeed>,
}

/// The techniques that can be practiced, with that of the most pupils first.
pub async fn class_needs(store: &Store, class_id: i64) -> Result<Vec<ClassNeed>> {
    let mut needs: Vec<ClassNeed> = Vec::new();
    for need in store.open_needs(class_id, clock::now_ms() - RECENT_DAYS * clock::DAY_MS).await? {
        match needs.last_mut() {
            Some(last) if last.technique == need.technique => last.pupils.push(need),
            _ => needs.push(ClassNeed { technique: need.technique, pupils: vec![need] }),
        }
    }
    for need in &mut needs {
        need.pupils.sort_by_cached_key(|pupil| sorting::key(&pupil.name));
    }
    needs.retain(|need| !need.technique.is_search());
    needs.sort_by_key(|need| (Reverse(need.pupils.len()), need.technique));
    Ok(needs)
}

/// One pupil's needs, added up by technique, with the commonest first.
pub fn summed(needs: Vec<HelpEventTotal>) -> Vec<HelpEventTotal> {
    let mut sums: Vec<HelpEventTotal> = Vec::new();
    for need in needs {
        match sums.iter_mut().find(|sum| sum.technique == need.technique) {
            Some(sum) => (sum.hints, sum.stalls) = (sum.hints + need.hints, sum.stalls + need.stalls),
            None => sums.push(need),
        }
    }
    sums.sort_by_key(|sum| Reverse(sum.hints + sum.stalls));
    sums
}
