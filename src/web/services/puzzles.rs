//! Saved puzzles: keeping, finding, changing and rating them.

use std::sync::Arc;

use tokio::sync::Notify;

use super::job_queues::JobQueues;
use super::listing::PuzzleListing;
use super::menus::Menus;
use crate::formats::write::{Format, Writer};
use crate::store::Store;
use crate::store::puzzle_curation::{EditOutcome, ImportCounts, ImportedPuzzle, PuzzleEdit};
use crate::store::puzzle_search::Filter;
use crate::store::puzzles::{MAX_FEATURED, NewPuzzle, SavedPuzzle};
use crate::sudoku::logic::assess;
use crate::web::error::{Error, Result};
use crate::web::input::text;
use crate::web::input::upload::{Collection, Problem};
use crate::web::input::visitor::Visitor;

/// The word that starts the id of a puzzle that our generator did not make.
pub const CUSTOM_PREFIX: &str = "custom";
/// An id ends in the time of saving, in milliseconds.
const ID_DIGITS: usize = 13;

pub struct Puzzles {
    store: Store,
    jobs: Arc<JobQueues>,
    menus: Arc<Menus>,
    newly_saved: Notify,
}

pub struct ImportReport {
    pub counts: ImportCounts,
    pub problems: Vec<Problem>,
}

impl Puzzles {
    pub fn new(store: Store, jobs: Arc<JobQueues>, menus: Arc<Menus>) -> Self {
        Self { store, jobs, menus, newly_saved: Notify::new() }
    }

    /// Returns the id. A grid that this visitor has saved before is reused, and takes the new title if there is one.
    pub async fn save(&self, new: &NewPuzzle, visitor: &Visitor) -> Result<String> {
        let id = self.store.save_or_reuse_puzzle(new, &visitor.id).await?;
        self.after_saving();
        Ok(id)
    }

    /// Returns a new id every time, as programs expect.
    pub async fn save_copy(&self, new: &NewPuzzle, visitor: &Visitor) -> Result<String> {
        let id = self.store.save_puzzle(new, &visitor.id).await?;
        self.after_saving();
        Ok(id)
    }

    fn after_saving(&self) {
        self.menus.invalidate();
        self.newly_saved.notify_one();
    }

    pub async fn find(&self, id: &str) -> Result<SavedPuzzle> {
        if let Some(saved) = self.store.puzzle(id).await? {
            return Ok(saved);
        }
        let is_whole = id.rsplit_once('-').is_some_and(|(_, digits)| digits.len() >= ID_DIGITS);
        Err(Error::not_found(if is_whole {
            "There is no saved puzzle with this id. It may have been deleted."
        } else {
            "This puzzle's link looks cut off: a whole id ends in 13 digits. Ask for the link again."
        }))
    }

    pub async fn latest_of(&self, visitor: &Visitor) -> Result<Option<PuzzleListing>> {
        Ok(self.store.puzzles_saved_by(&visitor.id, 1).await?.first().map(PuzzleListing::saved))
    }

    /// A featured puzzle is refused, because its title is in everyone's menu.
    pub async fn rename_own(&self, visitor: &Visitor, id: &str, title: &str) -> Result<()> {
        if !self.store.rename_own_puzzle(&visitor.id, id, &text::title(title)?).await? {
            return Err(Error::forbidden("This puzzle is featured, so only an admin can rename it."));
        }
        self.menus.invalidate();
        Ok(())
    }

    pub async fn delete_own(&self, visitor: &Visitor, id: &str) -> Result<()> {
        self.store.delete_own_puzzle(&visitor.id, id).await?;
        self.menus.invalidate();
        Ok(())
    }

    /// An admin's change. Returns whether it cost the puzzle its featured mark, which a restore may.
    pub async fn edit(&self, id: &str, edit: &PuzzleEdit) -> Result<bool> {
        let outcome = self.store.edit_puzzle(id, edit).await?;
        self.menus.invalidate();
        match outcome {
            EditOutcome::Done => Ok(false),
            EditOutcome::RestoredUnfeatured => Ok(true),
            EditOutcome::NoSuchPuzzle => Err(Error::not_found("There is no saved puzzle with this id.")),
            EditOutcome::TooManyFeatured => Err(Error::bad_request(format!(
                "The menu has room for {MAX_FEATURED} featured puzzles, and it is full. Unfeature another one first."
            ))),
            EditOutcome::Replaced(other) => Err(Error::bad_request(format!(
                "This puzzle was not restored, because it has been saved again as {other}."
            ))),
        }
    }

    /// An admin's import. Its new puzzles are nobody's.
    pub async fn import(&self, collection: Collection) -> Result<ImportReport> {
        let puzzles: Vec<ImportedPuzzle> = (collection.puzzles.into_iter())
            .map(|uploaded| ImportedPuzzle {
                featured: uploaded.is_featured,
                new: NewPuzzle { puzzle: uploaded.puzzle, title: uploaded.title, id_prefix: CUSTOM_PREFIX },
            })
            .collect();
        let counts = self.store.import_puzzles(&puzzles).await;
        // An import that fails halfway has saved some.
        self.after_saving();
        Ok(ImportReport { counts: counts?, problems: collection.problems })
    }

    /// A file of the puzzles that match the filter and are wanted, oldest first.
    pub async fn export(
        &self,
        filter: &Filter,
        format: Format,
        is_wanted: impl Fn(&SavedPuzzle) -> bool,
    ) -> Result<Vec<u8>> {
        const AT_A_TIME: u32 = 1000;
        let mut writer = Writer::start_with_marks(format, Vec::new()).map_err(Error::internal)?;
        let mut after = 0;
        loop {
            let puzzles = self.store.puzzles_created_after(filter, after, AT_A_TIME).await?;
            let Some(last) = puzzles.last() else { return writer.finish().map_err(Error::internal) };
            after = last.created_at;
            for saved in puzzles.iter().filter(|saved| is_wanted(saved)) {
                writer.add_marked(saved.puzzle.givens(), &saved.title, saved.featured).map_err(Error::bad_request)?;
            }
        }
    }

    /// Saving never waits for a rating. A background task calls this.
    pub async fn rate_unrated(&self) -> Result<()> {
        const AT_A_TIME: u32 = 20;
        loop {
            let unrated = self.store.unrated_puzzles(AT_A_TIME).await?;
            if unrated.is_empty() {
                return Ok(());
            }
            for SavedPuzzle { id, puzzle, .. } in unrated {
                let assessment = self.jobs.ratings.run(move || assess(&puzzle)).await?;
                self.store.set_rating(&id, assessment).await?;
            }
            self.menus.invalidate();
        }
    }

    pub async fn wait_for_save(&self) {
        self.newly_saved.notified().await;
    }
}
