//! Pupils, the puzzles that each was given and how far they are.

use sqlx::{FromRow, SqliteConnection};

use super::classes::Class;
use super::games::Owner;
use super::puzzles::RatedPuzzle;
use super::{Result, Store};
use crate::clock;
use crate::sudoku::grid::Grid;
use crate::sudoku::puzzle::Puzzle;

pub const MAX_PUPILS: usize = 200;

/// A pupil in their class.
#[derive(Clone, FromRow)]
pub struct Seat {
    pub pupil_id: i64,
    pub name: String,
    #[sqlx(flatten)]
    pub class: Class,
}

impl Seat {
    pub const fn owner(&self) -> Owner {
        Owner::Pupil { id: self.pupil_id, class_id: self.class.id }
    }
}

/// One pupil's work on one puzzle. Before the first move, the board is the givens.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Work {
    pub pupil_id: i64,
    pub name: String,
    pub number: u32,
    pub givens: Grid,
    pub solution: Grid,
    pub board: Grid,
    pub mistakes: u32,
    pub hints: u32,
    pub elapsed_ms: u32,
    pub best_ms: Option<u32>,
    pub updated_at: i64,
    pub advanced_at: i64,
}

macro_rules! select_work {
    ($rest:literal) => {
        concat!(
            "SELECT a.pupil_id, name, number, a.givens, solution, coalesce(board, a.givens) AS board, best_ms,
                    coalesce(mistakes, 0) AS mistakes, coalesce(hints, 0) AS hints, coalesce(elapsed_ms, 0) AS elapsed_ms,
                    coalesce(updated_at, joined_at) AS updated_at, coalesce(advanced_at, joined_at) AS advanced_at
             FROM pupils p JOIN assignments a ON a.pupil_id = p.id
             LEFT JOIN games g ON owner = 'pupil:' || p.id AND g.givens = a.givens ",
            $rest
        )
    };
}

impl Store {
    /// Returns false if the class is full.
    pub async fn add_pupil(&self, class_id: i64, token: &str, name: &str, puzzles: &[Puzzle]) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let taken = other_names(&mut transaction, class_id, None).await?;
        if taken.len() >= MAX_PUPILS {
            return Ok(false);
        }
        let id: i64 = sqlx::query_scalar(
            "INSERT INTO pupils (class_id, token, name, joined_at) VALUES (?, ?, ?, ?) RETURNING id",
        )
        .bind(class_id)
        .bind(token)
        .bind(told_apart(name, &taken))
        .bind(clock::now_ms())
        .fetch_one(&mut *transaction)
        .await?;
        for (number, puzzle) in (1..).zip(puzzles) {
            sqlx::query("INSERT INTO assignments VALUES (?, ?, ?, ?)")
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

    pub async fn seat(&self, token: &str) -> Result<Option<Seat>> {
        sqlx::query_as(
            "SELECT p.id AS pupil_id, name, c.* FROM pupils p JOIN classes c ON c.id = class_id WHERE token = ?",
        )
        .bind(token)
        .fetch_optional(&self.reader)
        .await
    }

    /// The pupil's puzzles, in order.
    pub async fn assignments(&self, seat: &Seat) -> Result<Vec<RatedPuzzle>> {
        sqlx::query_as(
            "SELECT a.givens, a.solution, grade, seconds FROM assignments a JOIN class_puzzles USING (number)
             WHERE pupil_id = ? AND class_id = ? ORDER BY number",
        )
        .bind(seat.pupil_id)
        .bind(seat.class.id)
        .fetch_all(&self.reader)
        .await
    }

    /// The pupil's puzzle with these givens.
    pub async fn assignment(&self, pupil_id: i64, givens: &Grid) -> Result<Option<Puzzle>> {
        let query = sqlx::query_scalar("SELECT solution FROM assignments WHERE pupil_id = ? AND givens = ?");
        let solution = query.bind(pupil_id).bind(givens).fetch_optional(&self.reader).await?;
        Ok(solution.map(|solution| Puzzle::proven(*givens, solution)))
    }

    /// By pupil in order of joining, then by puzzle.
    pub async fn class_work(&self, class_id: i64) -> Result<Vec<Work>> {
        let query = sqlx::query_as(select_work!("WHERE class_id = ? ORDER BY p.id, number"));
        query.bind(class_id).fetch_all(&self.reader).await
    }

    pub async fn pupil_work(&self, pupil_id: i64) -> Result<Vec<Work>> {
        sqlx::query_as(select_work!("WHERE p.id = ? ORDER BY number")).bind(pupil_id).fetch_all(&self.reader).await
    }

    pub async fn rename_pupil(&self, class_id: i64, id: i64, name: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        let name = told_apart(name, &other_names(&mut transaction, class_id, Some(id)).await?);
        let rename =
            sqlx::query("UPDATE pupils SET name = ? WHERE id = ? AND class_id = ?").bind(name).bind(id).bind(class_id);
        rename.execute(&mut *transaction).await?;
        transaction.commit().await
    }

    pub async fn remove_pupil(&self, class_id: i64, id: i64) -> Result<()> {
        let remove = sqlx::query("DELETE FROM pupils WHERE id = ? AND class_id = ?").bind(id).bind(class_id);
        remove.execute(&self.writer).await.map(drop)
    }

    /// Returns whether the class has this pupil.
    pub async fn offer_return(&self, class_id: i64, id: i64, code: &str, until: i64) -> Result<bool> {
        let offer = sqlx::query("UPDATE pupils SET return_code = ?, return_until = ? WHERE id = ? AND class_id = ?");
        Ok(offer.bind(code).bind(until).bind(id).bind(class_id).execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Uses the code up, and returns its pupil's token.
    pub async fn take_return(&self, class_id: i64, code: &str) -> Result<Option<String>> {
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
    let names =
        sqlx::query_scalar("SELECT name FROM pupils WHERE class_id = ? AND id IS NOT ?").bind(class_id).bind(except);
    names.fetch_all(connection).await
}

/// The second Mia becomes `Mia (2)`, in whatever case she typed it.
fn told_apart(name: &str, taken: &[String]) -> String {
    let taken: Vec<String> = taken.iter().map(|name| name.to_lowercase()).collect();
    let numbered = (2..).map(|number: u32| format!("{name} ({number})"));
    [name.to_owned()].into_iter().chain(numbered).find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default()
}
