//! Saved puzzles, as an admin sees them.

use serde::Deserialize;
use sqlx::{FromRow, QueryBuilder, Sqlite};
use utoipa::ToSchema;

use super::puzzles::{self, NewPuzzle, SavedPuzzle};
use super::{Result, Store};
use crate::clock;
use crate::sudoku::grid::Grid;

const SHORTEST_INDEXED_SEARCH: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    #[default]
    Newest,
    Oldest,
    Title,
    Plays,
    Finishes,
    Hardest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    #[default]
    All,
    Featured,
    Deleted,
}

pub struct Filter {
    pub shelf: Shelf,
    /// Part of a title or id, or a whole grid. Empty matches everything.
    pub search: String,
}

pub enum Edit {
    Feature(bool),
    Rename(String),
    Delete(bool),
}

#[derive(Clone, Copy, FromRow)]
pub struct Totals {
    pub live: u32,
    pub deleted: u32,
}

impl Filter {
    fn select(&self, columns: &'static str) -> QueryBuilder<Sqlite> {
        let mut query = QueryBuilder::new("SELECT ");
        query.push(columns).push(" FROM puzzles WHERE ").push(match self.shelf {
            Shelf::All => "deleted_at IS NULL",
            Shelf::Featured => "featured AND deleted_at IS NULL",
            Shelf::Deleted => "deleted_at IS NOT NULL",
        });
        if let Ok(grid) = self.search.parse::<Grid>() {
            query.push(" AND givens = ").push_bind(grid);
        } else if self.search.chars().count() >= SHORTEST_INDEXED_SEARCH {
            let phrase = format!("\"{}\"", self.search.replace('"', "\"\""));
            query.push(" AND created_at IN (SELECT rowid FROM puzzle_search(").push_bind(phrase).push("))");
        } else if !self.search.is_empty() {
            query.push(" AND instr(lower(title), lower(").push_bind(&self.search).push("))");
        }
        query
    }
}

impl Store {
    pub async fn list_puzzles(&self, filter: &Filter, sort: Sort, limit: u32, offset: u32) -> Result<Vec<SavedPuzzle>> {
        let mut query = filter.select("*");
        query.push(" ORDER BY ").push(match sort {
            Sort::Newest => "created_at DESC",
            Sort::Oldest => "created_at",
            Sort::Title => "title COLLATE NOCASE, created_at",
            Sort::Plays => "plays DESC, created_at DESC",
            Sort::Finishes => "finishes DESC, created_at DESC",
            Sort::Hardest => "rating DESC, created_at DESC",
        });
        query.push(" LIMIT ").push_bind(limit).push(" OFFSET ").push_bind(offset);
        query.build_query_as().fetch_all(&self.reader).await
    }

    /// A page of an export, oldest first. Unlike an offset, `after` stays cheap and right while puzzles are added.
    pub async fn puzzles_created_after(&self, filter: &Filter, after: i64, limit: u32) -> Result<Vec<SavedPuzzle>> {
        let mut query = filter.select("*");
        query.push(" AND created_at > ").push_bind(after).push(" ORDER BY created_at LIMIT ").push_bind(limit);
        query.build_query_as().fetch_all(&self.reader).await
    }

    pub async fn count_puzzles(&self, filter: &Filter) -> Result<u32> {
        if filter.search.is_empty() && filter.shelf != Shelf::Featured {
            let totals: Totals = sqlx::query_as("SELECT * FROM puzzle_totals").fetch_one(&self.reader).await?;
            return Ok(if filter.shelf == Shelf::Deleted { totals.deleted } else { totals.live });
        }
        filter.select("count(*)").build_query_scalar().fetch_one(&self.reader).await
    }

    /// Returns whether there is such a puzzle.
    pub async fn edit_puzzle(&self, id: &str, edit: &Edit) -> Result<bool> {
        let query = match edit {
            Edit::Feature(on) => sqlx::query("UPDATE puzzles SET featured = ? WHERE id = ?").bind(on),
            Edit::Rename(title) => sqlx::query("UPDATE puzzles SET title = ? WHERE id = ?").bind(title),
            Edit::Delete(on) => {
                sqlx::query("UPDATE puzzles SET deleted_at = ? WHERE id = ?").bind(on.then(clock::now_ms))
            }
        };
        Ok(query.bind(id).execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Saves those that are not saved yet, and returns how many that was.
    pub async fn import_puzzles(&self, new: &[NewPuzzle]) -> Result<usize> {
        // Short transactions let players' moves in between.
        const AT_A_TIME: usize = 100;
        let mut added = 0;
        for chunk in new.chunks(AT_A_TIME) {
            let mut transaction = self.begin().await?;
            for puzzle in chunk {
                let known = sqlx::query("SELECT 1 FROM puzzles WHERE givens = ? AND deleted_at IS NULL LIMIT 1");
                if known.bind(puzzle.puzzle.givens()).fetch_optional(&mut *transaction).await?.is_none() {
                    puzzles::insert(&mut transaction, puzzle, None).await?;
                    added += 1;
                }
            }
            transaction.commit().await?;
        }
        Ok(added)
    }
}
