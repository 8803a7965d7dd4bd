//! Importing a collection in short transactions, and the record of how far that got.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};
use sqlx::{FromRow, SqliteConnection};

use super::columns::write_givens;
use super::connections::Store;
use super::error::Result;
use super::puzzle_curation::{feature, restore};
use super::puzzles::{NewPuzzle, with_grid};
use crate::clock;

/// Players' moves wait for one transaction at most. Smaller ones would write the ends of the indexes more often.
const ADDED_AT_A_TIME: usize = 400;
/// Each character of a title is an entry in the search index, so long titles make for fewer rows.
const TITLE_BYTES_AT_A_TIME: usize = 6000;
/// Each of these takes several statements, and a new title rewrites parts of the search index.
const CHANGED_AT_A_TIME: usize = 10;
const LOOKED_UP_AT_A_TIME: usize = 500;

pub struct ImportedPuzzle {
    pub new: NewPuzzle,
    pub featured: bool,
}

#[derive(Default)]
pub struct ImportCounts {
    pub added: usize,
    /// Those that had been deleted. They come back with their ids.
    pub restored: usize,
    pub already_saved: usize,
    /// Those that would be featured but for the limit.
    pub not_featured: usize,
}

#[derive(FromRow)]
pub struct LastImport {
    pub started_at: i64,
    pub total: u32,
    /// With those that were saved already.
    pub saved: u32,
    pub is_finished: bool,
}

/// What an import has to do, in the order of its file.
#[derive(Default)]
struct Plan<'a> {
    to_add: Vec<&'a NewPuzzle>,
    /// To restore or to feature, once all are added.
    to_change: Vec<&'a ImportedPuzzle>,
    deleted_count: usize,
}

impl Store {
    /// Adds no second row for a grid that has one, so the same call finishes an import that was cut short.
    /// Two imports must not run at once.
    pub async fn import_puzzles(&self, puzzles: &[ImportedPuzzle]) -> Result<ImportCounts> {
        let Plan { to_add, to_change, deleted_count } = self.plan_import(puzzles).await?;
        let already_saved = puzzles.len() - to_add.len() - deleted_count;
        let start = sqlx::query("REPLACE INTO last_import VALUES (1, ?, ?, ?, FALSE)").bind(clock::now_ms());
        start.bind(puzzles.len() as i64).bind(already_saved as i64).execute(&self.writer).await?;

        for chunk in in_transactions(&to_add) {
            self.add_imported(&chunk).await?;
        }
        let mut counts = ImportCounts { added: to_add.len(), already_saved, ..ImportCounts::default() };
        for chunk in to_change.chunks(CHANGED_AT_A_TIME) {
            let mut transaction = self.begin().await?;
            for imported in chunk {
                restore_and_feature(&mut transaction, imported, &mut counts).await?;
            }
            transaction.commit().await?;
        }
        sqlx::query("UPDATE last_import SET is_finished = TRUE").execute(&self.writer).await?;
        Ok(counts)
    }

    pub async fn last_import(&self) -> Result<Option<LastImport>> {
        let query = sqlx::query_as("SELECT started_at, total, saved, is_finished FROM last_import");
        Ok(query.fetch_optional(&self.reader).await?)
    }

