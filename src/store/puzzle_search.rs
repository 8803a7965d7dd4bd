//! Finding, counting and ordering saved puzzles, for the admin's list.

use serde::Deserialize;
use sqlx::{QueryBuilder, Sqlite};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::connections::Store;
use super::error::Result;
use super::puzzles::{SavedPuzzle, puzzle_columns};
use crate::sudoku::grid::Givens;

/// The search index holds runs of three characters.
const MIN_INDEXED_SEARCH: usize = 3;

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
pub enum Subset {
    /// All that are not deleted.
    #[default]
    All,
    Featured,
    Deleted,
}

pub struct Filter {
    pub subset: Subset,
    /// Part of a label or id, or a whole grid. Empty matches everything.
    pub search: String,
}

impl Filter {
    fn select(&self, columns: &'static str) -> QueryBuilder<Sqlite> {
        let mut query = QueryBuilder::new("SELECT ");
        query.push(columns).push(" FROM puzzles WHERE ").push(match self.subset {
            Subset::All => "deleted_at IS NULL",
            Subset::Featured => "featured AND deleted_at IS NULL",
            Subset::Deleted => "deleted_at IS NOT NULL",
        });
        if let Ok(givens) = self.search.parse::<Givens>() {
            query.push(" AND givens = ").push_bind(givens);
        } else if self.search.chars().count() >= MIN_INDEXED_SEARCH {
            let phrase = format!("\"{}\"", self.search.replace('"', "\"\""));
            query.push(" AND created_at IN (SELECT rowid FROM puzzle_search(").push_bind(phrase).push("))");
        } else if !self.search.is_empty() {
            let start = as_indexed(&self.search);
            let end = format!("{start}{0}{0}", char::MAX);
            query.push(" AND created_at IN (SELECT doc FROM puzzle_search_runs WHERE col = 'search_label'");
            query.push(" AND term >= ").push_bind(start).push(" AND term <= ").push_bind(end).push(")");
        }
        query
    }
}

/// The index holds lowercase text, with Latin letters stripped of their accents.
fn as_indexed(text: &str) -> String {
    let unaccented = |letter: char| letter.nfd().next().filter(char::is_ascii_alphabetic).unwrap_or(letter);
    text.chars().map(unaccented).flat_map(char::to_lowercase).collect()
}

impl Store {
    pub async fn list_puzzles(&self, filter: &Filter, sort: Sort, limit: u32, offset: u32) -> Result<Vec<SavedPuzzle>> {
        let mut query = filter.select(puzzle_columns!());
        query.push(" ORDER BY ").push(match sort {
            Sort::Newest => "created_at DESC",
            Sort::Oldest => "created_at",
            Sort::Title => "title COLLATE NOCASE, created_at",
            Sort::Plays => "plays DESC, created_at DESC",
            Sort::Finishes => "finishes DESC, created_at DESC",
            Sort::Hardest => "rating DESC, created_at DESC",
        });
        query.push(" LIMIT ").push_bind(limit).push(" OFFSET ").push_bind(offset);
        Ok(query.build_query_as().fetch_all(&self.reader).await?)
    }

    /// A page of an export, oldest first. Unlike an offset, `after` stays cheap and right while puzzles are added.
    pub async fn puzzles_created_after(&self, filter: &Filter, after: i64, limit: u32) -> Result<Vec<SavedPuzzle>> {
        let mut query = filter.select(puzzle_columns!());
        query.push(" AND created_at > ").push_bind(after).push(" ORDER BY created_at LIMIT ").push_bind(limit);
        Ok(query.build_query_as().fetch_all(&self.reader).await?)
    }

    pub async fn count_puzzles(&self, filter: &Filter) -> Result<u32> {
        let mut query = match filter.subset {
            Subset::All if filter.search.is_empty() => QueryBuilder::new("SELECT live FROM puzzle_totals"),
            Subset::Deleted if filter.search.is_empty() => QueryBuilder::new("SELECT deleted FROM puzzle_totals"),
            _ => filter.select("count(*)"),
        };
        Ok(query.build_query_scalar().fetch_one(&self.reader).await?)
    }
}
