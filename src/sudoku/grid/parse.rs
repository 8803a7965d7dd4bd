use std::str::FromStr;

use super::{Cell, Grid};
use crate::text::Message;

/// Why a text is not a grid of 81 characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// Fewer than 81 characters; the field is how many.
    TooShort(usize),
    /// More than 81 characters; the field is how many.
    TooLong(usize),
    /// A character that is neither a digit nor a blank. `row` and `col` count from 1.
    BadCharacter { row: usize, col: usize, found: char },
}

impl ParseGridError {
    pub(crate) const fn of_length(count: usize) -> Self {
        if count < 81 { Self::TooShort(count) } else { Self::TooLong(count) }
    }

    pub fn message(&self) -> Message {
        match *self {
            Self::TooShort(count) => t!("grid-too-short", count = count),
            Self::TooLong(count) => t!("grid-too-long", count = count),
            Self::BadCharacter { row, col, found } => {
                t!("grid-bad-character", cell = format!("r{row}c{col}"), character = format!("{found:?}"))
            }
        }
    }
}

worded_by_message!(ParseGridError);

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let mut values = [0; 81];
        for (cell, found) in Cell::all().zip(text.chars()) {
            values[cell.index()] = match found {
                '.' => 0,
                '0'..='9' => found as u8 - b'0',
                _ => {
                    let (row, col) = (cell.row() + 1, cell.col() + 1);
                    return Err(ParseGridError::BadCharacter { row, col, found });
                }
            };
        }
        match text.chars().count() {
            81 => Ok(Self::from_values(values)),
            count => Err(ParseGridError::of_length(count)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_fault_is_named() {
        let parse = |text: String| text.parse::<Grid>();
        assert_eq!(parse(".".repeat(80)), Err(ParseGridError::TooShort(80)));
        assert_eq!(parse(".".repeat(82)), Err(ParseGridError::TooLong(82)));
        assert_eq!(
            parse(format!("{}é{}", ".".repeat(10), ".".repeat(70))),
            Err(ParseGridError::BadCharacter { row: 2, col: 2, found: 'é' })
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn text_round_trips_with_zero_as_a_blank(text in "[0-9.]{81}") {
            prop_assert_eq!(text.parse::<Grid>()?.to_string(), text.replace('0', "."));
        }
    }
}
