//! What an admin does to saved puzzles: importing, featuring, renaming, deleting and restoring.

use sqlx::SqliteConnection;

use super::connections::Store;
use super::error::Result;
use super::puzzles::{MAX_FEATURED, NewPuzzle, insert};
use crate::clock;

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

pub enum PuzzleEdit {
    /// Both changes are made, or neither.
    Update {
        title: Option<String>,
        featured: Option<bool>,
    },
    Delete,
    Restore,
    /// For good. It does nothing to a puzzle that is not deleted.
    Erase,
}

pub enum EditOutcome {
    Done,
    /// It was featured when it was deleted, and its place has been taken since.
    RestoredUnfeatured,
    NoSuchPuzzle,
    TooManyFeatured,
    /// Restoring it would double the puzzle with this id.
    Replaced(String),
}

impl Store {
    /// Adds no second row for a grid that has one.
    pub async fn import_puzzles(&self, puzzles: &[ImportedPuzzle]) -> Result<ImportCounts> {
        // Short transactions let players' moves in between.
        const AT_A_TIME: usize = 100;
        let mut counts = ImportCounts::default();
        for chunk in puzzles.chunks(AT_A_TIME) {
            let mut transaction = self.begin().await?;
            for imported in chunk {
                import(&mut transaction, imported, &mut counts).await?;
            }
            transaction.commit().await?;
        }
        Ok(counts)
    }

    pub async fn edit_puzzle(&self, id: &str, edit: &PuzzleEdit) -> Result<EditOutcome> {
        let mut transaction = self.begin().await?;
        let was_featured = sqlx::query_scalar("SELECT featured FROM puzzles WHERE id = ?").bind(id);
        let Some::<bool>(was_featured) = was_featured.fetch_optional(&mut *transaction).await? else {
            return Ok(EditOutcome::NoSuchPuzzle);
        };
        let mut outcome = EditOutcome::Done;
        match edit {
            PuzzleEdit::Update { title, featured } => {
                if *featured == Some(true) && !was_featured && !feature(&mut transaction, id).await? {
                    return Ok(EditOutcome::TooManyFeatured);
                }
                let update =
                    "UPDATE puzzles SET title = coalesce(?, title), featured = coalesce(?, featured) WHERE id = ?";
                sqlx::query(update).bind(title).bind(featured).bind(id).execute(&mut *transaction).await?;
            }
            PuzzleEdit::Delete => {
                let delete = sqlx::query("UPDATE puzzles SET deleted_at = coalesce(deleted_at, ?) WHERE id = ?");
                delete.bind(clock::now_ms()).bind(id).execute(&mut *transaction).await?;
            }
            PuzzleEdit::Erase => {
                let erase = sqlx::query("DELETE FROM puzzles WHERE id = ? AND deleted_at IS NOT NULL");
                erase.bind(id).execute(&mut *transaction).await?;
                // The erasing waits for the writer, which this transaction holds.
                self.name_deleted.notify_one();
            }
            PuzzleEdit::Restore => {
                if let Some(replacement) = replacement_of(&mut transaction, id).await? {
                    return Ok(EditOutcome::Replaced(replacement));
                }
                if restore(&mut transaction, id).await? && was_featured && !feature(&mut transaction, id).await? {
                    outcome = EditOutcome::RestoredUnfeatured;
                }
            }
        }
        transaction.commit().await?;
        Ok(outcome)
    }
}

async fn import(
    connection: &mut SqliteConnection,
    ImportedPuzzle { new, featured }: &ImportedPuzzle,
    counts: &mut ImportCounts,
) -> sqlx::Result<()> {
    let known = sqlx::query_as(
        "SELECT id, deleted_at IS NOT NULL AS is_deleted, featured FROM puzzles WHERE givens = ?
         ORDER BY is_deleted, featured DESC, created_at DESC LIMIT 1",
    );
    let known: Option<(String, bool, bool)> = known.bind(new.puzzle.givens()).fetch_optional(&mut *connection).await?;
    let (id, is_to_feature) = match known {
        None => {
            counts.added += 1;
            (insert(connection, new, None).await?, *featured)
        }
        Some((id, true, was_featured)) => {
            counts.restored += 1;
            restore(connection, &id).await?;
            retitle(connection, &id, &new.title).await?;
            (id, *featured || was_featured)
        }
        Some((id, false, is_featured)) => {
            counts.already_saved += 1;
            (id, *featured && !is_featured)
        }
    };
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

/// Returns false if the limit has been reached.
async fn feature(connection: &mut SqliteConnection, id: &str) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "UPDATE puzzles SET featured = 1
         WHERE id = ? AND (SELECT count(*) FROM puzzles WHERE featured AND deleted_at IS NULL) < ?",
    );
    Ok(query.bind(id).bind(MAX_FEATURED).execute(connection).await?.rows_affected() > 0)
}

/// Brings it back unfeatured, and returns whether it was deleted.
async fn restore(connection: &mut SqliteConnection, id: &str) -> sqlx::Result<bool> {
    let query =
        sqlx::query("UPDATE puzzles SET deleted_at = NULL, featured = 0 WHERE id = ? AND deleted_at IS NOT NULL");
    Ok(query.bind(id).execute(connection).await?.rows_affected() > 0)
}

/// The same grid, imported or saved by the same visitor after this one was deleted.
async fn replacement_of(connection: &mut SqliteConnection, id: &str) -> sqlx::Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT new.id FROM puzzles old JOIN puzzles new USING (givens)
         WHERE old.id = ? AND new.deleted_at IS NULL AND new.created_at >= old.deleted_at
           AND (new.saved_by IS NULL OR new.saved_by = old.saved_by)",
    );
    query.bind(id).fetch_optional(connection).await
}