    /// It only reads, so moves do not wait for it.
    async fn plan_import<'a>(&self, puzzles: &'a [ImportedPuzzle]) -> Result<Plan<'a>> {
        let (mut plan, mut seen) = (Plan::default(), HashSet::with_capacity(puzzles.len()));
        for chunk in puzzles.chunks(LOOKED_UP_AT_A_TIME) {
            let grids = Value::from_iter(chunk.iter().map(|imported| write_givens(imported.new.puzzle.givens())));
            let known = sqlx::query_as(concat!(
                "SELECT wanted.key, min(deleted_at IS NOT NULL) FROM json_each(?) wanted CROSS JOIN ",
                with_grid!("wanted.value"),
                " GROUP BY wanted.key"
            ));
            let is_deleted_at: HashMap<u32, bool> =
                known.bind(grids.to_string()).fetch_all(&self.reader).await?.into_iter().collect();
            for (index, imported) in (0..).zip(chunk) {
                let is_first = seen.insert(imported.new.puzzle.givens());
                let is_to_restore = is_first && is_deleted_at.get(&index) == Some(&true);
                plan.deleted_count += usize::from(is_to_restore);
                if is_first && !is_deleted_at.contains_key(&index) {
                    plan.to_add.push(&imported.new);
                }
                if is_to_restore || imported.featured {
                    plan.to_change.push(imported);
                }
            }
        }
        Ok(plan)
    }

    /// In one statement, because the full-text indexes write out what they have gathered after each.
    async fn add_imported(&self, puzzles: &[&NewPuzzle]) -> Result<()> {
        let row = |NewPuzzle { puzzle, title, id_prefix }: &NewPuzzle| {
            json!([id_prefix, write_givens(puzzle.givens()), puzzle.solution().to_string(), title])
        };
        let rows = Value::from_iter(puzzles.iter().copied().map(row)).to_string();
        let mut transaction = self.begin().await?;
        let first = sqlx::query_scalar("SELECT max(?, coalesce(max(created_at), 0) + 1) FROM puzzles");
        let first: i64 = first.bind(clock::now_ms()).fetch_one(&mut *transaction).await?;
        let insert = sqlx::query(
            "INSERT INTO puzzles (id, created_at, level, givens, solution, title)
             SELECT (value ->> 0) || '-' || (?1 + key), ?1 + key, value ->> 0, value ->> 1, value ->> 2, value ->> 3
             FROM json_each(?2)",
        );
        insert.bind(first).bind(rows).execute(&mut *transaction).await?;
        count_saved(&mut transaction, puzzles.len()).await?;
        Ok(transaction.commit().await?)
    }
}

fn in_transactions<'a>(puzzles: &[&'a NewPuzzle]) -> Vec<Vec<&'a NewPuzzle>> {
    let (mut chunks, mut title_bytes) = (Vec::<Vec<_>>::new(), 0);
    for &new in puzzles {
        title_bytes += new.title.len();
        match chunks.last_mut() {
            Some(chunk) if chunk.len() < ADDED_AT_A_TIME && title_bytes <= TITLE_BYTES_AT_A_TIME => chunk.push(new),
            _ => {
                chunks.push(vec![new]);
                title_bytes = new.title.len();
            }
        }
    }
    chunks
}

async fn restore_and_feature(
    connection: &mut SqliteConnection,
    ImportedPuzzle { new, featured }: &ImportedPuzzle,
    counts: &mut ImportCounts,
) -> sqlx::Result<()> {
    let known = sqlx::query_as(concat!(
        "SELECT id, deleted_at IS NOT NULL AS is_deleted, featured FROM ",
        with_grid!("?1"),
        " ORDER BY is_deleted, featured DESC, created_at DESC LIMIT 1"
    ));
    let known: Option<(String, bool, bool)> = known.bind(new.puzzle.givens()).fetch_optional(&mut *connection).await?;
    // It may have been erased since the import began.
    let Some((id, is_deleted, is_featured)) = known else { return Ok(()) };
    if is_deleted {
        counts.restored += 1;
        restore(connection, &id).await?;
        retitle(connection, &id, &new.title).await?;
        count_saved(connection, 1).await?;
    }
    let is_to_feature = if is_deleted { *featured || is_featured } else { *featured && !is_featured };
    if !is_to_feature {
        return Ok(());
    }
    if feature(connection, &id).await? {
        retitle(connection, &id, &new.title).await?;
    } else {
        counts.not_featured += 1;
    }
    Ok(())
}

/// An import must not publish a visitor's title that no admin has read. An admin's own stays if the file has none.
async fn retitle(connection: &mut SqliteConnection, id: &str, title: &str) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE puzzles SET title = ?1 WHERE id = ?2 AND (?1 != '' OR saved_by IS NOT NULL)");
    query.bind(title).bind(id).execute(connection).await?;
    Ok(())
}

async fn count_saved(connection: &mut SqliteConnection, count: usize) -> sqlx::Result<()> {
    sqlx::query("UPDATE last_import SET saved = saved + ?").bind(count as i64).execute(connection).await?;
    Ok(())
}
