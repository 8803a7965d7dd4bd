//! The characters that stand for cells, and texts that hold nothing else.

use super::pattern;
use crate::sudoku::grid::Grid;
use crate::sudoku::search::{Solutions, solutions};
use crate::text::Message;

/// A 9×9 grid, or the reason why it could not be read.
pub type Reading = Result<Grid, Message>;

/// No grid with fewer givens has just one solution.
pub const MIN_GIVENS: usize = 17;

/// The face value, or 0 for a blank. Any symbol beyond ASCII is a blank: dashes, dots, squares, circles.
pub fn value_of(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '-' | '_' | '*' | '?' | '#' | 'x' | 'X' | 'o' | 'O' | '〇' => Some(0),
        char::REPLACEMENT_CHARACTER => None,
        _ => (!character.is_ascii() && !character.is_alphanumeric() && !is_separator(character)).then_some(0),
    }
}

pub fn is_cell(character: char) -> bool {
    value_of(character).is_some()
}

pub const fn is_digit(character: char) -> bool {
    matches!(character, '1'..='9')
}

pub fn is_blank(character: char) -> bool {
    value_of(character) == Some(0)
}

/// What may stand between the cells of a grid.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '|' | '!' | ':' | '+' | ',' | ';' | '"' | '\'' | '/' | '`' | '¦')
        || matches!(character, '[' | ']' | '(' | ')' | '{' | '}' | '‘'..='„' | '\u{2500}'..='\u{257f}')
}

/// The cells of a text that has nothing else but separators.
pub fn values_of(text: &str) -> Option<Vec<u8>> {
    text.chars().filter(|&character| !is_separator(character)).map(value_of).collect()
}

/// Exactly 81 digits and dots, as most lists have them.
pub fn plain_grid(text: &str) -> Option<Grid> {
    if text.len() == 81 && !is_rounded(text) { text.parse().ok() } else { None }
}

pub fn grid_of(values: &[u8]) -> Reading {
    let count = values.len();
    values.try_into().map(Grid::from_values).map_err(|_| match count {
        16 | 36 => t!("file-cells-not-small", count = count),
        _ => t!("file-cell-count", count = count),
    })
}

/// Reads a text that is meant to be one whole puzzle.
pub fn parse(text: &str) -> Reading {
    let text = text.trim();
    if is_scientific(text) {
        return Err(t!("file-cells-became-number", number = text));
    }
    if is_rounded(text) {
        return Err(t!("file-cells-rounded"));
    }
    if let Some(stray) = text.chars().find(|&character| !is_cell(character) && !is_separator(character)) {
        return Err(stray_message(stray));
    }
    grid_of(&values_of(text).expect("the text has only cells and separators"))
}

pub fn stray_message(stray: char) -> Message {
    t!("file-cells-stray", character = format!("{stray:?}"))
}

/// A number such as `4.3E+78`.
pub fn is_scientific(text: &str) -> bool {
    text.contains(['E', 'e']) && pattern!(r"^\d([.,]\d+[Ee]\+?|[Ee]\+)0?([4-7]\d|8[01])$").is_match(text)
}

/// A floating-point number keeps 17 digits at most.
pub fn is_rounded(text: &str) -> bool {
    const SIGNIFICANT_DIGITS: usize = 17;
    let has_only_digits = || text.bytes().all(|byte| byte.is_ascii_digit());
    let kept = || text.trim_matches('0').len();
    text.len() > 40
        && text.ends_with("0000000000000000")
        && (1..=SIGNIFICANT_DIGITS).contains(&kept())
        && has_only_digits()
}

/// Whether cells could be the first rows of a puzzle. Ids, dates and measurements have few blanks, or repeat a digit.
pub fn starts_like_a_puzzle(values: &[u8]) -> bool {
    let blanks = values.iter().filter(|&&value| value == 0).count();
    let has_no_repeat = |row: &[u8]| (1..=9).all(|digit| row.iter().filter(|&&value| value == digit).count() < 2);
    (values.len() / 3..values.len()).contains(&blanks) && values.chunks(9).all(has_no_repeat)
}

/// Where a text can be read in several ways, a reading that has just one solution is the one that was meant.
pub fn is_sound(grid: &Grid) -> bool {
    grid.filled_count() >= MIN_GIVENS && matches!(solutions(grid), Solutions::One(_))
}
