//! Scores finished games of Vim Sudoku, and keeps each visitor's bests.

use super::api::VimResultResponse;
use super::sql::VimBest;
use crate::sudoku::generate::{Level, Method};
use crate::sudoku::grid::{Cell, Grid};
use crate::web::base::Visitor;
use crate::web::base::prelude::*;

const STARTING_SCORE: u32 = 100_000;
const COST_OF_A_SECOND: u32 = 10;
const COST_OF_A_SPARE_KEYSTROKE: u32 = 50;

/// Only a puzzle with a level's number of givens can set a best.
pub async fn record(
    store: &Store,
    visitor: &Visitor,
    givens: &Grid,
    seconds: u32,
    keystrokes: u32,
) -> Result<VimResultResponse> {
    if keystrokes < blanks(givens) {
        return Err(Error::bad_request(t!("vim-refused-keystrokes")));
    }
    let score = score(seconds, keystrokes, par(givens));
    let is_best = match Level::with_givens(givens.filled_count(), Method::Pattern) {
        Some(level) => store.raise_vim_best(&visitor.id, &VimBest { level, score, seconds, keystrokes }).await?,
        None => false,
    };
    Ok(VimResultResponse { score, is_best, bests: store.vim_bests(&visitor.id).await? })
}

fn blanks(givens: &Grid) -> u32 {
    81 - givens.filled_count() as u32
}

/// `static/js/model/vim/score.js` explains par, and shows the same score during the game.
fn par(givens: &Grid) -> u32 {
    let starts_on_a_blank = givens.get(Cell::from_index(0)).is_none();
    (4 * blanks(givens)).saturating_sub(1 + u32::from(starts_on_a_blank))
}

fn score(seconds: u32, keystrokes: u32, par: u32) -> u32 {
    let spare_keystrokes = keystrokes.saturating_sub(par);
    STARTING_SCORE
        .saturating_sub(seconds.saturating_mul(COST_OF_A_SECOND))
        .saturating_sub(spare_keystrokes.saturating_mul(COST_OF_A_SPARE_KEYSTROKE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(serde::Deserialize)]
    struct Case {
        name: String,
        puzzle: Grid,
        seconds: u32,
        keystrokes: u32,
        par: u32,
        score: u32,
    }

    #[test]
    fn the_score_matches_the_table_that_the_script_is_tested_on() {
        let cases: Vec<Case> = serde_json::from_str(include_str!("../../../tests/fixtures/vim-scores.json")).unwrap();
        assert!(!cases.is_empty());
        for case in cases {
            assert_eq!(par(&case.puzzle), case.par, "{}", case.name);
            assert_eq!(score(case.seconds, case.keystrokes, case.par), case.score, "{}", case.name);
        }
    }
}
