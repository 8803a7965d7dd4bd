//! Reads uploaded and pasted puzzles, and looks up the links to saved ones among them.

use super::form::{ADMIN_LIMITS, Collection, Finding, Problem, Unproven, Upload, UploadedPuzzle, VISITOR_LIMITS};
use crate::formats::read::Pause;
use crate::web::base::prelude::*;
use crate::web::base::{Guesser, JobQueues, Queue};
use crate::web::enrollment::{HelpKind, HelpRules, PupilSessions};
use crate::web::puzzles::saved::finder::PuzzleFinder;
use crate::web::puzzles::saved::sql::SavedPuzzle;

pub struct Uploads {
    store: Store,
    finder: Arc<PuzzleFinder>,
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
}

service!(Uploads { store, finder, jobs, help_rules });

impl Uploads {
    pub async fn read(&self, pupil_sessions: &PupilSessions, upload: Upload) -> Result<Collection> {
        self.checked(pupil_sessions, move |pause| upload.read(VISITOR_LIMITS, pause)).await
    }

    /// A form's field, which may be empty.
    pub async fn read_pasted(
        &self,
        pupil_sessions: &PupilSessions,
        text: &str,
        max_puzzles: usize,
    ) -> Result<Collection> {
        if text.trim().is_empty() {
            return Ok(Collection::default());
        }
        let text = text.to_owned();
        self.checked(pupil_sessions, move |pause| Unproven::read(text.as_bytes(), max_puzzles, pause)).await
    }

    pub async fn read_for_admin(&self, upload: Upload) -> Result<Collection> {
        self.proven(&self.jobs.batches, None, move |pause| upload.read(ADMIN_LIMITS, pause)).await
    }

    async fn checked(
        &self,
        pupil_sessions: &PupilSessions,
        read: impl FnOnce(Pause) -> Result<Unproven> + Send + 'static,
    ) -> Result<Collection> {
        let collection = self.proven(&self.jobs.solves, Some(&pupil_sessions.guesser), read).await?;
        // Reading an upload gives a verdict on each of its grids.
        let limits = self.help_rules.limits(pupil_sessions).await?;
        let sound = collection.puzzles.iter().map(|uploaded| uploaded.puzzle.givens());
        let unsound = collection.problems.iter().filter_map(|problem| problem.grid.as_ref());
        sound.chain(unsound).try_for_each(|grid| limits.check_grid(HelpKind::Verdict, grid))?;
        Ok(collection)
    }

    /// There is no guesser for an admin, who may list every puzzle.
    pub async fn linked_puzzle(&self, guesser: Option<&Guesser>, id: &str) -> Result<Option<SavedPuzzle>> {
        match guesser {
            Some(guesser) => self.finder.find(guesser, id).await,
            None => Ok(self.store.puzzle(id).await?),
        }
    }

    async fn proven(
        &self,
        queue: &Queue,
        guesser: Option<&Guesser>,
        read: impl FnOnce(Pause) -> Result<Unproven> + Send + 'static,
    ) -> Result<Collection> {
        let unproven = queue.run_in_turns(|turn| read(&|| turn.give_way())).await??;
        let (mut collection, mut unknown_links) = (Collection::default(), Vec::new());
        for finding in queue.collect(unproven.findings().map(Ok)).await? {
            match finding {
                Finding::Puzzle(puzzle) => collection.puzzles.push(*puzzle),
                Finding::Problem(problem) => collection.problems.push(*problem),
                Finding::Link(place, id) => match self.linked_puzzle(guesser, &id).await? {
                    Some(SavedPuzzle { title, about, puzzle, .. }) => {
                        collection.puzzles.push(UploadedPuzzle {
                            place,
                            title,
                            about,
                            puzzle,
                            progress: None,
                            is_featured: false,
                        });
                    }
                    None => unknown_links.push(Problem {
                        message: place.with_cause(&t!("upload-unknown-link", id = id)),
                        grid: None,
                        editor_path: None,
                    }),
                },
            }
        }
        collection.problems.extend(unknown_links);
        Ok(collection)
    }
}
