//! A class's groups. A group is a name that pupils share.

use std::collections::BTreeSet;

use sqlx::SqliteConnection;

use super::sql::{Pupil, select_pupils};
use crate::db::{Result, Store};
use crate::sorting;
use crate::web::classroom::assignments::given_work_sql::{Occasion, give_work};
use crate::web::classroom::classes::activity_sql::note_activity;

/// The groups that pupils are in. More than this many are refused.
pub const MAX_GROUPS: usize = 10;

impl Store {
    /// Returns false, and changes nothing, if that makes too many groups.
    pub async fn set_group(&self, class_id: i64, pupil_ids: &[i64], group_name: &str) -> Result<bool> {
        let mut transaction = self.begin().await?;
        move_pupils(&mut transaction, class_id, pupil_ids, group_name).await?;
        if group_names(&select_pupils(&mut transaction, class_id).await?).len() > MAX_GROUPS {
            return Ok(false);
        }
        note_activity(&mut transaction, class_id).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Returns false if the new name is taken.
    pub async fn rename_group(&self, class_id: i64, old: &str, new: &str) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let is_renamed = rename_group(&mut transaction, class_id, old, new).await?;
        transaction.commit().await?;
        Ok(is_renamed)
    }
}

/// They get their new group's work.
pub async fn move_pupils(
    connection: &mut SqliteConnection,
    class_id: i64,
    pupil_ids: &[i64],
    group_name: &str,
) -> sqlx::Result<()> {
    let moved = sqlx::query_scalar(
        "UPDATE pupils SET group_name = ?3
         WHERE class_id = ?1 AND id IN (SELECT value FROM json_each(?2)) AND group_name != ?3 RETURNING id",
    );
    let moved = moved.bind(class_id).bind(serde_json::json!(pupil_ids).to_string()).bind(group_name);
    let moved: Vec<i64> = moved.fetch_all(&mut *connection).await?;
    give_work(connection, class_id, Occasion::PupilMoved, &moved).await
}

/// Its assignments go with it, and the record of given work keeps the old name. Returns false, and changes nothing, if
/// another group has the new name, or had it when it was set work.
pub async fn rename_group(
    connection: &mut SqliteConnection,
    class_id: i64,
    old: &str,
    new: &str,
) -> sqlx::Result<bool> {
    let is_taken = sqlx::query_scalar(
        "SELECT ?3 != ?2 AND ?3 IN (SELECT group_name FROM pupils WHERE class_id = ?1 AND merged_into IS NULL
                                    UNION SELECT group_name FROM assignments WHERE class_id = ?1)",
    );
    if is_taken.bind(class_id).bind(old).bind(new).fetch_one(&mut *connection).await? {
        return Ok(false);
    }
    for statement in [
        "UPDATE pupils SET group_name = ?3 WHERE class_id = ?1 AND group_name = ?2",
        "UPDATE assignments SET group_name = ?3 WHERE class_id = ?1 AND group_name = ?2",
    ] {
        sqlx::query(statement).bind(class_id).bind(old).bind(new).execute(&mut *connection).await?;
    }
    Ok(true)
}

/// In alphabetical order.
pub fn group_names<'a>(pupils: impl IntoIterator<Item = &'a Pupil>) -> Vec<String> {
    let names = pupils.into_iter().map(|pupil| &pupil.group_name).filter(|name| !name.is_empty());
    let sorted: BTreeSet<_> = names.map(|name| (sorting::key(name), name)).collect();
    sorted.into_iter().map(|(_, name)| name.clone()).collect()
}
