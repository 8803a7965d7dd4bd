//! One puzzle for each grade and day, the same for everyone.

use std::cmp::Ordering;
use std::sync::Arc;

use super::job_queues::JobQueues;
use super::listing::{PuzzleListing, daily_label};
use crate::clock::{self, DAY_MS};
use crate::store::Store;
use crate::sudoku::generate::{PuzzleSpec, Target};
use crate::sudoku::logic::Grade;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::error::{Error, Result};
use crate::web::input::generate_params::random_seed;
use crate::web::urls;

pub struct Dailies {
    store: Store,
    jobs: Arc<JobQueues>,
}

impl Dailies {
    pub const fn new(store: Store, jobs: Arc<JobQueues>) -> Self {
        Self { store, jobs }
    }

    /// Makes those that are not stored yet. They come easiest first.
    pub async fn of_day(&self, day: i64) -> Result<Vec<RatedPuzzle>> {
        let mut stored = self.store.dailies(day).await?;
        let is_missing = |grade: &Grade| stored.iter().all(|daily| daily.difficulty.grade != *grade);
        let missing: Vec<Grade> = Grade::ALL.into_iter().filter(is_missing).collect();
        if !missing.is_empty() {
            for grade in missing {
                self.add(day, grade).await?;
            }
            // Another request may have stored its own first.
            stored = self.store.dailies(day).await?;
        }
        stored.sort_by_key(|daily| daily.difficulty.grade);
        Ok(stored)
    }

    /// Today's puzzle, or a stored one of an earlier day.
    pub async fn find(&self, day: i64, grade: Grade) -> Result<PuzzleListing> {
        let puzzles = match day.cmp(&clock::today()) {
            Ordering::Less => self.store.dailies(day).await?,
            Ordering::Equal => self.of_day(day).await?,
            Ordering::Greater => Vec::new(),
        };
        let daily = puzzles.iter().find(|daily| daily.difficulty.grade == grade);
        let daily = daily.ok_or_else(|| Error::not_found("There is no daily puzzle for that date."))?;
        let play_path = urls::daily(clock::date_of(day * DAY_MS), grade);
        Ok(PuzzleListing { play_path, ..PuzzleListing::rated(daily, daily_label(day)) })
    }

    async fn add(&self, day: i64, grade: Grade) -> Result<()> {
        let spec = PuzzleSpec { target: Target::Grade(grade), symmetric: true };
        let rated = self.jobs.ratings.run(move || spec.generate(random_seed()).map(RatedPuzzle::rate)).await??;
        Ok(self.store.add_daily(day, &rated).await?)
    }
}

/// Today does not break a streak until it is over.
pub fn streak(today: i64, has_win: impl Fn(i64) -> bool) -> usize {
    usize::from(has_win(today)) + (1..).take_while(|back| has_win(today - back)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap() {
        let streak_of = |days: &[i64]| streak(10, |day| days.contains(&day));
        assert_eq!(
            [streak_of(&[10, 9, 8, 6]), streak_of(&[9, 8]), streak_of(&[8, 7]), streak_of(&[10, 8])],
            [3, 2, 0, 1]
        );
    }
}
