//! The record of who was given which assignment, and in which group. Nothing that was given is taken back.

use sqlx::SqliteConnection;

use crate::clock;
use crate::dates::Zone;

/// Gives the open assignments `s` to those pupils `p` whom they are meant for, as far as `$condition` holds.
macro_rules! give {
    ($condition:literal) => {
        sqlx::query(concat!(
            "INSERT OR IGNORE INTO given_work (pupil_id, assignment_id, group_name, given_at)
             SELECT p.id, s.id, p.group_name, ?1 FROM pupils p JOIN assignments s USING (class_id)
             WHERE p.merged_into IS NULL AND NOT s.closed AND s.group_name IN ('', p.group_name)
               AND (s.pupil_ids IS NULL OR p.id IN (SELECT value FROM json_each(s.pupil_ids))) AND ",
            $condition
        ))
        .bind(clock::now_ms())
    };
}

/// For one that is new, reopened, or has been given more time.
pub async fn give_assignment(connection: &mut SqliteConnection, id: i64) -> sqlx::Result<()> {
    give!("s.id = ?2").bind(id).execute(connection).await.map(drop)
}

/// Work that is overdue is left out, unless it is the newest that there is to do.
pub async fn give_to_newcomer(connection: &mut SqliteConnection, pupil_id: i64) -> sqlx::Result<()> {
    let query = give!(
        "p.id = ?2 AND (coalesce(s.due_day >= ?3, TRUE) OR s.id = (
             SELECT max(id) FROM assignments
             WHERE class_id = p.class_id AND NOT closed AND group_name IN ('', p.group_name) AND pupil_ids IS NULL
         ))"
    );
    query.bind(pupil_id).bind(today_of(connection, pupil_id).await?).execute(connection).await.map(drop)
}

/// For an entry that was merged for a while: what has been set since its newest work, and is not overdue.
pub async fn give_after_absence(connection: &mut SqliteConnection, pupil_id: i64) -> sqlx::Result<()> {
    let query = give!(
        "p.id = ?2 AND coalesce(s.due_day >= ?3, TRUE)
         AND s.id > (SELECT coalesce(max(assignment_id), 0) FROM given_work WHERE pupil_id = ?2)"
    );
    query.bind(pupil_id).bind(today_of(connection, pupil_id).await?).execute(connection).await.map(drop)
}

/// The new group's work that is still due. Of work without a date, only its newest assignment is current.
pub async fn give_after_move(connection: &mut SqliteConnection, pupil_id: i64) -> sqlx::Result<()> {
    let query = give!(
        "p.id = ?2 AND s.group_name != '' AND coalesce(s.due_day >= ?3, s.id = (
             SELECT max(id) FROM assignments WHERE class_id = p.class_id AND group_name = p.group_name
         ))"
    );
    query.bind(pupil_id).bind(today_of(connection, pupil_id).await?).execute(connection).await.map(drop)
}

async fn today_of(connection: &mut SqliteConnection, pupil_id: i64) -> sqlx::Result<i64> {
    let zone = sqlx::query_scalar("SELECT zone FROM classes c JOIN pupils p ON p.class_id = c.id WHERE p.id = ?");
    let zone: Option<Zone> = zone.bind(pupil_id).fetch_one(connection).await?;
    Ok(zone.unwrap_or(Zone::UTC).today())
}
