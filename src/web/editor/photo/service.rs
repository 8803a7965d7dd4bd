//! Reads puzzles from photos. A photo is only ever in memory, and only until it has been read.

use std::pin::pin;

use axum::body::Bytes;
use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::{Stream, StreamExt};

use crate::formats::photo::{self, PhotoError};
use crate::sudoku::grid::{CellSet, Givens};
use crate::web::base::JobQueues;
use crate::web::base::prelude::*;
use crate::web::enrollment::{HelpKind, HelpRules, PupilSessions};

pub struct Photos {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
}

pub struct PhotoReading {
    pub givens: Givens,
    pub doubtful: CellSet,
    pub is_sure: bool,
    /// The straightened grid, as a `data:` address.
    pub picture: String,
}

service!(Photos { jobs, help_rules });

impl Photos {
    pub async fn read(
        &self,
        pupil_sessions: &PupilSessions,
        chunks: impl Stream<Item = Result<Bytes>>,
    ) -> Result<PhotoReading> {
        let (mut chunks, mut bytes) = (pin!(chunks), Vec::new());
        while let Some(chunk) = chunks.next().await.transpose()? {
            if bytes.len() + chunk.len() > photo::MAX_BYTES {
                return Err(PhotoError::TooManyBytes.into());
            }
            bytes.extend_from_slice(&chunk);
        }
        if bytes.is_empty() {
            return Err(Error::bad_request(t!("photo-none-came")));
        }
        let job = move || photo::read(&bytes).map(|reading| PhotoReading::of(&reading));
        let reading = self.jobs.photos.run(job).await??;
        // Whether a reading is sure tells whether it has one solution.
        self.help_rules.limits(pupil_sessions).await?.check_grid(HelpKind::Verdict, &reading.givens)?;
        Ok(reading)
    }
}

impl PhotoReading {
    fn of(reading: &photo::Reading) -> Self {
        Self {
            givens: Givens::classic(reading.grid),
            doubtful: reading.doubtful,
            is_sure: reading.is_sure(),
            picture: format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(reading.straightened_jpeg())),
        }
    }

    pub fn message(&self) -> Message {
        match self.doubtful.len() {
            0 if self.is_sure => t!("photo-reading-sure"),
            0 => t!("photo-reading-unsound"),
            count => t!("photo-reading-doubtful", count = count),
        }
    }
}
