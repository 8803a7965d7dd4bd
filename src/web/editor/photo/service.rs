//! Reads puzzles from photos. A photo is only ever in memory, and only until it has been read.

use std::pin::pin;

use axum::body::Bytes;
use futures_util::{Stream, StreamExt};

use super::api::PhotoResponse;
use crate::formats::photo::{self, PhotoError};
use crate::sudoku::grid::Givens;
use crate::web::base::JobQueues;
use crate::web::base::prelude::*;
use crate::web::editor::form::{Draft, Layer};
use crate::web::enrollment::{HelpKind, HelpRules, PupilSessions};

pub struct Photos {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
}

service!(Photos { jobs, help_rules });

impl Photos {
    pub async fn read(
        &self,
        pupil_sessions: &PupilSessions,
        chunks: impl Stream<Item = Result<Bytes>>,
    ) -> Result<(Draft, PhotoResponse)> {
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
        let job = move || {
            photo::read(&bytes)
                .map(|reading| (Draft::of(Givens::classic(reading.grid), reading.own), PhotoResponse::of(&reading)))
        };
        let (mut draft, response) = self.jobs.photos.run(job).await??;
        // Whether a reading is sure tells whether it has one solution.
        self.help_rules.limits(pupil_sessions).await?.check_grid(HelpKind::Verdict, &draft.givens)?;
        // The plain form loses the photo when the layer is switched, and doubtful givens matter most.
        if response.doubtful.meets(draft.givens.grid.filled()) {
            draft.layer = Layer::Printed;
        }
        Ok((draft, response))
    }
}
