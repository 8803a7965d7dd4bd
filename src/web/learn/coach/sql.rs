//! What a visitor's wins and practice say about their play.

use sqlx::FromRow;

use crate::clock;
use crate::db::{Result, Store, visitor_of};
use crate::sudoku::grid::Givens;
use crate::sudoku::logic::review::{Skills, Timeline};
use crate::sudoku::logic::{Grade, Technique};

#[derive(FromRow)]
pub struct FirstWin {
    pub givens: Givens,
    pub grade: Option<Grade>,
    pub elapsed_ms: u32,
    /// Unknown for some wins of release 1.0.0, as is `hints`.
    pub mistakes: Option<u32>,
    pub hints: Option<u32>,
    pub untimed: bool,
    /// The same as `finished_at` for a win without a timeline.
    pub began_at: i64,
    pub finished_at: i64,
    pub skills: Option<Skills>,
}

#[derive(FromRow)]
pub struct TimedWin {
    pub elapsed_ms: u32,
    pub mistakes: Option<u32>,
    pub hints: Option<u32>,
    pub untimed: bool,
    pub timeline: Option<Timeline>,
}

#[derive(FromRow)]
pub struct UnreviewedWin {
    pub attempt: String,
    pub owner: String,
    pub givens: Givens,
    pub timeline: Timeline,
}

#[derive(FromRow)]
pub struct Practice {
    pub technique: Technique,
    pub number: u8,
    pub practiced_at: i64,
}

impl Store {
    /// Oldest first. A replay is left out, because its player may remember the solution.
    pub async fn first_wins(&self, visitor: &str) -> Result<Vec<FirstWin>> {
        let query = sqlx::query_as(concat!(
            "SELECT givens, grade, w.elapsed_ms, w.mistakes, w.hints, min(w.finished_at) AS finished_at, skills,
                    w.untimed, CAST(w.finished_at - coalesce(timeline ->> 'span_ms', 0) AS INTEGER) AS began_at
             FROM wins w JOIN games USING (owner, givens) WHERE owner = ",
            visitor_of!("?1"),
            " GROUP BY givens ORDER BY 6"
        ));
        Ok(query.bind(visitor).fetch_all(&self.reader).await?)
    }

    pub async fn latest_win(&self, visitor: &str, givens: &Givens) -> Result<Option<TimedWin>> {
        let query = sqlx::query_as(concat!(
            "SELECT elapsed_ms, mistakes, hints, untimed, timeline FROM wins WHERE givens = ?2 AND owner = ",
            visitor_of!("?1"),
            " ORDER BY finished_at DESC LIMIT 1"
        ));
        Ok(query.bind(visitor).bind(givens).fetch_optional(&self.reader).await?)
    }

    pub async fn unreviewed_wins(&self, limit: u32) -> Result<Vec<UnreviewedWin>> {
        let query = sqlx::query_as(
            "SELECT attempt, owner, givens, timeline FROM wins INDEXED BY wins_without_skills
             WHERE timeline IS NOT NULL AND skills IS NULL ORDER BY finished_at DESC LIMIT ?",
        );
        Ok(query.bind(limit).fetch_all(&self.reader).await?)
    }

    pub async fn set_skills(&self, reviewed: &[(UnreviewedWin, Skills)]) -> Result<()> {
        let mut transaction = self.begin().await?;
        for (win, skills) in reviewed {
            let query = sqlx::query("UPDATE wins SET skills = ? WHERE owner = ? AND givens = ? AND attempt = ?");
            query.bind(skills).bind(&win.owner).bind(win.givens).bind(&win.attempt).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn practice_of(&self, visitor: &str) -> Result<Vec<Practice>> {
        let query =
            concat!("SELECT technique, number, practiced_at FROM lesson_practice WHERE visitor = ", visitor_of!("?1"));
        Ok(sqlx::query_as(query).bind(visitor).fetch_all(&self.reader).await?)
    }

    pub async fn note_practice(&self, visitor: &str, technique: Technique, number: u8) -> Result<()> {
        let query = sqlx::query(concat!(
            "INSERT OR REPLACE INTO lesson_practice (visitor, technique, number, practiced_at) VALUES (",
            visitor_of!("?1"),
            ", ?2, ?3, ?4)"
        ));
        query.bind(visitor).bind(technique).bind(number).bind(clock::now_ms()).execute(&self.writer).await?;
        Ok(())
    }
}
