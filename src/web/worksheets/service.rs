//! Makes worksheets as PDF files.

use std::time::Duration;

use super::api::PrepareWorksheetResponse;
use super::form::{MAX_WORKSHEET_PUZZLES, WorksheetForm};
use super::sheet_puzzles::{SheetPuzzle, SheetPuzzles};
use crate::formats::worksheet::{Entry, Worksheet, check_title};
use crate::sudoku::generate::{Method, Target};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::MAX_SEED;
use crate::sudoku::rated::{Difficulty, RatedPuzzle};
use crate::web::base::prelude::*;
use crate::web::base::{Download, JobQueues, Origin, ResponseBudget};
use crate::web::enrollment::{Assignment, Class, HelpKind, HelpLimits, HelpRules, PupilSessions};
use crate::web::generate::GenerateParams;
use crate::web::puzzles::Uploads;

/// Sheets with neighboring seeds must not share puzzles, so the seeds of one sheet's puzzles lie far apart.
const SEED_STRIDE: u64 = 1_000_000_007;
/// How often a page hears of its sheet's progress.
const PREPARING_TIME: Duration = Duration::from_millis(500);

/// The author may be empty.
type WithAuthor<T> = (T, String);

pub struct Worksheets {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
    uploads: Arc<Uploads>,
    budget: Arc<ResponseBudget>,
    puzzles: Arc<SheetPuzzles>,
}

service!(Worksheets { jobs, help_rules, uploads, budget, puzzles });

impl Worksheets {
    /// With the puzzles that were pasted or, if there are none, with new ones.
    pub async fn create(
        &self,
        pupil_sessions: &PupilSessions,
        form: &WorksheetForm,
        origin: Origin,
    ) -> Result<Download> {
        let mut sheet = form.empty_sheet(&t!("worksheet-default-title").to_string())?;
        let params = form.generate.params()?;
        let (wanted, authors): (_, Vec<_>) = self.wanted(pupil_sessions, form, params).await?.into_iter().unzip();
        let puzzles = self.puzzles.make_for(Duration::MAX, wanted).await?.into_iter().zip(authors).collect();
        if !form.has_own_puzzles() {
            let target = match params.spec.target {
                // The captions give grades, which a level's bare name would seem to contradict.
                Target::Level(level) => {
                    t!("worksheet-level", count = level.givens(Method::Backtracking), level = level.name())
                }
                target => target.into(),
            };
            sheet.footer = t!("worksheet-footer", target = target, seed = params.seed.to_string());
        }
        let limits = self.help_rules.limits(pupil_sessions).await?;
        self.print(sheet, origin, |_, puzzle| urls::play(puzzle.givens()), limits, puzzles).await
    }

    /// Makes some more of a sheet's puzzles, after those that are `ready`. `create` then finds them made.
    pub async fn prepare(
        &self,
        pupil_sessions: &PupilSessions,
        form: &WorksheetForm,
        ready: usize,
    ) -> Result<PrepareWorksheetResponse> {
        // A bad title or layout is refused before the wait.
        form.empty_sheet("")?;
        let params = form.generate.params()?;
        let wanted = self.wanted(pupil_sessions, form, params).await?;
        let (total, ready) = (wanted.len(), ready.min(wanted.len()));
        let next = wanted.into_iter().skip(ready).map(|(puzzle, _)| puzzle).collect();
        let made = self.puzzles.make_for(PREPARING_TIME, next).await?;
        Ok(PrepareWorksheetResponse { ready: ready + made.len(), total, seed: params.seed })
    }

    async fn wanted(
        &self,
        pupil_sessions: &PupilSessions,
        form: &WorksheetForm,
        GenerateParams { spec, seed }: GenerateParams,
    ) -> Result<Vec<WithAuthor<SheetPuzzle>>> {
        let count = form.count()?;
        if form.has_own_puzzles() {
            let pasted =
                self.uploads.read_pasted(pupil_sessions, &form.puzzles, MAX_WORKSHEET_PUZZLES).await?.all_or_none()?;
            let previewed = form.previewed()?;
            let with_authors = pasted.into_iter().map(|uploaded| {
                let about = previewed.get(uploaded.puzzle.givens()).unwrap_or(&uploaded.about);
                (SheetPuzzle::Pasted(Box::new(uploaded.puzzle)), about.author.clone())
            });
            return Ok(with_authors.collect());
        }
        let new = |number| (SheetPuzzle::New { spec, seed: (seed + number * SEED_STRIDE) & MAX_SEED }, String::new());
        Ok((0..count as u64).map(new).collect())
    }

    /// For the teacher of a class, who may also have joined it as a pupil. Its QR codes lead into the class.
    pub async fn of_class(
        &self,
        pupil_sessions: &PupilSessions,
        class: &Class,
        assignment: &Assignment,
        puzzles: Vec<WithAuthor<RatedPuzzle>>,
        sheet: Worksheet,
        origin: Origin,
    ) -> Result<Download> {
        let limits = self.help_rules.limits(pupil_sessions).await?.except_class(Some(class.id));
        let (code, first_number) = (class.code.clone(), assignment.first_number);
        let path = move |index, _: &Puzzle| urls::class_at_puzzle(&code, first_number + index);
        self.print(sheet, origin, path, limits, puzzles).await
    }

    /// `path_of` gives the page that a puzzle's QR code opens.
    async fn print(
        &self,
        mut sheet: Worksheet,
        origin: Origin,
        path_of: impl Fn(u32, &Puzzle) -> String + Send + 'static,
        limits: HelpLimits,
        puzzles: Vec<WithAuthor<RatedPuzzle>>,
    ) -> Result<Download> {
        let title = sheet.title.clone();
        let job = move || -> Result<Vec<u8>> {
            let entry = |(index, (RatedPuzzle { puzzle, difficulty }, author))| Entry {
                puzzle,
                caption: caption(&puzzle, difficulty, author),
                link: origin.url(&path_of(index, &puzzle)),
            };
            if sheet.with_answers {
                puzzles.iter().try_for_each(|(rated, _)| limits.check_puzzle(HelpKind::Answers, &rated.puzzle))?;
            }
            sheet.entries = (0..).zip(puzzles).map(entry).collect();
            sheet.to_pdf().map_err(Error::bad_request)
        };
        let bytes = self.jobs.batches.run(job).await??;
        Ok(Download::inline(&title, ("pdf", "application/pdf"), self.budget.reserve(bytes)?))
    }
}

/// An author whose name the font cannot print is left out.
fn caption(puzzle: &Puzzle, difficulty: Difficulty, author: String) -> Message {
    let facts = if puzzle.rules().is_classic() {
        difficulty.into()
    } else {
        t!("worksheet-caption", kind = puzzle.givens().kind(), difficulty = difficulty)
    };
    if author.is_empty() || check_title(&author).is_err() {
        return facts;
    }
    t!("worksheet-caption-with-author", facts = facts, author = author)
}
