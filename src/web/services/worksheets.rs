//! Makes worksheets as PDF files.

use std::sync::Arc;

use super::help_rules::{HelpKind, HelpLimits, HelpRules};
use super::job_queues::JobQueues;
use super::response_budget::ResponseBudget;
use super::uploads::Uploads;
use crate::formats::worksheet::{Entry, Worksheet};
use crate::store::assignments::Assignment;
use crate::store::classes::Class;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::MAX_SEED;
use crate::sudoku::rated::{Difficulty, RatedPuzzle};
use crate::web::error::Result;
use crate::web::http::download::Download;
use crate::web::http::origin::Origin;
use crate::web::input::generate_params::GenerateParams;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::worksheet_form::{MAX_WORKSHEET_PUZZLES, WorksheetForm};
use crate::web::urls;

/// Sheets with neighboring seeds must not share puzzles, so the seeds of one sheet's puzzles lie far apart.
const SEED_STRIDE: u64 = 1_000_000_007;

pub struct Worksheets {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
    uploads: Arc<Uploads>,
    budget: ResponseBudget,
}

impl Worksheets {
    pub const fn new(
        jobs: Arc<JobQueues>,
        help_rules: Arc<HelpRules>,
        uploads: Arc<Uploads>,
        budget: ResponseBudget,
    ) -> Self {
        Self { jobs, help_rules, uploads, budget }
    }

    /// With the puzzles that were pasted or, if there are none, with new ones.
    pub async fn create(&self, asker: &PupilSessions, form: &WorksheetForm, origin: Origin) -> Result<Download> {
        let mut sheet = form.empty_sheet("Sudoku")?;
        let (params, count) = (form.generate.params()?, form.count()?);
        let limits = self.help_rules.limits(asker).await?;
        let play_path = |_, puzzle: &Puzzle| urls::play(puzzle.givens());
        if !form.has_own_puzzles() {
            sheet.footer = format!("Sudoku Saga · {} · seed {}", params.spec.target, params.seed);
            return self
                .print(sheet, origin, play_path, limits, move || Ok(rate_all(new_puzzles(params, count)?)))
                .await;
        }
        let pasted = self.uploads.read_pasted(asker, &form.puzzles, MAX_WORKSHEET_PUZZLES).await?.all_or_none()?;
        self.print(sheet, origin, play_path, limits, move || Ok(rate_all(pasted))).await
    }

    /// For the teacher of a class, who may also have joined it as a pupil. Its QR codes lead into the class.
    pub async fn of_class(
        &self,
        asker: &PupilSessions,
        class: &Class,
        assignment: &Assignment,
        puzzles: Vec<RatedPuzzle>,
        sheet: Worksheet,
        origin: Origin,
    ) -> Result<Download> {
        let limits = self.help_rules.limits(asker).await?.except_class(Some(class.id));
        let (code, first_number) = (class.code.clone(), assignment.first_number);
        let path = move |index, _: &Puzzle| urls::class_at_puzzle(&code, first_number + index);
        self.print(sheet, origin, path, limits, move || Ok(puzzles)).await
    }

    /// `path_of` gives the page that a puzzle's QR code opens. `puzzles` runs in the same job as the printing, since it may take seconds.
    async fn print(
        &self,
        mut sheet: Worksheet,
        origin: Origin,
        path_of: impl Fn(u32, &Puzzle) -> String + Send + 'static,
        limits: HelpLimits,
        puzzles: impl FnOnce() -> Result<Vec<RatedPuzzle>> + Send + 'static,
    ) -> Result<Download> {
        let title = sheet.title.clone();
        let job = move || -> Result<Vec<u8>> {
            let entry = |(index, RatedPuzzle { puzzle, difficulty })| Entry {
                puzzle,
                caption: described(&puzzle, difficulty),
                link: origin.url(&path_of(index, &puzzle)),
            };
            let puzzles = puzzles()?;
            if sheet.with_answers {
                puzzles.iter().try_for_each(|rated| limits.check_puzzle(HelpKind::Answers, &rated.puzzle))?;
            }
            sheet.entries = (0..).zip(puzzles).map(entry).collect();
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

fn described(puzzle: &Puzzle, difficulty: Difficulty) -> String {
    if puzzle.rules().is_classic() {
        difficulty.to_string()
    } else {
        format!("{} · {difficulty}", puzzle.givens().kind())
    }
}
