//! Finding one pupil, for a parent's request.

use futures_util::TryStreamExt;
use sqlx::FromRow;

use crate::db::{Result, Store};

#[derive(FromRow)]
pub struct FoundPupil {
    pub id: i64,
    pub name: String,
    pub class_id: i64,
    pub class_title: String,
    pub class_code: String,
}

/// The name of a merged entry leads to the pupil who holds it.
macro_rules! select_found {
    ($rest:literal) => {
        sqlx::query_as::<_, FoundPupil>(concat!(
            "SELECT coalesce(merged_into, p.id) AS id, name, class_id, title AS class_title, code AS class_code
             FROM pupils p JOIN classes c ON c.id = class_id ",
            $rest
        ))
    };
}

impl Store {
    /// The newest first. SQLite folds the case of ASCII letters only, so the caller compares the names.
    pub async fn find_pupils(&self, is_meant: impl Fn(&str) -> bool, limit: usize) -> Result<Vec<FoundPupil>> {
        let mut pupils = select_found!("ORDER BY p.id DESC").fetch(&self.reader);
        let mut found = Vec::new();
        while found.len() < limit
            && let Some(pupil) = pupils.try_next().await?
        {
            found.extend(is_meant(&pupil.name).then_some(pupil));
        }
        Ok(found)
    }

    pub async fn find_pupil(&self, id: i64) -> Result<Option<FoundPupil>> {
        Ok(select_found!("WHERE p.id = ?").bind(id).fetch_optional(&self.reader).await?)
    }
}
