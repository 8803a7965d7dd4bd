//! A line that may be one row of a grid.

use super::walls::Walls;
use crate::formats::read::cells;
use crate::sudoku::grid::DigitSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Digit(u8),
    /// Written with a sign.
    Blank,
    /// A blank of the puzzle that holds a player's digit.
    Own(u8),
    /// A blank with pencil marks.
    Marks(DigitSet),
    /// Nothing at all: a blank inside a grid, and padding around one.
    Empty,
    /// A label, a note or a slip, known by its first character that is no cell.
    Text(char),
}

impl Field {
    pub fn of(character: char) -> Self {
        match cells::value_of(character) {
            Some(0) => Self::Blank,
            Some(digit) => Self::Digit(digit),
            None if character == ' ' => Self::Empty,
            None => Self::Text(character),
        }
    }

    pub const fn is_cell(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Blank | Self::Own(_) | Self::Marks(_))
    }

    pub const fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub const fn value(self) -> u8 {
        if let Self::Digit(digit) = self { digit } else { 0 }
    }
}

/// Whether the cells count 1 to 9 or 0 to 8, as labels do.
pub fn is_counting(fields: impl Iterator<Item = Field>) -> bool {
    let values: Vec<u8> = fields.filter(|field| field.is_cell()).map(Field::value).collect();
    values.iter().copied().eq(1..=9) || values.iter().copied().eq(0..=8)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It must end up in a grid, or be reported.
    Content,
    /// Short, or with words around it. It is content if most of its block is like it.
    Doubtful,
    /// It may be a row of a grid, or may stand beside one: an empty row, a border, column labels.
    Spare,
}

pub struct Row {
    pub line: usize,
    pub fields: Vec<Field>,
    pub role: Role,
    /// Editors and forms trim tabs and spaces, so such a row may have lost empty fields at its ends.
    pub may_be_trimmed: bool,
    /// The first sign that it has for a blank.
    pub blank_sign: Option<char>,
    /// A doubtful row's text, which is the title of the next grid if the row is in none.
    pub caption: String,
    /// A field for each character, if the line has only digits and spaces.
    pub by_position: Option<Vec<Field>>,
    pub walls: Walls,
}

impl Row {
    const MIN_SURE_CELLS: usize = 7;

    pub fn new(line: usize, fields: Vec<Field>, has_words: bool) -> Self {
        let role = if !fields.iter().any(|field| field.is_cell()) || is_counting(fields.iter().copied()) {
            Role::Spare
        } else if has_words || fields.len() < Self::MIN_SURE_CELLS {
            Role::Doubtful
        } else {
            Role::Content
        };
        let (caption, walls) = (String::new(), Walls::default());
        Self { line, fields, role, may_be_trimmed: false, blank_sign: None, caption, by_position: None, walls }
    }

    pub fn has_digits(&self) -> bool {
        self.fields.iter().any(|field| field.is_digit())
    }
}
