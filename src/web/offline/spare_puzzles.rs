//! New puzzles for devices to keep. All visitors draw on the same ones for a week, so each is made only once.

use moka::sync::Cache;

use crate::dates::{self, Zone};
use crate::sudoku::generate::{PuzzleSpec, Target};
use crate::sudoku::logic::Grade;
use crate::sudoku::puzzle::Puzzle;
use crate::web::base::prelude::*;
use crate::web::base::{JobQueues, Visitor};
use crate::web::generate::random_seed;
use crate::web::play::{Detail, Owner, SavedGames};

const KEPT_OF_A_GRADE: usize = 2;
/// More than anyone plays without a network.
const MAX_OF_A_GRADE_A_WEEK: u8 = 50;

pub struct SparePuzzles {
    games: Arc<SavedGames>,
    jobs: Arc<JobQueues>,
    /// By week, grade and number.
    made: Cache<(i64, Grade, u8), Puzzle>,
}

service!(SparePuzzles { games, jobs, made: Cache::new(1000) });

impl SparePuzzles {
    /// Some of each grade that the visitor has not begun.
    pub async fn for_visitor(&self, visitor: &Visitor) -> Result<Vec<(Grade, Puzzle)>> {
        let (owner, mut spare) = (Owner::Visitor(visitor.id.clone()), Vec::new());
        for grade in Grade::ALL {
            let enough = spare.len() + KEPT_OF_A_GRADE;
            for number in 0..MAX_OF_A_GRADE_A_WEEK {
                let puzzle = self.numbered(grade, number).await?;
                if self.games.game(&owner, puzzle.givens(), Detail::Outline).await?.is_none() {
                    spare.push((grade, puzzle));
                }
                if spare.len() == enough {
                    break;
                }
            }
        }
        Ok(spare)
    }

    async fn numbered(&self, grade: Grade, number: u8) -> Result<Puzzle> {
        let key = (dates::monday_of(Zone::UTC.today()), grade, number);
        if let Some(puzzle) = self.made.get(&key) {
            return Ok(puzzle);
        }
        let spec = PuzzleSpec { target: Target::Grade(grade), symmetric: true };
        let puzzle = self.jobs.ratings.run(move || spec.generate(random_seed())).await??;
        Ok(self.made.get_with(key, || puzzle))
    }
}
