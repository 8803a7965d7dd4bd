//! Finding, counting and ordering saved puzzles, for the admin's list and its exports.

use serde::Deserialize;
use serde_json::json;
use sqlx::{QueryBuilder, Sqlite};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::sql::{SavedPuzzle, puzzle_columns};
use crate::db::{Result, Store};
use crate::sorting;
use crate::sudoku::grid::Givens;

/// The search index holds runs of three characters.
const MIN_INDEXED_SEARCH: usize = 3;
/// As one value, because each row of a result passes between threads.
const KEY_LIST: &str = "json_group_array(created_at ORDER BY created_at)";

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

impl Subset {
    fn select(self, columns: &'static str) -> QueryBuilder<Sqlite> {
        let mut query = QueryBuilder::new("SELECT ");
        query.push(columns).push(" FROM puzzles WHERE ").push(match self {
            Self::All => "deleted_at IS NULL",
            Self::Featured => "featured AND deleted_at IS NULL",
            Self::Deleted => "deleted_at IS NOT NULL",
        });
        query
    }
}

impl Filter {
    fn select(&self, columns: &'static str) -> QueryBuilder<Sqlite> {
        let mut query = self.subset.select(columns);
        if let Ok(givens) = self.search.parse::<Givens>() {
            query.push(" AND givens = ").push_bind(givens);
        } else if self.search.chars().count() >= MIN_INDEXED_SEARCH {
            query
                .push(" AND created_at IN (SELECT rowid FROM puzzle_search(")
                .push_bind(phrase(&self.search))
                .push("))");
        } else if !self.search.is_empty() {
            let start = as_indexed(&self.search);
            let end = format!("{start}{0}{0}", char::MAX);
            query.push(" AND created_at IN (SELECT doc FROM puzzle_search_runs WHERE col = 'search_label'");
            query.push(" AND term >= ").push_bind(start).push(" AND term <= ").push_bind(end).push(")");
        }
        query
    }
}

/// Quotes a text, so that a full-text index finds no operators in it.
fn phrase(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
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
            Sort::Title => "sort_title, created_at",
            Sort::Plays => "plays DESC, created_at DESC",
            Sort::Finishes => "finishes DESC, created_at DESC",
            Sort::Hardest => "rating DESC, created_at DESC",
        });
        query.push(" LIMIT ").push_bind(limit).push(" OFFSET ").push_bind(offset);
        Ok(query.build_query_as().fetch_all(&self.reader).await?)
    }

    /// For the puzzles that a migration has left without one.
    pub async fn fill_sort_titles(&self) -> Result<()> {
        loop {
            let lacking = sqlx::query_as("SELECT id, title FROM puzzles WHERE sort_title IS NULL LIMIT 500");
            let lacking: Vec<(String, String)> = lacking.fetch_all(&self.reader).await?;
            if lacking.is_empty() {
                return Ok(());
            }
            let keys: Vec<_> = lacking.iter().map(|(id, title)| (id, sorting::key(title))).collect();
            // The plus keeps SQLite from going through all the rows that still lack one.
            let update = sqlx::query(
                "UPDATE puzzles SET sort_title = value ->> 1
                 FROM json_each(?) WHERE puzzles.id = value ->> 0 AND +sort_title IS NULL",
            );
            update.bind(json!(keys).to_string()).execute(&self.writer).await?;
        }
    }

    /// The `created_at` of every match, oldest first. An export searches once, and then reads these in pages.
    pub async fn keys_of_matches(&self, filter: &Filter) -> Result<Vec<i64>> {
        self.sorted_keys(filter.select(KEY_LIST)).await
    }

    /// The same for those of these ids that are in the subset.
    pub async fn keys_of_ids(&self, subset: Subset, ids: &[String]) -> Result<Vec<i64>> {
        let mut query = subset.select(KEY_LIST);
        query.push(" AND id IN (SELECT value FROM json_each(").push_bind(json!(ids).to_string()).push("))");
        self.sorted_keys(query).await
    }

    async fn sorted_keys(&self, mut query: QueryBuilder<Sqlite>) -> Result<Vec<i64>> {
        let list: String = query.build_query_scalar().fetch_one(&self.reader).await?;
        Ok(serde_json::from_str(&list).map_err(|error| sqlx::Error::Decode(error.into()))?)
    }

    /// Oldest first, and without those that have left the subset since their keys were read.
    pub async fn puzzles_with_keys(&self, subset: Subset, keys: &[i64]) -> Result<Vec<SavedPuzzle>> {
        let mut query = subset.select(puzzle_columns!());
        query.push(" AND created_at IN (SELECT value FROM json_each(").push_bind(json!(keys).to_string());
        query.push(")) ORDER BY created_at");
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
