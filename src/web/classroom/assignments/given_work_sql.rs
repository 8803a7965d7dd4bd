//! The record of who was given which assignment, and in which group. Nothing that was given is taken back.

use sqlx::SqliteConnection;

use crate::clock;
use crate::dates::Zone;

/// Why work is given, which decides how much of it.
pub enum Occasion {
    /// It is new, reopened, or has been given more time.
    AssignmentSet,
    /// Work that is overdue is left out, unless it is the newest that there is to do.
    PupilAdded,
    /// The new group's work that is still due. Of work without a date, only its newest assignment is current.
    PupilMoved,
    /// What has been set since the entry's newest work, and is not overdue.
    MergeUndone,
}

/// Gives the open assignments `s` to those pupils `p` whom they are meant for, as far as `$condition` holds.
macro_rules! give {
    ($condition:literal) => {
        concat!(
            "WITH ids AS (SELECT value FROM json_each(?2))
             INSERT OR IGNORE INTO given_work (pupil_id, assignment_id, group_name, given_at)
             SELECT p.id, s.id, p.group_name, ?1 FROM pupils p JOIN assignments s USING (class_id)
             WHERE p.merged_into IS NULL AND NOT s.closed AND s.group_name IN ('', p.group_name)
               AND (s.pupil_ids IS NULL OR p.id IN (SELECT value FROM json_each(s.pupil_ids))) AND ",
            $condition
        )
    };
}

/// `ids` are those of the assignments or pupils that the occasion is about.
pub async fn give_work(
    connection: &mut SqliteConnection,
    class_id: i64,
    occasion: Occasion,
    ids: &[i64],
) -> sqlx::Result<()> {
    let statement = match occasion {
        Occasion::AssignmentSet => give!("s.id IN ids"),
        Occasion::PupilAdded => give!(
            "p.id IN ids AND (coalesce(s.due_day >= ?3, TRUE) OR s.id = (
                 SELECT max(id) FROM assignments
                 WHERE class_id = p.class_id AND NOT closed AND group_name IN ('', p.group_name) AND pupil_ids IS NULL
             ))"
        ),
        Occasion::PupilMoved => give!(
            "p.id IN ids AND s.group_name != '' AND coalesce(s.due_day >= ?3, s.id = (
                 SELECT max(id) FROM assignments WHERE class_id = p.class_id AND group_name = p.group_name
             ))"
        ),
        Occasion::MergeUndone => give!(
            "p.id IN ids AND coalesce(s.due_day >= ?3, TRUE)
             AND s.id > (SELECT coalesce(max(assignment_id), 0) FROM given_work WHERE pupil_id = p.id)"
        ),
    };
    let zone = sqlx::query_scalar::<_, Option<Zone>>("SELECT zone FROM classes WHERE id = ?").bind(class_id);
    let today = zone.fetch_optional(&mut *connection).await?.flatten().unwrap_or(Zone::UTC).today();
    let query = sqlx::query(statement).bind(clock::now_ms()).bind(serde_json::json!(ids).to_string()).bind(today);
    query.execute(connection).await.map(drop)
}
