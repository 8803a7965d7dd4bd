//! Every answer that gives some of a puzzle's solution away. Each asks the class's rules first.

use crate::text::Language;
use crate::web::base::prelude::*;
use std::collections::BTreeMap;
use std::ops::Range;

use axum::body::Bytes;
use moka::sync::Cache;

use crate::sudoku::explain::{ExplainedStep, explain};
use crate::sudoku::grid::{Cell, CellSet, DigitSet, Givens, Grid, Layout};
use crate::sudoku::logic::hint::{self, Hint};
use crate::sudoku::logic::{Algorithm, Assessment, Position, Rating, Step, Technique, expert, hardest_of};
use crate::sudoku::puzzle::{Puzzle, list_cells};
use crate::web::base::{ErrorCode, JobQueues, ResponseBudget};
use crate::web::enrollment::{HelpKind, HelpRules, PupilSessions};

const MAX_INSTANCES: usize = 500;
const MAX_INSTANCES_OF_EACH: usize = 12;
const MAX_PACKED_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Mode)]
pub enum SolveMode {
    /// Naked singles, hidden singles and backtracking.
    #[default]
    Classic,
    /// The simplest technique at every point.
    Expert,
    /// Backtracking on the first blank by rows.
    Plain,
    /// Backtracking on the blank with the fewest candidates.
    Fewest,
}

impl SolveMode {
    pub const fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Classic => Some(Algorithm::Classic),
            Self::Expert => None,
            Self::Plain => Some(Algorithm::Plain),
            Self::Fewest => Some(Algorithm::Fewest),
        }
    }
}

pub struct Solve {
    pub steps: Vec<Step>,
    layout: Arc<Layout>,
    /// How many steps each technique took.
    pub stats: BTreeMap<Technique, u32>,
    /// The rating of the hardest step, in expert mode.
    pub hardest: Option<Rating>,
    /// In expert mode, unless the solve began from a player's marks. The estimate of time knows no such start.
    pub assessment: Option<Assessment>,
}

impl Solve {
    fn of(puzzle: &Puzzle, marked: Option<Position>, mode: SolveMode) -> Result<Self> {
        let (steps, assessment) = match (mode.algorithm(), marked) {
            (Some(algorithm), _) => (algorithm.solve(puzzle.givens()).map_err(Error::too_complex)?, None),
            (None, Some(position)) => (expert::steps_from(position, puzzle.solution()).collect(), None),
            (None, None) => {
                let steps = expert::solve(puzzle);
                let assessment = Assessment::of(puzzle.givens(), &steps);
                (steps, Some(assessment))
            }
        };
        let hardest = (mode == SolveMode::Expert).then(|| hardest_of(&steps).0);
        let mut stats = BTreeMap::new();
        for step in &steps {
            *stats.entry(step.technique).or_default() += 1;
        }
        Ok(Self { steps, layout: puzzle.layout(), stats, hardest, assessment })
    }

    /// Those of the steps in the range that exist.
    pub fn explained(&self, range: Range<usize>) -> impl Iterator<Item = ExplainedStep> {
        self.steps.iter().take(range.end).skip(range.start).map(|step| explain(step, &self.layout))
    }
}

/// Which instances to list in a position.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// Of one technique, or else of any, with one for each distinct result.
    Distinct(Option<Technique>),
    /// A few of every technique that applies.
    OfEach,
}

const PACKED_HELP: [HelpKind; 2] = [HelpKind::Hints, HelpKind::Answers];

pub struct Solver {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
    budget: Arc<ResponseBudget>,
    /// Every device asks for those of the same daily and spare puzzles.
    packed: Cache<(Givens, Language), Bytes>,
}

impl Service for Solver {
    fn new(app: &AppState) -> Self {
        let packed = Cache::builder().weigher(|_, body: &Bytes| body.len() as u32).max_capacity(MAX_PACKED_BYTES);
        Self { jobs: app.get(), help_rules: app.get(), budget: app.get(), packed: packed.build() }
    }
}

