//! Classes and their puzzles.

use serde::Serialize;
use sha2::{Digest, Sha256};
use sqlx::FromRow;
use utoipa::ToSchema;

use super::connections::Store;
use super::error::Result;
use crate::clock;
use crate::sudoku::rated::RatedPuzzle;

/// The help that a player may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, FromRow, ToSchema)]
#[schema(as = Help)]
pub struct AllowedHelp {
    pub hints: bool,
    #[sqlx(rename = "checks")]
    pub check: bool,
    pub solver: bool,
}

impl AllowedHelp {
    pub const ALL: Self = Self { hints: true, check: true, solver: true };
}

#[derive(Clone, Debug, FromRow)]
pub struct Class {
    pub id: i64,
    pub code: String,
    pub title: String,
    #[sqlx(flatten)]
    pub help: AllowedHelp,
    /// Each pupil gets a different-looking version of the puzzles.
    pub varied: bool,
    /// Nobody new may join.
    pub locked: bool,
    /// Nobody may join or play.
    pub closed: bool,
    pub active_at: i64,
}

/// The columns of a `Class`, from `classes c`.
macro_rules! class_columns {
    () => {
        "c.id, c.code, c.title, c.hints, c.checks, c.solver, c.varied, c.locked, c.closed, c.active_at"
    };
}
pub(super) use class_columns;

pub struct NewClass {
    pub title: String,
    pub help: AllowedHelp,
    pub varied: bool,
    pub puzzles: Vec<RatedPuzzle>,
}

#[derive(FromRow)]
pub struct ListedClass {
    #[sqlx(flatten)]
    pub class: Class,
    pub pupils: u32,
    pub puzzles: u32,
}

/// The settings to change. `None` leaves one as it is, so that edits from two windows do not undo each other.
#[derive(Default)]
pub struct ClassEdit {
    pub hints: Option<bool>,
    pub check: Option<bool>,
    pub solver: Option<bool>,
    pub locked: Option<bool>,
    pub closed: Option<bool>,
}

/// The start of the secret's hash. It is too long to guess, and the secret cannot be worked out from it.
pub fn projector_pass(secret: &str) -> String {
    hashed(secret)[..8].iter().map(|byte| format!("{byte:02X}")).collect()
}

fn hashed(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

impl Store {
    /// Returns the class's code, which is the first from `new_code` that is free.
    pub async fn create_class(&self, new: &NewClass, secret: &str, new_code: impl Fn() -> String) -> Result<String> {
        let mut transaction = self.begin().await?;
        let (id, code): (i64, String) = loop {
            let inserted = sqlx::query_as(
                "INSERT INTO classes (code, secret_hash, title, hints, checks, solver, varied, created_at, active_at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8) ON CONFLICT (code) DO NOTHING RETURNING id, code",
            )
            .bind(new_code())
            .bind(hashed(secret))
            .bind(&new.title)
            .bind(new.help.hints)
            .bind(new.help.check)
            .bind(new.help.solver)
            .bind(new.varied)
            .bind(clock::now_ms());
            if let Some(row) = inserted.fetch_optional(&mut *transaction).await? {
                break row;
            }
        };
        for (number, rated) in (1..).zip(&new.puzzles) {
            sqlx::query(
                "INSERT INTO class_puzzles (class_id, number, givens, solution, grade, seconds)
                 VALUES (?, ?, ?, ?, ?, ?)",
            )
            .bind(id)
            .bind::<u32>(number)
            .bind(rated.puzzle.givens())
            .bind(rated.puzzle.solution())
            .bind(rated.difficulty.grade)
            .bind(rated.difficulty.seconds.unwrap_or(0))
            .execute(&mut *transaction)
            .await?;
        }
        transaction.commit().await?;
        Ok(code)
    }

    pub async fn class_by_code(&self, code: &str) -> Result<Option<Class>> {
        let query = sqlx::query_as(concat!("SELECT ", class_columns!(), " FROM classes c WHERE code = ?"));
        Ok(query.bind(code).fetch_optional(&self.reader).await?)
    }

    pub async fn class_by_secret(&self, secret: &str) -> Result<Option<Class>> {
        let query = sqlx::query_as(concat!("SELECT ", class_columns!(), " FROM classes c WHERE secret_hash = ?"));
        Ok(query.bind(hashed(secret)).fetch_optional(&self.reader).await?)
    }

    pub async fn class_by_projector_pass(&self, code: &str, pass: &str) -> Result<Option<Class>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            class_columns!(),
            " FROM classes c WHERE code = ? AND hex(substr(secret_hash, 1, 8)) = ?"
        ));
        Ok(query.bind(code).bind(pass).fetch_optional(&self.reader).await?)
    }

    pub async fn class_puzzles(&self, class_id: i64) -> Result<Vec<RatedPuzzle>> {
        let query = sqlx::query_as(
            "SELECT givens, solution, grade, seconds FROM class_puzzles WHERE class_id = ? ORDER BY number",
        );
        Ok(query.bind(class_id).fetch_all(&self.reader).await?)
    }

    pub async fn edit_class(&self, id: i64, edit: &ClassEdit) -> Result<()> {
        sqlx::query(
            "UPDATE classes SET hints = coalesce(?, hints), checks = coalesce(?, checks), solver = coalesce(?, solver),
                                locked = coalesce(?, locked), closed = coalesce(?, closed), active_at = ?
             WHERE id = ?",
        )
        .bind(edit.hints)
        .bind(edit.check)
        .bind(edit.solver)
        .bind(edit.locked)
        .bind(edit.closed)
        .bind(clock::now_ms())
        .bind(id)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// Its pupils and their games go with it.
    pub async fn delete_class(&self, id: i64) -> Result<()> {
        sqlx::query("DELETE FROM classes WHERE id = ?").bind(id).execute(&self.writer).await?;
        self.name_deleted.notify_one();
        Ok(())
    }

    pub async fn classes_idle_since(&self, moment: i64) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar("SELECT id FROM classes WHERE active_at < ?");
        Ok(query.bind(moment).fetch_all(&self.reader).await?)
    }

    /// The most recently active first.
    pub async fn list_classes(&self, limit: u32, offset: u32) -> Result<Vec<ListedClass>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            class_columns!(),
            ", (SELECT count(*) FROM pupils WHERE class_id = c.id) AS pupils,
               (SELECT count(*) FROM class_puzzles WHERE class_id = c.id) AS puzzles
             FROM classes c ORDER BY active_at DESC LIMIT ? OFFSET ?"
        ));
        Ok(query.bind(limit).bind(offset).fetch_all(&self.reader).await?)
    }
}
