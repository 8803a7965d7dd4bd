//! A 4×4 or 6×6, in a line or in rows.

use super::row::{Field, Row};
use super::walls;
use crate::formats::read::{Entry, cells, region_map};
use crate::sudoku::grid::{Givens, Size};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::search::Budget;

/// The 16 or 36 cells of a word, or of the whole text.
pub fn in_line(text: &str, is_in_doubt: bool) -> Vec<Givens> {
    let small = |text: &str, is_in_doubt| puzzle(&cells::values_of(text)?, is_in_doubt);
    let words = text.split(|character| cells::is_separator(character) || "=&".contains(character));
    let words = words.filter(|word| word.len() >= Size::Four.cell_count());
    let in_words: Vec<Givens> = words.filter_map(|word| small(word, is_in_doubt)).collect();
    if in_words.is_empty() { small(text, true).into_iter().collect() } else { in_words }
}

/// One square of rows, or two if one of them is a region map.
pub fn in_rows(rows: &[Row]) -> Option<Vec<Entry>> {
    let (height, width) = (rows.len(), rows.first()?.fields.len());
    let side = Size::with_side(height.min(width)).filter(|size| size.is_small())?.side();
    let is_row =
        |row: &Row| row.fields.len() == width && !row.fields.iter().any(|field| matches!(field, Field::Text(_)));
    if ![side, 2 * side].contains(&height.max(width)) || !rows.iter().all(is_row) {
        return None;
    }
    let values_at = |(top, left): (usize, usize)| -> Vec<u8> {
        rows[top..][..side].iter().flat_map(|row| &row.fields[left..][..side]).map(|field| field.value()).collect()
    };
    let mut squares = vec![values_at((0, 0))];
    squares.extend((height != width).then(|| values_at((height - side, width - side))));
    let has_map = squares.iter().any(|values| region_map::is_map(values, side));
    if squares.len() > 1 && !has_map {
        return None;
    }
    let drawn: Vec<_> = rows.iter().map(|row| (row.line, row.walls)).collect();
    let entry = |values: &Vec<u8>| {
        let mut givens = puzzle(values, false)?;
        if side == 6 && !has_map && walls::make_tall_boxes(&drawn) {
            let boxes: Vec<_> = givens.rules.cells().iter().map(|cell| (cell.row() / 3, cell.col() / 2)).collect();
            givens.rules = givens.rules.with_regions(&boxes).ok()?;
        }
        Some(Entry::of_givens(rows[0].line, Ok(givens)))
    };
    squares.iter().map(entry).collect()
}

/// An id or a 9×9 puzzle that was cut off may have as many cells. Where that is likely, it must have one solution.
fn puzzle(values: &[u8], is_in_doubt: bool) -> Option<Givens> {
    let givens = Givens::from_values(values).ok().filter(|givens| givens.size().is_small())?;
    let side = givens.size().side();
    // A jigsaw needs no more than a given of each digit but one.
    let could_be_puzzle = givens.grid.filled_count() + 1 >= side && !givens.blanks().is_empty();
    let is_meant = could_be_puzzle || region_map::is_map(values, side);
    (!is_in_doubt && is_meant || Puzzle::within(givens, Budget::Quick).is_ok()).then_some(givens)
}
