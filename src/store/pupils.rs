//! Pupils, and the puzzles that each was given.

use sqlx::{FromRow, SqliteConnection};

use super::classes::{Class, class_columns};
use super::connections::Store;
use super::error::Result;
use super::games::Owner;
use crate::clock;
use crate::sudoku::grid::Givens;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::RatedPuzzle;

/// A pupil in their class.
#[derive(Clone, FromRow)]
pub struct Enrollment {
    pub pupil_id: i64,
    pub name: String,
    #[sqlx(flatten)]
    pub class: Class,
}

impl Enrollment {
    pub const fn owner(&self) -> Owner {
        Owner::Pupil { id: self.pupil_id, class_id: self.class.id }
    }
}

/// The puzzle that a pupil opened last.
#[derive(FromRow)]
pub struct OpenedPuzzle {
    pub pupil_id: i64,
    pub number: u32,
    pub opened_at: i64,
}

impl Store {
    /// `choose_name` gets the names that are taken. If it gives none, nobody is added and this returns false.
    pub async fn add_pupil(
        &self,
        class_id: i64,
        token: &str,
        puzzles: &[Puzzle],
        choose_name: impl FnOnce(&[String]) -> Option<String>,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let Some(name) = choose_name(&other_names(&mut transaction, class_id, None).await?) else { return Ok(false) };
        let id: i64 = sqlx::query_scalar(
            "INSERT INTO pupils (class_id, token, name, joined_at) VALUES (?, ?, ?, ?) RETURNING id",
        )
        .bind(class_id)
        .bind(token)
        .bind(name)
        .bind(clock::now_ms())
        .fetch_one(&mut *transaction)
        .await?;
        for (number, puzzle) in (1..).zip(puzzles) {
            sqlx::query("INSERT INTO assignments (pupil_id, number, givens, solution) VALUES (?, ?, ?, ?)")
                .bind(id)
                .bind::<u32>(number)
                .bind(puzzle.givens())
                .bind(puzzle.solution())
                .execute(&mut *transaction)
                .await?;
        }
        let note_activity = sqlx::query("UPDATE classes SET active_at = ? WHERE id = ?");
        note_activity.bind(clock::now_ms()).bind(class_id).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn enrollment(&self, token: &str) -> Result<Option<Enrollment>> {
        let query = sqlx::query_as(concat!(
            "SELECT p.id AS pupil_id, p.name, ",
            class_columns!(),
            " FROM pupils p JOIN classes c ON c.id = p.class_id WHERE p.token = ?"
        ));
        Ok(query.bind(token).fetch_optional(&self.reader).await?)
    }

    /// The most recently active class first.
    pub async fn enrollments(&self, tokens: &[&str]) -> Result<Vec<Enrollment>> {
        // Most browsers are in no class.
        if tokens.is_empty() {
            return Ok(Vec::new());
        }
        let query = sqlx::query_as(concat!(
            "SELECT p.id AS pupil_id, p.name, ",
            class_columns!(),
            " FROM pupils p JOIN classes c ON c.id = p.class_id
             WHERE p.token IN (SELECT value FROM json_each(?)) ORDER BY c.active_at DESC"
        ));
        Ok(query.bind(serde_json::json!(tokens).to_string()).fetch_all(&self.reader).await?)
    }

    /// Returns false, and changes nothing, if that puzzle is open already and the pupil has been there since the
    /// given moment. A reload then does not hide that they are stuck.
    pub async fn set_open_puzzle(&self, id: i64, number: u32, here_since: i64) -> Result<bool> {
        let is_news = sqlx::query_scalar(
            "SELECT open_number != ?2 OR coalesce(opened_at, joined_at) < ?3
                    AND NOT EXISTS (SELECT 1 FROM games WHERE pupil_id = ?1 AND updated_at >= ?3)
             FROM pupils WHERE id = ?1",
        );
        if is_news.bind(id).bind(number).bind(here_since).fetch_optional(&self.reader).await? != Some(true) {
            return Ok(false);
        }
        let update = sqlx::query("UPDATE pupils SET open_number = ?, opened_at = ? WHERE id = ?");
        update.bind(number).bind(clock::now_ms()).bind(id).execute(&self.writer).await?;
        Ok(true)
    }

    /// For those pupils who have opened a puzzle since the one that joining led to.
    pub async fn opened_puzzles(&self, class_id: i64) -> Result<Vec<OpenedPuzzle>> {
        let query = sqlx::query_as(
            "SELECT id AS pupil_id, open_number AS number, opened_at FROM pupils
             WHERE class_id = ? AND opened_at IS NOT NULL",
        );
        Ok(query.bind(class_id).fetch_all(&self.reader).await?)
    }

    /// The pupil's puzzles, in order.
    pub async fn pupil_puzzles(&self, pupil: &Enrollment) -> Result<Vec<RatedPuzzle>> {
        let query = sqlx::query_as(
            "SELECT a.givens, a.solution, grade, seconds FROM assignments a JOIN class_puzzles USING (number)
             WHERE pupil_id = ? AND class_id = ? ORDER BY number",
        );
        Ok(query.bind(pupil.pupil_id).bind(pupil.class.id).fetch_all(&self.reader).await?)
    }

    /// The pupil's puzzle with these givens.
    pub async fn pupil_puzzle(&self, pupil_id: i64, givens: &Givens) -> Result<Option<Puzzle>> {
        let query = sqlx::query_scalar("SELECT solution FROM assignments WHERE pupil_id = ? AND givens = ?");
        let solution = query.bind(pupil_id).bind(givens).fetch_optional(&self.reader).await?;
        Ok(solution.map(|solution| Puzzle::proven(*givens, solution)))
    }

    /// `choose_name` gets the other pupils' names.
    pub async fn rename_pupil(
        &self,
        class_id: i64,
        id: i64,
        choose_name: impl FnOnce(&[String]) -> String,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let name = choose_name(&other_names(&mut transaction, class_id, Some(id)).await?);
        let rename = sqlx::query("UPDATE pupils SET name = ? WHERE id = ? AND class_id = ?");
        rename.bind(name).bind(id).bind(class_id).execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.name_deleted.notify_one();
        Ok(())
    }

    pub async fn remove_pupil(&self, class_id: i64, id: i64) -> Result<()> {
        let remove = sqlx::query("DELETE FROM pupils WHERE id = ? AND class_id = ?");
        remove.bind(id).bind(class_id).execute(&self.writer).await?;
        self.name_deleted.notify_one();
        Ok(())
    }

    /// Returns whether the class has this pupil.
    pub async fn set_return_code(&self, class_id: i64, id: i64, code: &str, until: i64) -> Result<bool> {
        let query = sqlx::query("UPDATE pupils SET return_code = ?, return_until = ? WHERE id = ? AND class_id = ?");
        Ok(query.bind(code).bind(until).bind(id).bind(class_id).execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Uses the code up, and returns its pupil's token.
    pub async fn redeem_return_code(&self, class_id: i64, code: &str) -> Result<Option<String>> {
        let mut transaction = self.begin().await?;
        let token = sqlx::query_scalar(
            "UPDATE pupils SET return_code = NULL, return_until = NULL
             WHERE class_id = ? AND return_code = ? AND return_until > ? RETURNING token",
        )
        .bind(class_id)
        .bind(code)
        .bind(clock::now_ms())
        .fetch_optional(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(token)
    }
}

async fn other_names(connection: &mut SqliteConnection, class_id: i64, except: Option<i64>) -> Result<Vec<String>> {
    let names = sqlx::query_scalar("SELECT name FROM pupils WHERE class_id = ? AND id IS NOT ?");
    Ok(names.bind(class_id).bind(except).fetch_all(connection).await?)
}
