//! A player's board and marks, as a request names them.

use crate::sudoku::grid::{Digit, DigitSet, Grid};
use crate::sudoku::puzzle::list_cells;
use crate::web::error::{Error, Result};

/// With no text, the board is the givens.
pub fn parse_board(givens: &Grid, text: Option<&str>) -> Result<Grid> {
    let board = text.map_or(Ok(*givens), str::parse)?;
    check_keeps_givens(givens, &board)?;
    Ok(board)
}

/// Refuses a board that is not this puzzle's.
pub fn check_keeps_givens(givens: &Grid, board: &Grid) -> Result<()> {
    let changed = givens.differences(board);
    if changed.is_empty() {
        return Ok(());
    }
    let message = format!("The board lacks the puzzle's givens in {}.", list_cells(changed));
    Err(Error::bad_request(message).with_cells(changed))
}

/// An address has hyphens between the cells. With no text, no cell has marks.
pub fn parse_linked_candidates(text: Option<&str>) -> Result<[DigitSet; 81]> {
    let Some(text) = text else { return Ok([DigitSet::EMPTY; 81]) };
    parse_candidates(&text.split('-').map(str::to_owned).collect::<Vec<_>>())
}

pub fn parse_candidates(cells: &[String]) -> Result<[DigitSet; 81]> {
    let digits_in = |text: &String| text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect();
    let candidates: Option<Vec<DigitSet>> = cells.iter().map(digits_in).collect();
    candidates
        .and_then(|candidates| candidates.try_into().ok())
        .ok_or_else(|| Error::bad_request("The candidates must be 81 strings of the digits 1 to 9."))
}