impl Solver {
    /// `marked` is the puzzle with the candidates that a player has left. Only the expert solver starts from it.
    ///
    /// A solve can run to megabytes, so `render` writes the response's body in the same job.
    pub async fn solve(
        &self,
        pupil_sessions: &PupilSessions,
        puzzle: Puzzle,
        marked: Option<Position>,
        mode: SolveMode,
        render: impl FnOnce(Result<Solve>) -> Result<Vec<u8>> + Send + 'static,
    ) -> Result<Bytes> {
        self.help_rules.limits(pupil_sessions).await?.check_puzzle(HelpKind::Solver, &puzzle)?;
        let body = self.jobs.solves.run(move || render(Solve::of(&puzzle, marked, mode))).await??;
        self.budget.reserve(body)
    }

    /// `describe` puts the hint into words in the same job.
    pub async fn hint<T: Send + 'static>(
        &self,
        pupil_sessions: &PupilSessions,
        puzzle: Puzzle,
        board: Grid,
        marks: [DigitSet; 81],
        describe: fn(Hint) -> T,
    ) -> Result<T> {
        self.help_rules.limits(pupil_sessions).await?.check_puzzle(HelpKind::Hints, &puzzle)?;
        self.jobs.hints.run(move || describe(hint::hint(&puzzle, &board, &marks))).await
    }

    /// False for a class's puzzle on which the teacher limits help.
    pub async fn may_pack(&self, pupil_sessions: &PupilSessions, givens: &Givens) -> Result<bool> {
        let limits = self.help_rules.limits(pupil_sessions).await?;
        Ok(PACKED_HELP.into_iter().all(|kind| limits.check_grid(kind, givens).is_ok()))
    }

    /// All that Check and Hint need without the server. `render` writes the response's body in the same job.
    pub async fn pack(
        &self,
        pupil_sessions: &PupilSessions,
        puzzle: Puzzle,
        render: fn(&Puzzle, Hint) -> Vec<u8>,
    ) -> Result<Bytes> {
        let limits = self.help_rules.limits(pupil_sessions).await?;
        PACKED_HELP.into_iter().try_for_each(|kind| limits.check_puzzle(kind, &puzzle))?;
        let key = (*puzzle.givens(), Language::current());
        if let Some(body) = self.packed.get(&key) {
            return Ok(body);
        }
        let body = Bytes::from(self.jobs.solves.run(move || render(&puzzle, hint::whole_solve(&puzzle))).await?);
        self.packed.insert(key, body.clone());
        Ok(body)
    }

    pub async fn wrong_cells(&self, pupil_sessions: &PupilSessions, puzzle: &Puzzle, board: &Grid) -> Result<CellSet> {
        self.help_rules.limits(pupil_sessions).await?.check_puzzle(HelpKind::Check, puzzle)?;
        Ok(board.differences(puzzle.solution()))
    }

    pub async fn steps(
        &self,
        pupil_sessions: &PupilSessions,
        board: Givens,
        candidates: [DigitSet; 81],
        wanted: Wanted,
    ) -> Result<Vec<ExplainedStep>> {
        let limits = self.help_rules.limits(pupil_sessions).await?;
        limits.check_grid(HelpKind::Solver, &board)?;
        // The position is what the steps reason about, so it is the one that must have a single solution.
        let puzzle = self.jobs.solves.run(move || Puzzle::new(board)).await??;
        limits.check_puzzle(HelpKind::Solver, &puzzle)?;
        let position = Position::new(&board).narrowed(&candidates);
        check_keeps_solution(&position, puzzle.solution())?;
        let find = move || {
            let steps = match wanted {
                Wanted::Distinct(technique) => expert::instances(&position, technique, MAX_INSTANCES),
                Wanted::OfEach => expert::instances_of_each(&position, MAX_INSTANCES_OF_EACH),
            };
            steps.iter().map(|step| explain(step, position.layout())).collect()
        };
        self.jobs.solves.run(find).await
    }
}

fn check_keeps_solution(position: &Position, solution: &Grid) -> Result<()> {
    let lacks_its_digit = |&cell: &Cell| solution.get(cell).is_some_and(|digit| !position.digits(cell).contains(digit));
    let lost: CellSet = position.blanks().iter().filter(lacks_its_digit).collect();
    if lost.is_empty() {
        return Ok(());
    }
    let message = t!("position-lost-digit", cells = list_cells(lost));
    Err(Error::new(ErrorCode::NoSolution, message).with_cells(lost))
}
