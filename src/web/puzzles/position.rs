//! A puzzle, and a player's board and marks, as a request names them.

use crate::sudoku::grid::{Digit, DigitSet, Givens, Grid, RuleFields, Size};
use crate::sudoku::puzzle::list_cells;
use crate::web::base::{Error, Result};

pub fn parse_puzzle(text: &str, rules: Option<&RuleFields>) -> Result<Givens> {
    let givens = text.parse()?;
    rules
        .map_or(Ok(givens), |rules| rules.added_to(givens))
        .map_err(|fault| Error::bad_request(fault.message()).with_cells(fault.cells()))
}

/// With no text, the board is the givens.
pub fn parse_board(givens: &Givens, text: Option<&str>) -> Result<Grid> {
    let board = text.map_or(Ok(givens.grid), |text| givens.parse_board(text))?;
    check_board(givens, &board)?;
    Ok(board)
}

/// Refuses a board that is not this puzzle's.
pub fn check_board(givens: &Givens, board: &Grid) -> Result<()> {
    givens.check_fits(board)?;
    let changed = givens.grid.differences(board);
    if changed.is_empty() {
        return Ok(());
    }
    let message = t!("position-lacks-givens", cells = list_cells(changed));
    Err(Error::bad_request(message).with_cells(changed))
}

/// An address has hyphens between the cells. With no text, no cell has marks.
pub fn parse_linked_candidates(size: Size, text: Option<&str>) -> Result<[DigitSet; 81]> {
    let Some(text) = text else { return Ok([DigitSet::EMPTY; 81]) };
    parse_candidates(size, &text.split('-').map(str::to_owned).collect::<Vec<_>>())
}

/// Takes a text for each cell of the size, by rows.
pub fn parse_candidates(size: Size, texts: &[String]) -> Result<[DigitSet; 81]> {
    let digits_in = |text: &String| {
        let digits: Option<DigitSet> = text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect();
        digits.filter(|digits| digits.is_within(size.digits()))
    };
    let sets: Option<Vec<DigitSet>> = texts.iter().map(digits_in).collect();
    let sets = sets.filter(|sets| sets.len() == size.cell_count()).ok_or_else(|| {
        let (count, side) = (size.cell_count(), size.side());
        Error::bad_request(t!("position-bad-candidates", count = count, highest = side))
    })?;
    let mut candidates = [DigitSet::EMPTY; 81];
    size.cells().iter().zip(sets).for_each(|(cell, digits)| candidates[cell.index()] = digits);
    Ok(candidates)
}
