//! Reads uploaded and pasted puzzles, and looks up the links to saved ones among them.

use std::sync::Arc;

use super::help_rules::HelpRules;
use super::job_queues::JobQueues;
use crate::store::Store;
use crate::web::error::Result;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::upload::{ADMIN_LIMITS, Collection, Problem, SavedLink, Upload, UploadedPuzzle, VISITOR_LIMITS};

pub struct Uploads {
    store: Store,
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
}

impl Uploads {
    pub const fn new(store: Store, jobs: Arc<JobQueues>, help_rules: Arc<HelpRules>) -> Self {
        Self { store, jobs, help_rules }
    }

    pub async fn read(&self, asker: &PupilSessions, upload: Upload) -> Result<Collection> {
        let collection = self.jobs.solves.run(move || upload.read(VISITOR_LIMITS)).await??;
        self.checked(asker, collection).await
    }

    /// A form's field, which may be empty.
    pub async fn read_pasted(&self, asker: &PupilSessions, text: &str, max_puzzles: usize) -> Result<Collection> {
        if text.trim().is_empty() {
            return Ok(Collection::default());
        }
        let text = text.to_owned();
        let collection = self.jobs.solves.run(move || Collection::read(text.as_bytes(), max_puzzles)).await??;
        self.checked(asker, collection).await
    }

    pub async fn read_for_admin(&self, upload: Upload) -> Result<Collection> {
        self.with_linked_puzzles(self.jobs.batches.run(move || upload.read(ADMIN_LIMITS)).await??).await
    }

    async fn checked(&self, asker: &PupilSessions, collection: Collection) -> Result<Collection> {
        let collection = self.with_linked_puzzles(collection).await?;
        self.help_rules.limits(asker).await?.check_upload(&collection)?;
        Ok(collection)
    }

    async fn with_linked_puzzles(&self, collection: Collection) -> Result<Collection> {
        let Collection { puzzles, mut problems, links } = collection;
        let (mut written, mut all) = (puzzles.into_iter().enumerate().peekable(), Vec::new());
        for SavedLink { place, id, position } in links {
            while let Some((_, earlier)) = written.next_if(|&(index, _)| index < position) {
                all.push(earlier);
            }
            match self.store.puzzle(&id).await? {
                Some(saved) => {
                    all.push(UploadedPuzzle { place, title: saved.title, puzzle: saved.puzzle, is_featured: false });
                }
                None => problems.push(Problem { message: format!("{place}: {}", unknown_link(&id)), grid: None }),
            }
        }
        all.extend(written.map(|(_, later)| later));
        Ok(Collection { puzzles: all, problems, links: Vec::new() })
    }
}

fn unknown_link(id: &str) -> String {
    format!(
        "No puzzle {id} is saved here. It was deleted, or the link is to another site. \
         Open the link, and download the puzzle from its Share dialog."
    )
}
