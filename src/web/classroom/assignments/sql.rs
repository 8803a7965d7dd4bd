//! Storing, listing and changing assignments.

use sqlx::{FromRow, SqliteConnection};

use super::given_work_sql::give_assignment;
use crate::clock;
use crate::db::{Kind, Result, Store};
use crate::sudoku::logic::Technique;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::enrollment::{AllowedHelp, Assignment, Audience, assignment_columns};

pub const MAX_ASSIGNMENTS: u32 = 200;

#[derive(FromRow)]
pub struct ListedAssignment {
    #[sqlx(flatten)]
    pub assignment: Assignment,
    pub pupils: u32,
    /// Those who have solved all its puzzles.
    pub finished: u32,
}

#[derive(FromRow)]
pub struct ClassPuzzle {
    #[sqlx(flatten)]
    pub rated: RatedPuzzle,
    /// The kind of puzzle that the teacher asked for, unless they brought it.
    pub recipe: Option<String>,
}

pub struct NewAssignment {
    pub title: String,
    pub audience: Audience,
    pub help: AllowedHelp,
    pub varied: bool,
    pub due_day: Option<i64>,
    pub technique: Option<Technique>,
    pub puzzles: Vec<ClassPuzzle>,
}

/// `None` leaves a setting as it is, so that edits from two windows do not undo each other.
#[derive(Default)]
pub struct AssignmentEdit {
    pub title: Option<String>,
    pub due_day: Option<Option<i64>>,
    pub hints: Option<bool>,
    pub check: Option<bool>,
    pub solver: Option<bool>,
    pub closed: Option<bool>,
    /// Those who have come since it closed or fell due get it now.
    pub renews: bool,
}

impl Store {
    /// Returns its id, or none if the class has as many as it takes.
    pub async fn add_assignment(&self, class_id: i64, new: &NewAssignment) -> Result<Option<i64>> {
        let mut transaction = self.begin().await?;
        let count = sqlx::query_scalar::<_, u32>("SELECT count(*) FROM assignments WHERE class_id = ?").bind(class_id);
        if count.fetch_one(&mut *transaction).await? >= MAX_ASSIGNMENTS {
            return Ok(None);
        }
        let id = insert(&mut transaction, class_id, new).await?;
        transaction.commit().await?;
        Ok(Some(id))
    }

    /// The one with this id or, without an id, the newest.
    pub async fn assignment(&self, class_id: i64, id: Option<i64>) -> Result<Option<Assignment>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            assignment_columns!(),
            " FROM assignments s WHERE class_id = ?1
              AND id = coalesce(?2, (SELECT max(id) FROM assignments WHERE class_id = ?1))"
        ));
        Ok(query.bind(class_id).bind(id).fetch_optional(&self.reader).await?)
    }

    /// The oldest first.
    pub async fn assignments(&self, class_id: i64) -> Result<Vec<Assignment>> {
        let query = concat!("SELECT ", assignment_columns!(), " FROM assignments s WHERE class_id = ? ORDER BY id");
        Ok(sqlx::query_as(query).bind(class_id).fetch_all(&self.reader).await?)
    }

    /// The newest first.
    pub async fn list_assignments(&self, class_id: i64, limit: u32, offset: u32) -> Result<Vec<ListedAssignment>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            assignment_columns!(),
            ", (SELECT count(*) FROM given_work JOIN pupils p ON p.id = pupil_id
                WHERE assignment_id = s.id AND merged_into IS NULL) AS pupils,
               (SELECT count(*) FROM (
                    SELECT 1 FROM pupil_puzzles JOIN pupils p ON p.id = pupil_id
                    WHERE assignment_id = s.id AND merged_into IS NULL GROUP BY pupil_id HAVING min(is_done)
               )) AS finished
             FROM assignments s WHERE class_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        ));
        Ok(query.bind(class_id).bind(limit).bind(offset).fetch_all(&self.reader).await?)
    }

    pub async fn assignment_puzzles(&self, id: i64) -> Result<Vec<ClassPuzzle>> {
        let query = sqlx::query_as(
            "SELECT givens, solution, grade, seconds, recipe FROM class_puzzles
             WHERE assignment_id = ? ORDER BY number",
        );
        Ok(query.bind(id).fetch_all(&self.reader).await?)
    }

    pub async fn edit_assignment(&self, class_id: i64, id: i64, edit: &AssignmentEdit) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE assignments SET title = coalesce(?, title), due_day = iif(?, ?, due_day),
                                    hints = coalesce(?, hints), checks = coalesce(?, checks),
                                    solver = coalesce(?, solver), closed = coalesce(?, closed),
                                    closed_at = iif(closed, closed_at, ?)
             WHERE id = ? AND class_id = ?",
        )
        .bind(&edit.title)
        .bind(edit.due_day.is_some())
        .bind(edit.due_day.flatten())
        .bind(edit.hints)
        .bind(edit.check)
        .bind(edit.solver)
        .bind(edit.closed)
        .bind(clock::now_ms())
        .bind(id)
        .bind(class_id)
        .execute(&mut *transaction)
        .await?;
        if edit.renews {
            give_assignment(&mut transaction, id).await?;
        }
        note_activity(&mut transaction, class_id).await?;
        Ok(transaction.commit().await?)
    }

    /// The pupils' work on it goes too.
    pub async fn delete_assignment(&self, id: i64) -> Result<()> {
        self.delete_in_steps(Kind::Assignment, &id.to_string()).await
    }
}

/// Puts off the deletion of an idle class.
pub async fn note_activity(connection: &mut SqliteConnection, class_id: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE classes SET active_at = ? WHERE id = ?");
    query.bind(clock::now_ms()).bind(class_id).execute(connection).await?;
    Ok(())
}

pub async fn insert(connection: &mut SqliteConnection, class_id: i64, new: &NewAssignment) -> sqlx::Result<i64> {
    let count = new.puzzles.len() as u32;
    let take_numbers = sqlx::query_scalar(
        "UPDATE classes SET last_number = last_number + ?1 WHERE id = ?2 RETURNING last_number - ?1 + 1",
    );
    let first_number: u32 = take_numbers.bind(count).bind(class_id).fetch_one(&mut *connection).await?;
    let id = sqlx::query_scalar(
        "INSERT INTO assignments (class_id, title, group_name, pupil_ids, hints, checks, solver, varied, due_day,
                                  technique, created_at, first_number, puzzle_count)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
    )
    .bind(class_id)
    .bind(&new.title)
    .bind(&new.audience.group_name)
    .bind(&new.audience.pupil_ids)
    .bind(new.help.hints)
    .bind(new.help.check)
    .bind(new.help.solver)
    .bind(new.varied)
    .bind(new.due_day)
    .bind(new.technique)
    .bind(clock::now_ms())
    .bind(first_number)
    .bind(count)
    .fetch_one(&mut *connection)
    .await?;
    for (number, ClassPuzzle { rated, recipe }) in (first_number..).zip(&new.puzzles) {
        sqlx::query(
            "INSERT INTO class_puzzles (class_id, assignment_id, number, givens, solution, grade, seconds, recipe)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(class_id)
        .bind(id)
        .bind(number)
        .bind(rated.puzzle.givens())
        .bind(rated.puzzle.solution())
        .bind(rated.difficulty.grade)
        .bind(rated.difficulty.seconds.unwrap_or(0))
        .bind(recipe)
        .execute(&mut *connection)
        .await?;
    }
    give_assignment(connection, id).await?;
    note_activity(connection, class_id).await?;
    Ok(id)
}
