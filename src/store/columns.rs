//! The game's types as columns: a `Grid` as its 81 characters, a `Grade` or `Level` as its slug.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteRow, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Database, Decode, Encode, FromRow, Row, Sqlite, Type};

use crate::sudoku::generate::Level;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::Grade;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::{Difficulty, RatedPuzzle};

/// Stores a type through its `Display` and `FromStr`.
macro_rules! text_column {
    ($type:ty) => {
        impl Type<Sqlite> for $type {
            fn type_info() -> SqliteTypeInfo {
                <str as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $type {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                <String as Encode<Sqlite>>::encode(self.to_string(), buffer)
            }
        }

        impl Decode<'_, Sqlite> for $type {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                Ok(<&str as Decode<Sqlite>>::decode(value)?.parse()?)
            }
        }
    };
}

text_column!(Grid);
text_column!(Grade);
text_column!(Level);

/// A puzzle is proven before it is stored.
impl FromRow<'_, SqliteRow> for Puzzle {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self::proven(row.try_get("givens")?, row.try_get("solution")?))
    }
}

impl FromRow<'_, SqliteRow> for RatedPuzzle {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let difficulty = Difficulty { grade: row.try_get("grade")?, seconds: row.try_get("seconds")? };
        Ok(Self { puzzle: Puzzle::from_row(row)?, difficulty })
    }
}

/// The columns of a puzzle that may not have been rated yet.
#[derive(FromRow)]
pub struct OptionalDifficulty {
    grade: Option<Grade>,
    seconds: Option<u32>,
}

impl From<OptionalDifficulty> for Option<Difficulty> {
    fn from(columns: OptionalDifficulty) -> Self {
        Some(Difficulty { grade: columns.grade?, seconds: columns.seconds? })
    }
}
