//! The characters that stand for cells.

use crate::sudoku::grid::Grid;

/// The face value, or 0 for a blank.
pub const fn value_of(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '-' | '_' | '*' | 'x' | 'X' | '·' => Some(0),
        _ => None,
    }
}

pub const fn is_cell(character: char) -> bool {
    value_of(character).is_some()
}

/// What may stand between the cells of a grid.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || "|!:+,;\"'/[]".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
}

/// The cells of a text that has nothing else but separators.
pub fn values_of(text: &str) -> Option<Vec<u8>> {
    text.chars().filter(|&character| !is_separator(character)).map(value_of).collect()
}

pub fn grid_of(values: &[u8]) -> Result<Grid, String> {
    let count = values.len();
    values.try_into().map(Grid::from_values).map_err(|_| format!("The puzzle has {count} cells, but a Sudoku has 81."))
}

/// Reads a text that is meant to be one whole puzzle.
pub fn parse(text: &str) -> Result<Grid, String> {
    if is_scientific(text.trim()) {
        return Err(format!(
            "A spreadsheet turned the puzzle into the number {}, and its digits are lost. \
             Format the column as text, and enter the puzzle again.",
            text.trim()
        ));
    }
    if let Some(stray) = text.chars().find(|&character| !is_cell(character) && !is_separator(character)) {
        return Err(format!("The puzzle holds {stray:?}. Use 1 to 9 for a digit, and . or 0 for a blank."));
    }
    grid_of(&values_of(text).expect("the text has only cells and separators"))
}

/// A number such as `4.3E+78`.
pub fn is_scientific(text: &str) -> bool {
    let Some((mantissa, exponent)) = text.split_once(['E', 'e']) else { return false };
    let is_number =
        mantissa.starts_with(|first: char| first.is_ascii_digit()) && mantissa.replace(',', ".").parse::<f64>().is_ok();
    let has_sign_or_point = exponent.starts_with('+') || mantissa.contains(['.', ',']);
    is_number && has_sign_or_point && exponent.parse::<u8>().is_ok_and(|exponent| (40..=81).contains(&exponent))
}
