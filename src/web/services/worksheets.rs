//! Makes worksheets as PDF files.

use std::sync::Arc;

use super::job_queues::JobQueues;
use super::response_budget::ResponseBudget;
use crate::formats::worksheet::{Entry, Worksheet};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::MAX_SEED;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::error::Result;
use crate::web::http::download::Download;
use crate::web::http::origin::Origin;
use crate::web::input::generate_params::GenerateParams;
use crate::web::input::upload;
use crate::web::input::worksheet_form::{MAX_WORKSHEET_PUZZLES, WorksheetForm};
use crate::web::urls;

/// Sheets with neighboring seeds must not share puzzles, so the seeds of one sheet's puzzles lie far apart.
const SEED_STRIDE: u64 = 1_000_000_007;

pub struct Worksheets {
    jobs: Arc<JobQueues>,
    budget: ResponseBudget,
}

impl Worksheets {
    pub const fn new(jobs: Arc<JobQueues>, budget: ResponseBudget) -> Self {
        Self { jobs, budget }
    }

    /// With the puzzles that were pasted or, if there are none, with new ones.
    pub async fn create(&self, form: &WorksheetForm, origin: Origin) -> Result<Download> {
        let mut sheet = form.empty_sheet("Sudoku")?;
        let (params, count) = (form.generate.params()?, form.count()?);
        if form.puzzles.trim().is_empty() {
            sheet.footer = format!("Sudoku Saga · {} · seed {}", params.spec.target, params.seed);
            return self.print(sheet, origin, move || Ok(rate_all(new_puzzles(params, count)?))).await;
        }
        let text = form.puzzles.clone();
        let pasted = move || {
            let uploaded = upload::read_all_or_none(&text, MAX_WORKSHEET_PUZZLES)?;
            Ok(rate_all(uploaded.iter().map(|uploaded| uploaded.puzzle)))
        };
        self.print(sheet, origin, pasted).await
    }

    /// `puzzles` runs in the same job as the printing, since it may take seconds.
    pub async fn print(
        &self,
        mut sheet: Worksheet,
        origin: Origin,
        puzzles: impl FnOnce() -> Result<Vec<RatedPuzzle>> + Send + 'static,
    ) -> Result<Download> {
        let title = sheet.title.clone();
        let job = move || -> Result<Vec<u8>> {
            let entry = |RatedPuzzle { puzzle, difficulty }| Entry {
                puzzle,
                caption: difficulty.to_string(),
                link: origin.url(&urls::play(puzzle.givens())),
            };
            sheet.entries = puzzles()?.into_iter().map(entry).collect();
            Ok(sheet.to_pdf()?)
        };
        let bytes = self.jobs.batches.run(job).await??;
        Ok(Download::inline(&title, ("pdf", "application/pdf"), self.budget.reserve(bytes)?))
    }
}

fn new_puzzles(GenerateParams { spec, seed }: GenerateParams, count: usize) -> Result<Vec<Puzzle>> {
    (0..count as u64).map(|number| Ok(spec.generate((seed + number * SEED_STRIDE) & MAX_SEED)?)).collect()
}

fn rate_all(puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<RatedPuzzle> {
    puzzles.into_iter().map(RatedPuzzle::rate).collect()
}
