//! Puzzles that come pasted or as a file.

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;

use super::text::{MAX_TITLE, normalize};
use crate::formats::read::{self, Place};
use crate::sudoku::grid::Grid;
use crate::sudoku::puzzle::Puzzle;
use crate::web::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Limits {
    pub megabytes: usize,
    pub puzzles: usize,
}

pub const VISITOR_LIMITS: Limits = Limits { megabytes: 1, puzzles: 200 };
pub const ADMIN_LIMITS: Limits = Limits { megabytes: 16, puzzles: 100_000 };

impl Limits {
    /// With room for the form around the file.
    pub const fn body_bytes(self) -> usize {
        (self.megabytes << 20) + 4096
    }
}

/// The fields `file` and `text` of a form.
#[derive(Default)]
pub struct Upload {
    pub file: Vec<u8>,
    pub text: String,
}

#[derive(Default)]
pub struct Collection {
    pub puzzles: Vec<UploadedPuzzle>,
    pub problems: Vec<Problem>,
}

pub struct UploadedPuzzle {
    pub place: Place,
    pub title: String,
    pub puzzle: Puzzle,
}

pub struct Problem {
    /// Starts with the place in the file.
    pub message: String,
    /// Set if the grid could be read but is no valid puzzle.
    pub grid: Option<Grid>,
}

impl Upload {
    pub async fn receive(request: Request, limits: Limits) -> Result<Self> {
        let mut form = Multipart::from_request(request, &()).await?;
        let refusal = |error: MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Error::too_large(format!("An upload may have {} MB at most.", limits.megabytes))
            }
            _ => Error::bad_request(format!("The upload cannot be read: {}.", error.body_text())),
        };
        let mut upload = Self::default();
        while let Some(field) = form.next_field().await.map_err(refusal)? {
            match field.name() {
                Some("file") => upload.file = field.bytes().await.map_err(refusal)?.into(),
                Some("text") => upload.text = field.text().await.map_err(refusal)?,
                _ => {}
            }
        }
        Ok(upload)
    }

    /// Sudoku work: run it in a queue.
    pub fn read(&self, limits: Limits) -> Result<Collection> {
        match (self.file.is_empty(), self.text.trim().is_empty()) {
            (false, false) => Err(Error::bad_request("There is both a file and pasted text. Send one at a time.")),
            (false, true) => Collection::read(&self.file, limits.puzzles),
            (true, _) => Collection::read(self.text.as_bytes(), limits.puzzles),
        }
    }
}

impl Collection {
    /// Counts before it solves, so that too many puzzles are refused quickly.
    fn read(bytes: &[u8], max_puzzles: usize) -> Result<Self> {
        let entries =
            read::entries(bytes).and_then(|entries| entries.take(max_puzzles + 1).collect::<std::io::Result<Vec<_>>>());
        let entries = entries.map_err(Error::bad_request)?;
        if entries.is_empty() {
            return Err(Error::bad_request(read::NO_PUZZLE));
        }
        if entries.len() > max_puzzles {
            return Err(Error::too_large(format!(
                "There are more than {max_puzzles} puzzles here, and that is the limit."
            )));
        }
        let mut collection = Self::default();
        for read::Entry { place, title, grid } in entries {
            let proven = grid.clone().and_then(|grid| Puzzle::new(grid).map_err(|error| error.to_string()));
            match proven {
                Ok(puzzle) => collection.puzzles.push(UploadedPuzzle { place, title: shortened(&title), puzzle }),
                Err(cause) => {
                    collection.problems.push(Problem { message: format!("{place}: {cause}"), grid: grid.ok() })
                }
            }
        }
        Ok(collection)
    }

    /// A form's field, which may be empty. Sudoku work: run it in a queue.
    pub fn from_pasted(text: &str, max_puzzles: usize) -> Result<Self> {
        if text.trim().is_empty() { Ok(Self::default()) } else { Self::read(text.as_bytes(), max_puzzles) }
    }

    /// For a form that cannot go on with only some of its puzzles.
    pub fn all_or_none(self) -> Result<Vec<Puzzle>> {
        match self.problems.first() {
            Some(problem) => Err(Error::bad_request(&problem.message)),
            None => Ok(self.puzzles.iter().map(|uploaded| uploaded.puzzle).collect()),
        }
    }
}

/// A long comment in a file is no reason to refuse its puzzle.
fn shortened(title: &str) -> String {
    let title = normalize(title);
    if title.chars().count() <= MAX_TITLE { title } else { title.chars().take(MAX_TITLE - 1).chain(['…']).collect() }
}
