//! What a recursive search has done so far.

use serde::Serialize;
use utoipa::ToSchema;

use super::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Counts {
    /// Every digit written, singles included.
    pub placements: u64,
    /// Every guess taken back.
    pub backtracks: u64,
    /// False if the search was stopped at its limit. The counts are then those up to that point.
    pub finished: bool,
}

impl Counts {
    pub const fn steps(self) -> u64 {
        self.placements + self.backtracks
    }
}

/// The search has reached its limit on steps.
pub(super) struct Stopped;

pub(super) struct Log {
    /// `None` if the steps are only counted.
    pub steps: Option<Vec<Step>>,
    pub counts: Counts,
    limit: u64,
}

impl Log {
    pub fn keeping(limit: u64) -> Self {
        Self { steps: Some(Vec::new()), ..Self::counting(limit) }
    }

    pub fn counting(limit: u64) -> Self {
        Self { steps: None, counts: Counts::default(), limit }
    }

    pub fn placement(&mut self, step: impl FnOnce() -> Step) -> Result<(), Stopped> {
        self.record(step).map(|()| self.counts.placements += 1)
    }

    pub fn backtrack(&mut self, step: impl FnOnce() -> Step) -> Result<(), Stopped> {
        self.record(step).map(|()| self.counts.backtracks += 1)
    }

    fn record(&mut self, step: impl FnOnce() -> Step) -> Result<(), Stopped> {
        if self.counts.steps() == self.limit {
            return Err(Stopped);
        }
        if let Some(steps) = &mut self.steps {
            steps.push(step());
        }
        Ok(())
    }
}
