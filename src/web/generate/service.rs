//! Makes new puzzles, each in the queue that suits its cost.

use super::params::GenerateParams;
use crate::sudoku::generate::{self, Generated, Level, Method, Target};
use crate::sudoku::puzzle::Puzzle;
use crate::web::base::prelude::*;
use crate::web::base::{JobQueues, Queue};
use crate::web::enrollment::{HelpKind, HelpRules, PupilSessions};

pub struct Generator {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
}

/// A puzzle comes with the steps that made it, unless it is a classic one made by grade or technique.
pub enum Generation {
    Traced(Generated),
    Untraced(Puzzle),
}

impl Generation {
    pub const fn puzzle(&self) -> Puzzle {
        match self {
            Self::Traced(Generated { puzzle, .. }) | Self::Untraced(puzzle) => *puzzle,
        }
    }
}

service!(Generator { jobs, help_rules });

impl Generator {
    pub async fn puzzle(&self, GenerateParams { spec, seed }: GenerateParams) -> Result<Puzzle> {
        Ok(self.queue_for(spec.target, Method::Backtracking).run(move || spec.generate(seed)).await??)
    }

    /// The trace shows the solution, and a seed may be that of a class's puzzle.
    pub async fn with_trace(
        &self,
        pupil_sessions: &PupilSessions,
        params: GenerateParams,
        method: Method,
    ) -> Result<Generation> {
        let generation = match (params.spec.target, method) {
            (target @ Target::Level(level), _) => {
                let job = move || Generation::Traced(generate::generate(level, method, params.seed));
                self.queue_for(target, method).run(job).await
            }
            (target, Method::Backtracking) => {
                let GenerateParams { spec, seed } = params;
                let job = move || match spec.generate_traced(seed)? {
                    Some(generated) => Ok(Generation::Traced(generated)),
                    None => spec.generate(seed).map(Generation::Untraced),
                };
                Ok(self.queue_for(target, method).run(job).await??)
            }
            (_, Method::Pattern) => Err(Error::bad_request(t!("generator-pattern-without-level"))),
        }?;
        self.help_rules.limits(pupil_sessions).await?.check_puzzle(HelpKind::Answers, &generation.puzzle())?;
        Ok(generation)
    }

    fn queue_for(&self, target: Target, method: Method) -> &Queue {
        match (target, method) {
            // Digging down to 21 givens takes hundreds of attempts.
            (Target::Level(Level::Difficult), Method::Pattern) => &self.jobs.solves,
            // Any other level takes a few milliseconds, so it never waits behind rare techniques.
            (Target::Level(_), _) => &self.jobs.hints,
            (Target::Variant(kind, _), _) if kind.size.is_small() => &self.jobs.hints,
            _ => &self.jobs.solves,
        }
    }
}
